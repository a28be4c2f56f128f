// The checks that `redscale doctor` makes, and what they find.
#pragma once

#include "tools/redscale/machine.h"

namespace redscale::tool {

enum class Severity { Ok, Warning, Problem };

struct Finding {
  Severity severity;
  llvm::StringRef check;
  std::string message;
  /// Empty only if all is well.
  std::string fix = "";
};

using Findings = std::vector<Finding>;

/// The GPUs, access to them, and HIP. For the simulator, what only a GPU needs is a warning.
Findings checkDevices(const Machine &machine, bool forSimulator);

/// LLVM, the device libraries, the temporary directory, nvcc and the search paths.
Findings checkToolchain();

} // namespace redscale::tool
