// The checks that `redscale doctor` makes, and what they find.
#pragma once

#include "tools/redscale/machine.h"

namespace redscale::tool {

enum class Severity { Ok, Warning, Problem };

struct Finding {
  Severity severity;
  llvm::StringRef check;
  std::string message;
  /// What the user should do. Empty only if the severity is Ok.
  std::string fix = "";
};

using Findings = std::vector<Finding>;

/// Checks the GPUs, access to them, and HIP. With `forSimulator`, a problem that only affects a
/// real GPU is a warning.
Findings checkDevices(const Machine &machine, bool forSimulator);

/// Checks LLVM, the device libraries, the temporary directory, nvcc and the search paths.
Findings checkToolchain();

} // namespace redscale::tool
