#pragma once

#include "llvm/IR/IRBuilder.h"

namespace redscale::passes {

/// Copies the value of the byval argument `parameter` from `source` to the stack, and returns the
/// copy's generic address.
inline llvm::Value *createPrivateCopy(llvm::IRBuilderBase &ir, const llvm::Argument &parameter,
                                      llvm::Value *source) {
  llvm::Type *type = parameter.getParamByValType();
  llvm::Align alignment = parameter.getParamAlign().valueOrOne();
  llvm::AllocaInst *copy = ir.CreateAlloca(type);
  copy->setAlignment(alignment);
  ir.CreateMemCpy(copy, alignment, source, alignment, copy->getDataLayout().getTypeAllocSize(type));
  return ir.CreateAddrSpaceCast(copy, ir.getPtrTy());
}

} // namespace redscale::passes
