// A HIP stream for the runtime's own short operations. It has a hardware queue that no program's
// stream uses, so it does not wait behind their kernels.
#pragma once

#include "runtime/hip/abi.h"

namespace redscale {

class Device;

/// Returns the device's utility stream, and selects the device.
Result<hip::Stream> utilityStreamOf(Device &device);

} // namespace redscale
