// A HIP stream for the runtime's own short operations, which no kernel can hold up.
#pragma once

#include "runtime/hip/abi.h"

namespace redscale {

class Device;

/// Also selects the device.
Result<hip::Stream> utilityStreamOf(Device &device);

} // namespace redscale
