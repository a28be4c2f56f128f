// The options of the calls that load or link code. Most steer a PTX compiler, and our images are
// compiled already, so only the logs and the time have any effect.
#pragma once

#include "runtime/base/status.h"

#include <llvm/ADT/STLFunctionalExtras.h>

#include <string>

namespace redscale {

struct JitOptions {
  const CUjit_option *keys = nullptr;
  void **values = nullptr;
  unsigned count = 0;

  Status check() const;

  /// Where the value of an option is, or null.
  [[nodiscard]] void **find(CUjit_option key) const;

  /// Runs `work`, and reports its time and its failure. `details`, if it is not empty by then,
  /// goes in the error log in place of the failure's reason.
  Status run(llvm::function_ref<Status()> work, const std::string &details = {}) const;
};

} // namespace redscale
