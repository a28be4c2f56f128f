// The limits that every device reports and that every launch is checked against. They are those of
// compute capability 8.6, except where RDNA's own are lower.
#pragma once

#include <cstddef>

namespace redscale::limits {

inline constexpr unsigned warpSize = 32;
inline constexpr unsigned threadsPerBlock = 1024;
inline constexpr unsigned blockDim[] = {1024, 1024, 64};
inline constexpr unsigned gridDim[] = {0x7fffffff, 65535, 65535};
inline constexpr unsigned blocksPerSm = 32, simdsPerSm = 4, wavesPerSimd = 16;

inline constexpr size_t sharedPerBlock = 48 << 10;
/// The most LDS (RDNA's shared memory) that a workgroup can have.
inline constexpr size_t sharedPerBlockOptIn = 64 << 10;
inline constexpr size_t sharedPerSm = 128 << 10;

inline constexpr size_t parameterBytes = 32764;

inline constexpr size_t pitchAlignment = 512;
inline constexpr size_t pitch = 0x7fffffff;

inline constexpr int leastPriority = 0, greatestPriority = -5;

} // namespace redscale::limits
