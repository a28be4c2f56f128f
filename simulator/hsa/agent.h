// The host and the simulated GPUs.
#pragma once

#include "simulator/hsa/support.h"
#include "simulator/isa/workgroup.h"

#include <atomic>
#include <deque>

namespace redscale::sim {

// One bit for each GPU.
using DeviceSet = uint32_t;
constexpr DeviceSet allDevices = ~DeviceSet(0);

constexpr unsigned shaderEngines = 6, arraysPerEngine = 2;
constexpr uint32_t maxWorkgroupSize = 1024;
constexpr uint32_t maxLdsPerWorkgroup = 64 << 10;
constexpr uint32_t simdsPerWgp = 4, wavesPerSimd = 16;
// ROCr allows 131072, but HIP takes up to 16384 and every slot of a new ring must be written.
constexpr uint32_t minQueueSize = 64, maxQueueSize = 4096;

struct Agent {
  unsigned node = 0; // the host is node 0
  unsigned wgpCount = 0;
  uint64_t memorySize = 0;
  std::atomic<uint64_t> memoryUsed = 0;
  // After a memory fault. Nothing on the device completes from then on.
  std::atomic<bool> halted = false;
  // Of the host data path, which holds nothing back here.
  std::array<uint32_t, 2> flushRegisters{};

  bool isGpu() const { return node != 0; }
  DeviceSet asSet() const { return isGpu() ? DeviceSet(1) << (node - 1) : 0; }
  hsa_agent_t handle() const { return {addressOf(this)}; }

  // False if the GPU has too little left. Host memory is the kernel's to refuse.
  [[nodiscard]] bool takeMemory(uint64_t bytes);
  void returnMemory(uint64_t bytes) { memoryUsed -= bytes; }

  // Null for a handle that is no agent.
  static Agent *find(hsa_agent_t handle);
};

void createAgents();
std::deque<Agent> &agents();

// Where the WGP is that a pair of CU mask bits stands for.
isa::Placement placementOf(unsigned wgp);

} // namespace redscale::sim
