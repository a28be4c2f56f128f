// The host and the simulated GPUs.
#pragma once

#include "simulator/device/limits.h"
#include "simulator/device/support.h"
#include "simulator/isa/workgroup.h"

#include <hsa/hsa.h>
#include <hsa/hsa_ext_amd.h>

#include <atomic>
#include <deque>

namespace redscale::sim {

// One bit for each GPU.
using DeviceSet = uint32_t;
constexpr DeviceSet allDevices = ~DeviceSet(0);

struct Agent {
  unsigned node = 0; // the host is node 0
  unsigned wgpCount = 0;
  uint64_t memorySize = 0;
  std::atomic<uint64_t> memoryUsed = 0;
  // Set by a memory fault or a hang. No work on the device completes after that.
  std::atomic<bool> halted = false;
  // The flush registers of the host data path (HDP). HIP writes to them, but there is no cache to
  // flush.
  std::array<uint32_t, 2> flushRegisters{};

  bool isGpu() const { return node != 0; }
  DeviceSet asSet() const { return isGpu() ? DeviceSet(1) << (node - 1) : 0; }
  hsa_agent_t handle() const { return {addressOf(this)}; }

  // Accounts for an allocation. False if the GPU has too little memory left. For the host it always
  // succeeds, and the operating system sets the limit.
  [[nodiscard]] bool takeMemory(uint64_t bytes);
  void returnMemory(uint64_t bytes) { memoryUsed -= bytes; }

  // Null if the handle is not an agent's.
  static Agent *find(hsa_agent_t handle);
};

void createAgents();
std::deque<Agent> &agents();

// The position on the chip of the WGP that CU mask bits 2 * wgp and 2 * wgp + 1 select.
isa::Placement placementOf(unsigned wgp);

} // namespace redscale::sim
