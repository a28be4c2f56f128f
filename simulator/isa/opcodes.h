// The table of every opcode that the simulator runs. Each family adds its rows from its own file.
#pragma once

#include "simulator/isa/syntax.h"

#include <functional>
#include <map>

namespace redscale::isa {

// Fills in an instruction from its operands and modifiers.
using Binder = std::function<void(Syntax &, Instruction &)>;

class OpcodeTable {
public:
  static const OpcodeTable &get();

  void add(std::string_view mnemonic, const Binder &binder);
  const Binder *find(std::string_view mnemonic) const;

private:
  std::map<std::string, Binder, std::less<>> rows;
};

void addScalarAlu(OpcodeTable &table);
void addProgramControl(OpcodeTable &table);
void addVectorInteger(OpcodeTable &table);
void addVectorFloat(OpcodeTable &table);
void addVectorDivide(OpcodeTable &table);
void addVectorConvert(OpcodeTable &table);
void addVectorCompare(OpcodeTable &table);
void addCrossLane(OpcodeTable &table);
void addMatrix(OpcodeTable &table);
void addMemory(OpcodeTable &table);
void addLds(OpcodeTable &table);

// The result and parameter types of a row's lambda say how its operands are read and written.
template <class F> struct Signature : Signature<decltype(&F::operator())> {};
template <class F, class R, class... P> struct Signature<R (F::*)(P...) const> {
  using Function = R(P...);
};
template <class F> using FunctionOf = typename Signature<F>::Function;

} // namespace redscale::isa
