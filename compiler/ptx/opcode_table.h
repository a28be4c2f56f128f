// Finds the table row for an instruction.
#pragma once

#include "compiler/ptx/opcode.h"
#include "compiler/ptx/syntax.h"

namespace redscale::ptx {

struct OperandPattern {
  enum class Role { Destination, DestinationPair, Value, Address, Label, Raw };

  Role role;
  llvm::StringRef type; ///< Empty for the instruction's own type.
  bool isOptional;
};

struct ModifierChoice {
  llvm::SmallVector<llvm::StringRef, 4> spellings;
  bool isOptional;
};

/// A row with its pattern taken apart.
struct OpcodeForm {
  const Opcode *opcode;
  std::vector<ModifierChoice> modifiers;
  std::vector<OperandPattern> operands;
};

/// The first row whose modifiers and number of operands fit.
llvm::Expected<const OpcodeForm &> findOpcode(const Instruction &instruction);

} // namespace redscale::ptx
