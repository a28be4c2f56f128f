// Lowers one instruction: tests its guard, reads its operands, calls its row and writes the
// results.
#pragma once

#include "compiler/ptx/opcode_table.h"
#include "compiler/ptx/scope.h"

namespace redscale::ptx {

class InstructionLowering {
public:
  /// `asmOperands` are the slots of %0, %1 and so on.
  InstructionLowering(llvm::IRBuilderBase &ir, const Target &target, Scope &scope,
                      llvm::ArrayRef<llvm::AllocaInst *> asmOperands)
      : ir(ir), target(target), scope(scope), asmOperands(asmOperands) {}

  /// Leaves valid IR behind even if it fails.
  llvm::Error lower(const Instruction &instruction);

private:
  llvm::Error lowerUnguarded(const Instruction &instruction);
  llvm::AllocaInst *findRegister(llvm::StringRef name);
  llvm::Expected<llvm::Value *> readName(llvm::StringRef name);
  llvm::Expected<llvm::Value *> readValue(const Operand &operand, llvm::Type *type);
  llvm::Expected<llvm::Value *> readAddress(const Operand &operand, unsigned space);
  llvm::Expected<llvm::Value *> readLabel(const Operand &operand);
  llvm::Expected<llvm::Type *> elementType(const Operand &vector, llvm::Type *whole);
  llvm::Error write(const Operand &operand, llvm::Value *value);

  llvm::IRBuilderBase &ir;
  const Target &target;
  Scope &scope;
  llvm::ArrayRef<llvm::AllocaInst *> asmOperands;
};

} // namespace redscale::ptx
