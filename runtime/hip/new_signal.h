// Creates HSA signals that last for the life of the process.
#pragma once

#include "runtime/hip/library.h"

namespace redscale {

/// Returns a signal whose value is 0.
inline hsa_signal_t newSignal() {
  hsa_signal_t signal{};
  if (hip::api().hsa_signal_create(0, 0, nullptr, &signal) != HSA_STATUS_SUCCESS)
    throw std::bad_alloc();
  return signal;
}

} // namespace redscale
