// Hints for managed memory.
#include "generated/driver_bodies.h"

#include "runtime/memory/managed.h"

namespace redscale::driver {

Status impl::cuMemAdvise(Context &current, CUdeviceptr start, size_t size, CUmem_advise advice,
                         CUdevice device) {
  return advise(current, {start, size}, enumValue(advice), device);
}

Status impl::cuMemAdvise_v2(Context &current, CUdeviceptr start, size_t size, CUmem_advise advice,
                            CUmemLocation location) {
  return advise(current, {start, size}, enumValue(advice), location);
}

Status impl::cuMemPrefetchAsync(CUdeviceptr start, size_t size, CUdevice device, Stream &stream) {
  return prefetch(stream, {start, size}, device);
}

Status impl::cuMemPrefetchAsync_v2(CUdeviceptr start, size_t size, CUmemLocation location,
                                   unsigned int flags, Stream &stream) {
  return prefetch(stream, {start, size}, location, flags);
}

Status impl::cuMemRangeGetAttribute(Context &current, void *data, size_t dataSize,
                                    CUmem_range_attribute which, CUdeviceptr start, size_t size) {
  return readRangeAttribute(current, {start, size}, enumValue(which), data, dataSize);
}

Status impl::cuMemRangeGetAttributes(Context &current, void **data, size_t *dataSizes,
                                     CUmem_range_attribute *which, size_t count, CUdeviceptr start,
                                     size_t size) {
  return readRangeAttributes(current, {start, size}, std::span(which, count), data, dataSizes);
}

Status impl::cuStreamAttachMemAsync(CUstream stream, CUdeviceptr base, size_t size,
                                    unsigned int flags, NullStream nullStream) {
  return attach(findStream(stream, nullStream), !stream, {base, size}, flags);
}

} // namespace redscale::driver
