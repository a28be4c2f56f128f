// What the runtime tells device code. A module that needs it defines a global of this layout, and
// the runtime fills it in on loading the module. Stored binaries keep their own size of the struct,
// so fields are only ever appended.
#pragma once

#include <cstdint>

namespace redscale {

inline constexpr char deviceStateSymbol[] = "__redscale_device_state";

/// What a failed device assert stores in the fault word before it traps: CUDA_ERROR_ASSERT.
inline constexpr uint32_t assertFaultCode = 710;

struct DeviceState {
  /// The device's address of a 32-bit word in host memory that says why a kernel trapped.
  uint64_t faultWord;
  /// %smid is (WGP * shaderArrays + array) * shaderEngines + engine, as mask bits are dealt.
  uint32_t shaderEngines;
  uint32_t shaderArrays;
  /// %nsmid: above every %smid.
  uint32_t smIdLimit;
  uint32_t reserved;
};

} // namespace redscale
