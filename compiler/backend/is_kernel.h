#pragma once

#include "llvm/IR/Function.h"

namespace redscale::backend {

/// Works only on retargeted IR. `value` may be null.
inline bool isKernel(const llvm::GlobalValue *value) {
  const auto *function = llvm::dyn_cast_or_null<llvm::Function>(value);
  return function && function->getCallingConv() == llvm::CallingConv::AMDGPU_KERNEL;
}

} // namespace redscale::backend
