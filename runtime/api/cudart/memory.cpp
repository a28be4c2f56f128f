// Memory allocation, and queries about pointers.
#include "generated/cudart_bodies.h"

#include "runtime/memory/deferred_free.h"
#include "runtime/memory/managed.h"
#include "runtime/memory/memory.h"

namespace redscale::cudart {

Status impl::cudaMemGetInfo(Context &current, size_t *free, size_t *total) {
  awaitFrees();
  return current.device.memoryInfo(free, total);
}

Status impl::cudaMalloc(Context &current, void *&result, size_t size) {
  return storePointer(allocateDevice(current, size), result);
}

Status impl::cudaMallocPitch(Context &current, void *&result, size_t &pitch, size_t width,
                             size_t height) {
  return storePointer(allocatePitched(current, pitch, width, height), result);
}

Status impl::cudaMalloc3D(Context &current, cudaPitchedPtr &result, cudaExtent extent) {
  size_t rows = 0;
  if (__builtin_mul_overflow(extent.height, extent.depth, &rows))
    return invalidValue("the extent overflows");
  result.xsize = extent.width;
  result.ysize = extent.height;
  return cudaMallocPitch(current, result.ptr, result.pitch, extent.width, rows);
}

Status impl::cudaMallocManaged(Context &current, void *&result, size_t size, unsigned int flags) {
  return storePointer(allocateManaged(current, size, flags), result);
}

Status impl::cudaFree(Context & /*current*/, void *base) { return freeDevice(addressOf(base)); }

Status impl::cudaHostAlloc(Context &current, void *&result, size_t size, unsigned int flags) {
  return storePointer(allocatePinned(current, size, flags), result);
}

Status impl::cudaMallocHost(Context &current, void *&result, size_t size) {
  return cudaHostAlloc(current, result, size, cudaHostAllocDefault);
}

Status impl::cudaFreeHost(Context & /*current*/, void *base) { return freePinned(addressOf(base)); }

Status impl::cudaHostRegister(Context &current, void *base, size_t size, unsigned int flags) {
  return registerHost(current, addressOf(base), size, flags);
}

Status impl::cudaHostUnregister(Context & /*current*/, void *base) {
  return unregisterHost(addressOf(base));
}

Status impl::cudaHostGetDevicePointer(Context & /*current*/, void *&result, void *host,
                                      unsigned int flags) {
  return storePointer(devicePointerOf(addressOf(host), flags), result);
}

Status impl::cudaHostGetFlags(Context & /*current*/, unsigned int &flags, void *host) {
  return hostFlagsOf(addressOf(host)).storeIn(flags);
}

Status impl::cudaPointerGetAttributes(cudaPointerAttributes &attributes, const void *pointer) {
  Address address = addressOf(pointer);
  std::optional<Allocation> known = findOrRegister(address, findCurrentContext);
  if (!known) {
    attributes = {cudaMemoryTypeUnregistered, cudaInvalidDeviceId, nullptr, pointerTo(address)};
    return success;
  }
  size_t offset = address - known->base;
  attributes.type = known->isManaged()        ? cudaMemoryTypeManaged
                    : known->isInHostMemory() ? cudaMemoryTypeHost
                                              : cudaMemoryTypeDevice;
  attributes.device = known->device->ordinal;
  attributes.devicePointer = known->deviceBase ? pointerTo(known->deviceBase + offset) : nullptr;
  attributes.hostPointer = known->hostBase ? pointerTo(known->hostBase + offset) : nullptr;
  return success;
}

Status impl::cudaGetSymbolAddress(void *&result, const void *symbol) {
  Result<Variable> variable = findVariable(symbol);
  if (variable.ok())
    result = pointerTo(variable->address);
  return variable.status();
}

Status impl::cudaGetSymbolSize(size_t &size, const void *symbol) {
  Result<Variable> variable = findVariable(symbol);
  if (variable.ok())
    size = variable->size;
  return variable.status();
}

cudaChannelFormatDesc impl::cudaCreateChannelDesc(int x, int y, int z, int w,
                                                  cudaChannelFormatKind kind) {
  return {x, y, z, w, kind};
}

} // namespace redscale::cudart
