// Arrays, and the 1D copies to and from them.
#include "generated/driver_bodies.h"

#include "runtime/array/texture_object.h"
#include "runtime/memory/transfer.h"

#include <cstring>

namespace redscale::driver {
namespace {

struct InArray {
  CUarray array;
  size_t offset;
};

Result<Region> regionOf(InArray place, size_t size) {
  Found<Array> array = Array::find(place.array);
  return array.ok() ? (*array)->regionAt(place.offset, 0, 0, {size})
                    : invalidValue("there is no such array");
}

Result<Region> regionOf(const void *host, size_t) {
  return Region(addressOf(host), Region::Claim::Any);
}
Result<Region> regionOf(CUdeviceptr device, size_t) {
  return Region(device, Region::Claim::Device);
}

Status copyRow(Stream &stream, Call call, auto to, auto from, size_t size) {
  if (!size)
    return success;
  Result<Region> target = regionOf(to, size), source = regionOf(from, size);
  if (target.failed() || source.failed())
    return target.ok() ? source.status() : target.status();
  return copy(stream, call, *target, *source, {size});
}

Status storeRequirements(Found<ArrayMemory> memory, CUDA_ARRAY_MEMORY_REQUIREMENTS &requirements) {
  return memory.ok() ? (*memory)->requirements().storeIn(requirements) : memory.status();
}

Status remap(const CUarrayMapInfo &request) {
  int type = enumValue(request.resourceType), operation = enumValue(request.memOperationType);
  if (unsigned(type) > CU_RESOURCE_TYPE_MIPMAPPED_ARRAY || request.flags ||
      enumValue(request.memHandleType) ||
      (operation != CU_MEM_OPERATION_TYPE_MAP && operation != CU_MEM_OPERATION_TYPE_UNMAP))
    return invalidValue("unknown resource type, operation, handle type or flags");
  Found<ArrayMemory> found = type == CU_RESOURCE_TYPE_ARRAY
                                 ? memoryOf<Array>(request.resource.array)
                                 : memoryOf<MipmappedArray>(request.resource.mipmap);
  if (Status status = found.ok() ? (*found)->requirements().status() : found.status();
      status.failed())
    return status;
  ArrayMemory &memory = **found;
  if (request.deviceBitMask != 1U << memory.owner->device.ordinal)
    return invalidValue("the mask must name the array's device alone");
  if (operation == CU_MEM_OPERATION_TYPE_UNMAP)
    memory.unmap();
  else if (Status status = memory.map(request.memHandle.memHandle, request.offset); status.failed())
    return status;
  return textureObjects::refresh(memory);
}

} // namespace

Status impl::cuArrayCreate(Context &context, CUarray &array, const CUDA_ARRAY_DESCRIPTOR &flat) {
  CUDA_ARRAY3D_DESCRIPTOR description{flat.Width, flat.Height, 0, {}, flat.NumChannels, 0};
  std::memcpy(&description.Format, &flat.Format, sizeof flat.Format);
  return cuArray3DCreate(context, array, description);
}

Status impl::cuArray3DCreate(Context &context, CUarray &array,
                             const CUDA_ARRAY3D_DESCRIPTOR &description) {
  return Array::create(context, ArrayShape::of(description)).storeIn(array);
}

Status impl::cuArrayGetDescriptor(CUDA_ARRAY_DESCRIPTOR &description, Array &array) {
  const ArrayShape &shape = array.shape;
  description = {shape.width, shape.height, shape.format.name, shape.format.texel.channels};
  return success;
}

Status impl::cuArray3DGetDescriptor(CUDA_ARRAY3D_DESCRIPTOR &description, Array &array) {
  const auto &[width, height, depth, flags, format] = array.shape;
  description = {width, height, depth, format.name, format.texel.channels, flags};
  return success;
}

Status impl::cuArrayGetPlane(CUarray &plane, Array &array, unsigned index) {
  return array.plane(index).storeIn(plane);
}

Status impl::cuArrayDestroy(Array &array) { return array.destroy(); }

Status impl::cuMipmappedArrayCreate(Context &context, CUmipmappedArray &mipmap,
                                    const CUDA_ARRAY3D_DESCRIPTOR &description, unsigned levels) {
  return MipmappedArray::create(context, ArrayShape::of(description), levels).storeIn(mipmap);
}

Status impl::cuMipmappedArrayGetLevel(CUarray &level, MipmappedArray &mipmap, unsigned index) {
  return mipmap.level(index).storeIn(level);
}

Status impl::cuMipmappedArrayDestroy(MipmappedArray &mipmap) { return mipmap.destroy(); }

Status impl::cuArrayGetMemoryRequirements(CUDA_ARRAY_MEMORY_REQUIREMENTS &requirements,
                                          CUarray array, Device &) {
  return storeRequirements(memoryOf<Array>(array), requirements);
}

Status impl::cuMipmappedArrayGetMemoryRequirements(CUDA_ARRAY_MEMORY_REQUIREMENTS &requirements,
                                                   CUmipmappedArray mipmap, Device &) {
  return storeRequirements(memoryOf<MipmappedArray>(mipmap), requirements);
}

Status impl::cuMemMapArrayAsync(CUarrayMapInfo *requests, unsigned count, Stream &stream) {
  if (!count)
    return invalidValue("the list is empty");
  // The host makes the change itself, so it waits for the stream's earlier work first.
  if (Status status = stream.synchronize(); status.failed())
    return status;
  for (const CUarrayMapInfo &request : std::span(requests, count))
    if (Status status = remap(request); status.failed())
      return status;
  return success;
}

Status impl::cuMemcpyHtoA(CUarray to, size_t offset, const void *from, size_t size,
                          Stream &stream) {
  return copyRow(stream, Call::Synchronous, InArray{to, offset}, from, size);
}

Status impl::cuMemcpyHtoAAsync(CUarray to, size_t offset, const void *from, size_t size,
                               Stream &stream) {
  return copyRow(stream, Call::Asynchronous, InArray{to, offset}, from, size);
}

Status impl::cuMemcpyAtoH(void *to, CUarray from, size_t offset, size_t size, Stream &stream) {
  return copyRow(stream, Call::Synchronous, to, InArray{from, offset}, size);
}

Status impl::cuMemcpyAtoHAsync(void *to, CUarray from, size_t offset, size_t size, Stream &stream) {
  return copyRow(stream, Call::Asynchronous, to, InArray{from, offset}, size);
}

Status impl::cuMemcpyDtoA(CUarray to, size_t offset, CUdeviceptr from, size_t size,
                          Stream &stream) {
  return copyRow(stream, Call::Synchronous, InArray{to, offset}, from, size);
}

Status impl::cuMemcpyAtoD(CUdeviceptr to, CUarray from, size_t offset, size_t size,
                          Stream &stream) {
  return copyRow(stream, Call::Synchronous, to, InArray{from, offset}, size);
}

Status impl::cuMemcpyAtoA(CUarray to, size_t toOffset, CUarray from, size_t fromOffset, size_t size,
                          Stream &stream) {
  return copyRow(stream, Call::Synchronous, InArray{to, toOffset}, InArray{from, fromOffset}, size);
}

} // namespace redscale::driver
