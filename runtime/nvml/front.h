// What the generated entry points of libnvidia-ml.so.1 are built on. Bodies fail with CUDA's
// codes, as the rest of the runtime does, and these become NVML's on the way out.
#pragma once

#include "runtime/core/device.h"

namespace redscale::nvml {

nvmlReturn_t translate(Status status);

template <class Body> nvmlReturn_t enter(const char *function, Body body) noexcept {
  return translate(guarded(function, body));
}

Status requireDriver();

/// An nvmlDevice_t is the address of a Device.
Result<Device *> findDevice(nvmlDevice_t handle);

} // namespace redscale::nvml
