// The fixed sizes of a simulated GPU.
#pragma once

#include <cstdint>

namespace redscale::sim {

constexpr unsigned shaderEngines = 6, arraysPerEngine = 2;
constexpr uint32_t maxWorkgroupSize = 1024;
constexpr uint32_t maxLdsPerWorkgroup = 64 << 10;
constexpr uint32_t simdsPerWgp = 4, wavesPerSimd = 16;
// ROCr allows 131072 packets, and HIP would then use 16384. Every slot of a new ring must be
// initialised, so a lower limit makes queues cheaper to create.
constexpr uint32_t minQueueSize = 64, maxQueueSize = 4096;

} // namespace redscale::sim
