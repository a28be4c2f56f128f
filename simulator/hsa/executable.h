// Executables: code objects that are loaded together, and their symbols.
#pragma once

#include "simulator/hsa/agent.h"

#include <llvm/Support/AMDHSAKernelDescriptor.h>

namespace redscale::sim {

class DebugInfo;

// A copy, which outlives its executable.
struct Kernel {
  std::string name;
  llvm::amdhsa::kernel_descriptor_t descriptor;
  std::shared_ptr<isa::Code> code;
  std::shared_ptr<DebugInfo> debugInfo;
};

// Empty unless the address is a kernel descriptor in a frozen executable on that device.
std::optional<Kernel> findKernel(const Agent &device, uint64_t address);

} // namespace redscale::sim
