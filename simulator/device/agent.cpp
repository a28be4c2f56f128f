#include "simulator/device/agent.h"

#include "simulator/device/settings.h"

#include <unistd.h>

namespace redscale::sim {

std::deque<Agent> &agents() { return immortal<std::deque<Agent>>(); }

void createAgents() {
  agents().emplace_back().memorySize = uint64_t(sysconf(_SC_PHYS_PAGES)) * pageSize;
  for (unsigned node = 1; node <= settings().deviceCount; ++node) {
    Agent &gpu = agents().emplace_back();
    gpu.node = node;
    gpu.wgpCount = settings().wgpCount;
    gpu.memorySize = settings().megabytes << 20;
  }
}

Agent *Agent::find(hsa_agent_t handle) {
  for (Agent &agent : agents())
    if (agent.handle().handle == handle.handle)
      return &agent;
  return nullptr;
}

bool Agent::takeMemory(uint64_t bytes) {
  uint64_t used = memoryUsed;
  do {
    if (isGpu() && bytes > memorySize - used)
      return false;
  } while (!memoryUsed.compare_exchange_weak(used, used + bytes));
  return true;
}

// The kernel driver assigns mask bits round-robin to the shader engines, then to their arrays.
isa::Placement placementOf(unsigned wgp) {
  return {wgp % shaderEngines, wgp / shaderEngines % arraysPerEngine,
          wgp / (shaderEngines * arraysPerEngine)};
}

} // namespace redscale::sim
