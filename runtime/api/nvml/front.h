// The lookups and conversions that the generated entry points of libnvidia-ml.so.1 call. Bodies
// fail with CUDA's error codes, like the rest of the runtime, and resultOf() converts those to
// NVML's.
#pragma once

#include "runtime/device/device.h"

namespace redscale::nvml {

nvmlReturn_t resultOf(Status status);

Status requireDriver();

/// An nvmlDevice_t is the address of a Device.
Result<Device *> findDevice(nvmlDevice_t handle);

} // namespace redscale::nvml
