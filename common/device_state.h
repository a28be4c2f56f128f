// Facts about the device that the runtime passes to device code. A module that needs them defines a
// global of this layout, and the runtime fills it in when it loads the module. A stored binary has
// the struct at the size that it was compiled with, so fields may only be appended.
#pragma once

#include <cstdint>

namespace redscale {

inline constexpr char deviceStateSymbol[] = "__redscale_device_state";

/// A failed device assert stores this code, CUDA_ERROR_ASSERT, in the fault word before it traps.
inline constexpr uint32_t assertFaultCode = 710;

struct DeviceState {
  /// The device's address of a 32-bit word in host memory that says why a kernel trapped.
  uint64_t faultWord;
  /// %smid is (WGP * shaderArrays + array) * shaderEngines + engine, which is the order in which
  /// the kernel driver assigns the bits of a CU mask.
  uint32_t shaderEngines;
  uint32_t shaderArrays;
  /// The value of %nsmid, which is greater than every %smid.
  uint32_t smIdLimit;
  uint32_t reserved;
};

} // namespace redscale
