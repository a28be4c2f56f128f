// Hints for managed memory.
#include "generated/cudart_bodies.h"

#include "runtime/device/location.h"
#include "runtime/memory/managed.h"

namespace redscale::cudart {

Status impl::cudaMemAdvise(Context &current, const void *start, size_t size,
                           cudaMemoryAdvise advice, int device) {
  return advise(current, {addressOf(start), size}, enumValue(advice), device);
}

Status impl::cudaMemAdvise_v2(Context &current, const void *start, size_t size,
                              cudaMemoryAdvise advice, cudaMemLocation location) {
  return advise(current, {addressOf(start), size}, enumValue(advice),
                asDriver<CUmemLocation>(location));
}

Status impl::cudaMemPrefetchAsync(const void *start, size_t size, int device, Stream &stream) {
  return prefetch(stream, {addressOf(start), size}, device);
}

Status impl::cudaMemPrefetchAsync_v2(const void *start, size_t size, cudaMemLocation location,
                                     unsigned int flags, Stream &stream) {
  return prefetch(stream, {addressOf(start), size}, asDriver<CUmemLocation>(location), flags);
}

Status impl::cudaMemRangeGetAttribute(Context &current, void *data, size_t dataSize,
                                      cudaMemRangeAttribute which, const void *start, size_t size) {
  return readRangeAttribute(current, {addressOf(start), size}, enumValue(which), data, dataSize);
}

Status impl::cudaMemRangeGetAttributes(Context &current, void **data, size_t *dataSizes,
                                       cudaMemRangeAttribute *which, size_t count,
                                       const void *start, size_t size) {
  return readRangeAttributes(current, {addressOf(start), size}, std::span(which, count), data,
                             dataSizes);
}

Status impl::cudaStreamAttachMemAsync(cudaStream_t stream, void *base, size_t size,
                                      unsigned int flags, NullStream nullStream) {
  return attach(findStream(stream, nullStream), !stream, {addressOf(base), size}, flags);
}

} // namespace redscale::cudart
