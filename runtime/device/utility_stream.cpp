#include "runtime/device/utility_stream.h"

#include "runtime/device/device.h"
#include "runtime/hip/library.h"

#include <map>

namespace redscale {

Result<hip::Stream> utilityStreamOf(Device &device) {
  static std::mutex mutex;
  static auto *all = new std::map<int, hip::Stream>;
  if (Status status = device.select(); status.failed())
    return status;
  std::lock_guard lock(mutex);
  hip::Stream &stream = (*all)[device.ordinal];
  // HIP gives each priority its own hardware queues, and CUDA streams use only the normal and the
  // high one.
  if (!stream)
    if (Status status = hip::check(hip::api().hipStreamCreateWithPriority(
            &stream, hip::nonBlockingStream, hip::lowPriority));
        status.failed())
      return status;
  return stream;
}

} // namespace redscale
