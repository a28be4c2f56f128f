// Events that processes share.
#include "generated/cudart_bodies.h"

namespace redscale::cudart {

Status impl::cudaIpcGetEventHandle(cudaIpcEventHandle_t &handle, cudaEvent_t event) {
  Result<CUipcEventHandle> made = Event::ipcHandleOf(event);
  if (made.ok())
    handle = __builtin_bit_cast(cudaIpcEventHandle_t, *made);
  return made.status();
}

Status impl::cudaIpcOpenEventHandle(Context &current, cudaEvent_t &event,
                                    cudaIpcEventHandle_t handle) {
  return Event::open(current, __builtin_bit_cast(CUipcEventHandle, handle)).storeIn(event);
}

} // namespace redscale::cudart
