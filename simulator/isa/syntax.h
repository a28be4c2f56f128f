// One instruction as LLVM prints it, from which an opcode's row takes operands and modifiers.
// LLVM does not install the tables that name an MCInst's operands, and reorders them between
// releases. The assembly syntax is its documented interface.
#pragma once

#include "simulator/isa/instruction.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace redscale::isa {

class Syntax {
public:
  // The text must outlive this object.
  Syntax(std::string_view text, U32 firstWord);

  // Without the suffixes that only name an encoding.
  std::string_view mnemonic() const { return name; }
  size_t operandsLeft() const { return operands.size() - next; }

  // Each of these consumes the next operand. The operand "off" gives an empty Operand.
  Operand source(Type type, bool packed = false);
  Operand destination(Type type);
  Operand registers(RegisterRange::Halves halves = RegisterRange::Whole);
  void skipOperand() { next += operandsLeft() != 0; }

  // Each of these consumes a modifier, if the instruction has it.
  bool flag(std::string_view key);
  std::optional<I64> number(std::string_view key);
  std::vector<unsigned> list(std::string_view key);
  // A list of zeros and ones as a mask, the first one lowest.
  unsigned bits(std::string_view key, unsigned fallback = 0);

  // The 16-bit field of a SOPP, SOPK or DS encoding. This consumes the remaining operands and
  // modifiers, which are LLVM's many symbolic forms of that field.
  U16 immediate();

  void refuse(const std::string &reason);
  // Why the instruction cannot run, or empty if it can. An operand or modifier that was not
  // consumed is such a reason.
  std::string refusal() const;
  // The registers in the operands that have been consumed.
  const std::vector<RegisterRange> &namedRegisters() const { return named; }

private:
  std::optional<std::string_view> takeModifier(std::string_view key);
  Operand parseValue(std::string_view text, Type type, bool packed);
  Operand scalar(unsigned first, unsigned last, Type type);

  std::string_view name;
  std::vector<std::string_view> operands, modifiers;
  size_t next = 0;
  U32 firstWord;
  std::vector<RegisterRange> named;
  std::string refused;
};

} // namespace redscale::isa
