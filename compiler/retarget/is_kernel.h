#pragma once

#include "llvm/IR/Function.h"

namespace redscale::passes {

/// Holds only after convertKernels. `value` may be null.
inline bool isKernel(const llvm::GlobalValue *value) {
  const auto *function = llvm::dyn_cast_or_null<llvm::Function>(value);
  return function && function->getCallingConv() == llvm::CallingConv::AMDGPU_KERNEL;
}

} // namespace redscale::passes
