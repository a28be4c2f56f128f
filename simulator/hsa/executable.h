// Executables: code objects that are loaded together, and their symbols.
#pragma once

#include "simulator/check/kernel.h"
#include "simulator/device/agent.h"

namespace redscale::sim {

// Empty unless the address is a kernel descriptor in a frozen executable on that device.
std::optional<Kernel> findKernel(const Agent &device, uint64_t address);

} // namespace redscale::sim
