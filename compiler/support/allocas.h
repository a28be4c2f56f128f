#pragma once

#include "llvm/IR/Instructions.h"

namespace redscale {

/// Moves static allocas to the start of the entry block. Call it before splitting that block, since
/// an alloca that ends up in another block needs a dynamic stack.
inline void hoistStaticAllocas(llvm::Function &function) {
  llvm::BasicBlock &entry = function.getEntryBlock();
  for (llvm::Instruction &instruction : llvm::make_early_inc_range(entry))
    if (auto *variable = llvm::dyn_cast<llvm::AllocaInst>(&instruction);
        variable && variable->isStaticAlloca())
      variable->moveBefore(entry.begin());
}

} // namespace redscale
