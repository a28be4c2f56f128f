// Lowers one instruction: tests its guard, reads its operands, calls its row and writes the
// results.
#pragma once

#include "compiler/ptx/opcode_table.h"
#include "compiler/ptx/scope.h"

#include "llvm/Support/Allocator.h"

namespace redscale::ptx {

class InstructionLowering {
public:
  /// `asmOperands` are the slots of %0, %1 and so on.
  InstructionLowering(llvm::IRBuilderBase &ir, Scope &scope,
                      llvm::ArrayRef<llvm::AllocaInst *> asmOperands)
      : scope(scope), ir(ir), asmOperands(asmOperands) {}

  /// Leaves valid IR behind even if it fails.
  llvm::Error lower(const Instruction &instruction);

  llvm::Expected<llvm::Value *> readValue(const Operand &operand, llvm::Type *type);
  llvm::Error write(const Operand &operand, llvm::Value *value);

  Scope &scope;

private:
  llvm::Error lowerUnguarded(const Instruction &instruction);
  llvm::AllocaInst *findRegister(llvm::StringRef name);
  llvm::Expected<llvm::Value *> readName(llvm::StringRef name);
  llvm::Expected<llvm::Value *> readPlace(const Operand &operand);
  llvm::Expected<llvm::Value *> readVector(llvm::ArrayRef<Operand> parts, llvm::Type *type);
  llvm::Expected<llvm::Value *> readAddress(const Operand &operand, unsigned space);
  llvm::Expected<llvm::Value *> readSource(const Operand &operand, const OperandPattern &pattern,
                                           const Operands &operands);
  llvm::Expected<llvm::FixedVectorType *> divide(llvm::Type *whole, size_t count);
  std::vector<Operand> partsOf(const Operand &operand);

  llvm::IRBuilderBase &ir;
  llvm::ArrayRef<llvm::AllocaInst *> asmOperands;
  llvm::BumpPtrAllocator names;
};

} // namespace redscale::ptx
