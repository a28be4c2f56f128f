// How many blocks of a kernel an SM can hold at once.
#pragma once

#include "runtime/module/module.h"

namespace redscale {

Result<int> blocksPerSm(Function &function, int threads, size_t sharedBytes, unsigned flags);

/// Finds the largest block size that keeps the most threads resident, and the number of blocks that
/// then fills `sms`.
Status bestBlockSize(int &blocks, int &threads, Function &function, const SmSet &sms,
                     llvm::function_ref<size_t(int threads)> sharedBytesFor, int threadLimit,
                     unsigned flags);

/// The most dynamic shared memory with which `blocks` blocks still fit on an SM.
Result<size_t> availableShared(Function &function, int blocks, int threads);

} // namespace redscale
