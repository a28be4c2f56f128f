// What each host stub or CUkernel has meant in each context. A thread remembers that for itself,
// so that its launches take no lock to find out.
#pragma once

#include "runtime/module/module.h"

namespace redscale::functionCache {

/// Null if this thread has not learnt it.
CUfunction find(const void *kernel, Context &context);

/// Remembers what `load` gives.
Result<CUfunction> insert(const void *kernel, Context &context,
                          llvm::function_ref<Found<Function>()> load);

/// In every thread. Call it when a library is unloaded.
void invalidateAll();

} // namespace redscale::functionCache
