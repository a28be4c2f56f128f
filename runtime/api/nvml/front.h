// What the generated entry points of libnvidia-ml.so.1 are built on. Bodies fail with CUDA's
// codes, as the rest of the runtime does, and these become NVML's on the way out.
#pragma once

#include "runtime/device/device.h"

namespace redscale::nvml {

nvmlReturn_t resultOf(Status status);

Status requireDriver();

/// An nvmlDevice_t is the address of a Device.
Result<Device *> findDevice(nvmlDevice_t handle);

} // namespace redscale::nvml
