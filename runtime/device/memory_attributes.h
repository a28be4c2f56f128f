// The device attributes that describe how its memory can be used.
#pragma once

#include "runtime/hip/abi.h"

#include <optional>

namespace redscale {

class Device;

/// Returns nothing if `which` is not an attribute about memory.
std::optional<size_t> memoryAttribute(const Device &device, int which);

/// Asks ROCr whether the kernel's GPU driver has a feature.
bool hasSystemFeature(hsa_system_info_t which);

/// Writes from other PCIe devices pass through the GPU's host data path (HDP), and a write to this
/// register flushes it. Null if the kernel's driver does not map the register.
volatile uint32_t *hdpFlushRegister(const Device &device);

} // namespace redscale
