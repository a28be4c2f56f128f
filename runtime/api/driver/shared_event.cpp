// Events that processes share.
#include "generated/driver_bodies.h"

namespace redscale::driver {

Status impl::cuIpcGetEventHandle(CUipcEventHandle &handle, CUevent event) {
  return Event::ipcHandleOf(event).storeIn(handle);
}

Status impl::cuIpcOpenEventHandle(Context &current, CUevent &event, CUipcEventHandle handle) {
  return Event::open(current, handle).storeIn(event);
}

} // namespace redscale::driver
