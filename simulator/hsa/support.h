// Small tools that every HSA function uses.
#pragma once

#include "simulator/isa/machine.h"

#include <hsa/hsa.h>
#include <hsa/hsa_ext_amd.h>

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <utility>

namespace redscale::sim {

constexpr size_t pageSize = 4096;
constexpr size_t hugePageSize = size_t(2) << 20;

constexpr uint64_t alignUp(uint64_t value, uint64_t unit) {
  return (value + unit - 1) / unit * unit;
}

inline uint64_t addressOf(const volatile void *pointer) {
  return reinterpret_cast<uint64_t>(pointer);
}

// Never destroyed: HIP calls in from its exit handlers, and kernels may outlive main.
template <class T> T &immortal() {
  static T &instance = *new T;
  return instance;
}

// Stores the answer to an attribute query. The caller's type fixes T.
template <class T> hsa_status_t answer(void *out, const T &value) {
  std::memcpy(out, &value, sizeof value);
  return HSA_STATUS_SUCCESS;
}

// One line on stderr.
[[gnu::format(printf, 1, 2)]] void report(const char *format, ...);

[[nodiscard]] hsa_status_t unknownAttribute(const char *function, unsigned attribute);

// The system timestamp ticks in nanoseconds.
using isa::timestamp;

} // namespace redscale::sim
