// Ends a kernel with an error code of its own.
#pragma once

#include "common/device_state.h"

extern "C" const __attribute__((address_space(4))) redscale::DeviceState __redscale_device_state;

/// `code` is a CUresult that the runtime expects in the fault word.
[[noreturn]] inline void fault(uint32_t code) {
  __atomic_store_n(reinterpret_cast<uint32_t *>(__redscale_device_state.faultWord), code,
                   __ATOMIC_RELAXED);
  // The fence waits until the store has reached the host.
  __atomic_thread_fence(__ATOMIC_SEQ_CST);
  __builtin_trap();
}
