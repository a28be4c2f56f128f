// A loaded kernel, with what is needed to run it and to report on it.
#pragma once

#include "simulator/isa/code.h"

#include <llvm/Support/AMDHSAKernelDescriptor.h>

namespace redscale::sim {

class DebugInfo;

// It shares ownership of its code, so it stays valid after its executable is destroyed.
struct Kernel {
  std::string name;
  llvm::amdhsa::kernel_descriptor_t descriptor;
  std::shared_ptr<isa::Code> code;
  std::shared_ptr<DebugInfo> debugInfo;
};

} // namespace redscale::sim
