// Launching a kernel.
#pragma once

#include "runtime/core/module.h"

#include <span>

namespace redscale {

struct Launch {
  dim3 grid, block;
  size_t sharedBytes = 0;
  /// One pointer per parameter.
  void **arguments = nullptr;
  bool cooperative = false;

  /// Whether the grid and the block are of sizes that a device allows.
  [[nodiscard]] bool hasValidShape() const;

  Status apply(const CUlaunchAttribute *attributes, unsigned count);
  Status submit(Function &function, Stream &stream) const;
};

} // namespace redscale
