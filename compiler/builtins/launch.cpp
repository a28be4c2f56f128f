// What a kernel can learn about its launch.
#include "common/launch_info.h"

#define CONSTANT __attribute__((address_space(4)))

namespace {

// HSA Platform System Architecture, "Kernel dispatch packet".
struct DispatchPacket {
  uint32_t sizes[7], sharedBytes;
  uint64_t kernel, arguments;
};

const CONSTANT DispatchPacket &packet() {
  return *static_cast<const CONSTANT DispatchPacket *>(__builtin_amdgcn_dispatch_ptr());
}

const CONSTANT redscale::LaunchInfo &launchInfo() {
  return *reinterpret_cast<const CONSTANT redscale::LaunchInfo *>(
      reinterpret_cast<uintptr_t>(__builtin_amdgcn_implicitarg_ptr()) -
      sizeof(redscale::LaunchInfo));
}

} // namespace

extern "C" {

// compiler/backend/append_launch_info.cpp gives the kernels that reach these their parameter.
uint64_t __redscale_grid_id() { return launchInfo().gridId; }
uint32_t __redscale_dynamic_shared_bytes() { return launchInfo().dynamicSharedBytes; }
uint32_t __redscale_is_cooperative() { return launchInfo().isCooperative; }

// PTX counts in the units in which an sm_86 allocates.
uint32_t __redscale_total_shared_bytes() { return (packet().sharedBytes + 127) / 128 * 128; }

uint32_t __redscale_is_parameter(const void *pointer) {
  auto address = reinterpret_cast<uintptr_t>(pointer);
  return packet().arguments <= address &&
         address < reinterpret_cast<uintptr_t>(__builtin_amdgcn_implicitarg_ptr());
}
}
