// The log of failed calls. Its flags are reserved, and NVIDIA's driver ignores them.
#include "generated/driver_bodies.h"

#include "runtime/base/log.h"

namespace redscale::driver {

Status impl::cuLogsRegisterCallback(CUlogsCallback callback, void *data,
                                    CUlogsCallbackHandle *handle) {
  uint64_t number = errorLog::addListener(
      [=](char *message, size_t length) { callback(data, CU_LOG_LEVEL_ERROR, message, length); });
  setIfWanted(handle, pointerTo(number));
  return success;
}

Status impl::cuLogsUnregisterCallback(CUlogsCallbackHandle handle) {
  return errorLog::removeListener(addressOf(handle));
}

Status impl::cuLogsCurrent(CUlogIterator &position, unsigned int) {
  position = errorLog::end();
  return success;
}

Status impl::cuLogsDumpToFile(CUlogIterator *position, const char *path, unsigned int) {
  return errorLog::dumpToFile(position, path);
}

Status impl::cuLogsDumpToMemory(CUlogIterator *position, char *buffer, size_t &size, unsigned int) {
  return errorLog::dumpToMemory(position, buffer, size);
}

} // namespace redscale::driver
