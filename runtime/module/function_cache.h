// A per-thread cache from a kernel (a host stub or a CUkernel) and a context to the loaded
// function. With it, a launch finds its function without taking a lock.
#pragma once

#include "runtime/module/module.h"

namespace redscale::functionCache {

/// Returns null if the function is not in this thread's cache.
CUfunction find(const void *kernel, Context &context);

/// Calls `load`, and caches the function that it returns.
Result<CUfunction> insert(const void *kernel, Context &context,
                          llvm::function_ref<Found<Function>()> load);

/// Empties the cache of every thread. Call it when a library is unloaded.
void invalidateAll();

} // namespace redscale::functionCache
