// What each host stub or CUkernel has meant in each context. A thread remembers that for itself,
// so that its launches take no lock to find out.
#pragma once

#include "runtime/module/module.h"

namespace redscale::knownFunctions {

/// Null if this thread has not learnt it.
CUfunction find(const void *kernel, Context &context);

/// Remembers what `load` gives.
Result<CUfunction> learn(const void *kernel, Context &context,
                         llvm::function_ref<Found<Function>()> load);

/// In every thread. Call it when a library is unloaded.
void forgetAll();

} // namespace redscale::knownFunctions
