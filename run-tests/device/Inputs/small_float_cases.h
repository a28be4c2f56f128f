// Lets differential.h record halves and bfloat16.
#pragma once

#include "differential.h"

#include <cuda_bf16.h>

inline ANYWHERE uint64_t canonical(__half x) { return canonicalPair(bitCast<uint16_t>(x), 0x7c00); }
inline ANYWHERE uint64_t canonical(__half2 x) {
  return canonicalPair(bitCast<uint32_t>(x), 0x7c00);
}
inline ANYWHERE uint64_t canonical(__nv_bfloat16 x) {
  return canonicalPair(bitCast<uint16_t>(x), 0x7f80);
}
inline ANYWHERE uint64_t canonical(__nv_bfloat162 x) {
  return canonicalPair(bitCast<uint32_t>(x), 0x7f80);
}
