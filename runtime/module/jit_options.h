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

  /// Returns the place of an option's value, or null if the option was not given.
  [[nodiscard]] void **find(CUjit_option key) const;

  /// Runs `work`, and stores its time and any failure in the options that ask for them. If `work`
  /// has filled in `details`, that goes in the error log instead of the failure's reason.
  Status run(llvm::function_ref<Status()> work, const std::string &details = {}) const;
};

} // namespace redscale
