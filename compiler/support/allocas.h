#pragma once

#include "llvm/IR/Instructions.h"

namespace redscale {

/// Call this before the entry block is split. A variable left behind would need a dynamic stack.
inline void hoistStaticAllocas(llvm::Function &function) {
  llvm::BasicBlock &entry = function.getEntryBlock();
  for (llvm::Instruction &instruction : llvm::make_early_inc_range(entry))
    if (auto *variable = llvm::dyn_cast<llvm::AllocaInst>(&instruction);
        variable && variable->isStaticAlloca())
      variable->moveBefore(entry.begin());
}

} // namespace redscale
