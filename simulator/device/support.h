// Small utilities for the whole simulator.
#pragma once

#include "simulator/isa/machine.h"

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

// A singleton that is never destroyed, since HIP calls us from its exit handlers and kernels may
// outlive main.
template <class T> T &immortal() {
  static T &instance = *new T;
  return instance;
}

// Prints one line on stderr.
[[gnu::format(printf, 1, 2)]] void report(const char *format, ...);

// The system timestamp ticks in nanoseconds.
using isa::timestamp;

} // namespace redscale::sim
