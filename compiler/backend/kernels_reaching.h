#pragma once

#include "llvm/IR/Module.h"

namespace redscale::backend {

/// The kernels that may call one of the functions named, directly or not.
llvm::SmallVector<llvm::Function *> kernelsReaching(llvm::Module &module,
                                                    llvm::ArrayRef<llvm::StringRef> names);

} // namespace redscale::backend
