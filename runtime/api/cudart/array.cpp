// Arrays, and the copy functions that take an array as a direct argument.
#include "generated/cudart_bodies.h"

#include "runtime/array/array.h"
#include "runtime/memory/transfer.h"

#include <algorithm>

namespace redscale::cudart {
namespace {

Result<ArrayShape> shapeOf(const cudaChannelFormatDesc &channels, cudaExtent extent,
                           unsigned flags) {
  Result<ArrayFormat> format = ArrayFormat::find(channels);
  if (format.failed())
    return format.status();
  return ArrayShape{extent.width, extent.height, extent.depth, flags, *format};
}

/// The two APIs' handles differ only in type.
template <class Theirs, class Ours> Status storeHandle(Result<Theirs> handle, Ours &out) {
  if (handle.ok())
    out = reinterpret_cast<Ours>(*handle);
  return handle.status();
}

Status storeRequirements(Found<ArrayMemory> memory, cudaArrayMemoryRequirements &out) {
  Result<CUDA_ARRAY_MEMORY_REQUIREMENTS> requirements =
      memory.ok() ? (*memory)->requirements() : memory.status();
  if (requirements.ok())
    out = {requirements->size, requirements->alignment, {}};
  return requirements.status();
}

/// One end of a copy: a place in an array, or linear memory.
class End {
public:
  End(cudaArray_const_t handle, size_t x, size_t y) : isArray(true), handle(handle), x(x), y(y) {}
  End(const void *start, size_t pitch) : start(addressOf(start)), pitch(pitch) {}

  /// Checks the copy's kind, and looks the array up. `onDevice` is the kind that, besides
  /// device-to-device, puts this end on the device.
  Status open(int kind, cudaMemcpyKind onDevice) {
    bool claimed = kind == onDevice || kind == cudaMemcpyDeviceToDevice;
    if (unsigned(kind) > cudaMemcpyDefault || (isArray && !claimed && kind != cudaMemcpyDefault))
      return fail(cudaErrorInvalidMemcpyDirection, "the copy's kind is wrong");
    claim = claimed ? Region::Claim::Device : Region::Claim::Any;
    return isArray ? Array::find(handle).storeIn(array) : success;
  }

  [[nodiscard]] Result<Region> region(Extent box) const {
    if (array)
      return array->regionAt(x, y, 0, box);
    if (pitch && box.height > 1 && box.width > *pitch)
      return fail(cudaErrorInvalidPitchValue, "the rows are wider than the pitch");
    return Region(start, claim, pitch.value_or(box.width));
  }

  // A run is a 1D copy. In an array, it continues from the end of one row into the next.
  static End runAt(const void *start) {
    End end(start, 0);
    end.pitch.reset();
    return end;
  }

  [[nodiscard]] bool holdsRun(size_t size) const {
    return !array || (x < array->extent.width && y < array->extent.height &&
                      size <= (array->extent.height - y) * array->extent.width - x);
  }
  [[nodiscard]] size_t leftInRow() const { return array ? array->extent.width - x : SIZE_MAX; }
  [[nodiscard]] bool takesRowsOf(size_t width) const {
    return !array || (x == 0 && width == array->extent.width);
  }

  void advance(size_t size) {
    start += size;
    if (array) {
      y += (x + size) / array->extent.width;
      x = (x + size) % array->extent.width;
    }
  }

private:
  bool isArray = false;
  cudaArray_const_t handle = nullptr;
  Ref<Array> array;
  size_t x = 0, y = 0;

  Address start = 0;
  /// If there is no pitch, the rows are as wide as those of the copy.
  std::optional<size_t> pitch;
  Region::Claim claim = Region::Claim::Any;
};

Status open(End &to, End &from, const cudaMemcpyKind &kind) {
  Status status = to.open(enumValue(kind), cudaMemcpyHostToDevice);
  return status.failed() ? status : from.open(enumValue(kind), cudaMemcpyDeviceToHost);
}

Status copyBox(Stream &stream, Call call, const End &to, const End &from, Extent box) {
  Result<Region> target = to.region(box), source = from.region(box);
  if (target.failed() || source.failed())
    return target.ok() ? source.status() : target.status();
  return copy(stream, call, *target, *source, box);
}

Status copyRectangle(Stream &stream, Call call, End to, End from, Extent box,
                     const cudaMemcpyKind &kind) {
  if (box.empty())
    return success;
  Status status = open(to, from, kind);
  return status.failed() ? status : copyBox(stream, call, to, from, box);
}

Status copyRun(Stream &stream, Call call, End to, End from, size_t size,
               const cudaMemcpyKind &kind) {
  if (!size)
    return success;
  if (Status status = open(to, from, kind); status.failed())
    return status;
  if (!to.holdsRun(size) || !from.holdsRun(size))
    return invalidValue("the copy goes past the end of the array");
  while (size) {
    Extent box{std::min({size, to.leftInRow(), from.leftInRow()})};
    if (to.takesRowsOf(box.width) && from.takesRowsOf(box.width))
      box.height = size / box.width;
    if (Status status = copyBox(stream, call, to, from, box); status.failed())
      return status;
    size_t done = box.width * box.height;
    to.advance(done);
    from.advance(done);
    size -= done;
  }
  return success;
}

} // namespace

Status impl::cudaMallocArray(Context &context, cudaArray_t &array,
                             const cudaChannelFormatDesc &format, size_t width, size_t height,
                             unsigned flags) {
  return cudaMalloc3DArray(context, array, format, {width, height, 0}, flags);
}

Status impl::cudaMalloc3DArray(Context &context, cudaArray_t &array,
                               const cudaChannelFormatDesc &format, cudaExtent extent,
                               unsigned flags) {
  array = nullptr;
  return storeHandle(Array::create(context, shapeOf(format, extent, flags)), array);
}

Status impl::cudaMallocMipmappedArray(Context &context, cudaMipmappedArray_t &mipmap,
                                      const cudaChannelFormatDesc &format, cudaExtent extent,
                                      unsigned levels, unsigned flags) {
  mipmap = nullptr;
  return storeHandle(MipmappedArray::create(context, shapeOf(format, extent, flags), levels),
                     mipmap);
}

Status impl::cudaFreeArray(Array *array) { return array ? array->destroy() : success; }

Status impl::cudaFreeMipmappedArray(MipmappedArray *mipmap) {
  return mipmap ? mipmap->destroy() : success;
}

Status impl::cudaGetMipmappedArrayLevel(cudaArray_t &level, MipmappedArray &mipmap,
                                        unsigned index) {
  return storeHandle(mipmap.level(index), level);
}

Status impl::cudaArrayGetPlane(cudaArray_t &plane, Array &array, unsigned index) {
  return storeHandle(array.plane(index), plane);
}

Status impl::cudaArrayGetInfo(cudaChannelFormatDesc *format, cudaExtent *extent, unsigned *flags,
                              Array &array) {
  const ArrayShape &shape = array.shape;
  setIfWanted(format, shape.format.channelDescription());
  setIfWanted(extent, cudaExtent{shape.width, shape.height, shape.depth});
  setIfWanted(flags, shape.flags);
  return success;
}

Status impl::cudaGetChannelDesc(cudaChannelFormatDesc &format, Array &array) {
  return cudaArrayGetInfo(&format, nullptr, nullptr, array);
}

Status impl::cudaArrayGetMemoryRequirements(cudaArrayMemoryRequirements &requirements,
                                            cudaArray_t array, Device &) {
  return storeRequirements(memoryOf<Array>(array), requirements);
}

Status impl::cudaMipmappedArrayGetMemoryRequirements(cudaArrayMemoryRequirements &requirements,
                                                     cudaMipmappedArray_t mipmap, Device &) {
  return storeRequirements(memoryOf<MipmappedArray>(mipmap), requirements);
}

Status impl::cudaMemcpy2DToArray(cudaArray_t to, size_t x, size_t y, const void *from, size_t pitch,
                                 size_t width, size_t height, cudaMemcpyKind kind, Stream &stream) {
  return copyRectangle(stream, Call::Synchronous, {to, x, y}, {from, pitch}, {width, height}, kind);
}

Status impl::cudaMemcpy2DFromArray(void *to, size_t pitch, cudaArray_const_t from, size_t x,
                                   size_t y, size_t width, size_t height, cudaMemcpyKind kind,
                                   Stream &stream) {
  return copyRectangle(stream, Call::Synchronous, {to, pitch}, {from, x, y}, {width, height}, kind);
}

Status impl::cudaMemcpy2DToArrayAsync(cudaArray_t to, size_t x, size_t y, const void *from,
                                      size_t pitch, size_t width, size_t height,
                                      cudaMemcpyKind kind, Stream &stream) {
  return copyRectangle(stream, Call::Asynchronous, {to, x, y}, {from, pitch}, {width, height},
                       kind);
}

Status impl::cudaMemcpy2DFromArrayAsync(void *to, size_t pitch, cudaArray_const_t from, size_t x,
                                        size_t y, size_t width, size_t height, cudaMemcpyKind kind,
                                        Stream &stream) {
  return copyRectangle(stream, Call::Asynchronous, {to, pitch}, {from, x, y}, {width, height},
                       kind);
}

Status impl::cudaMemcpy2DArrayToArray(cudaArray_t to, size_t toX, size_t toY,
                                      cudaArray_const_t from, size_t fromX, size_t fromY,
                                      size_t width, size_t height, cudaMemcpyKind kind,
                                      Stream &stream) {
  return copyRectangle(stream, Call::Synchronous, {to, toX, toY}, {from, fromX, fromY},
                       {width, height}, kind);
}

Status impl::cudaMemcpyToArray(cudaArray_t to, size_t x, size_t y, const void *from, size_t size,
                               cudaMemcpyKind kind, Stream &stream) {
  return copyRun(stream, Call::Synchronous, {to, x, y}, End::runAt(from), size, kind);
}

Status impl::cudaMemcpyFromArray(void *to, cudaArray_const_t from, size_t x, size_t y, size_t size,
                                 cudaMemcpyKind kind, Stream &stream) {
  return copyRun(stream, Call::Synchronous, End::runAt(to), {from, x, y}, size, kind);
}

Status impl::cudaMemcpyToArrayAsync(cudaArray_t to, size_t x, size_t y, const void *from,
                                    size_t size, cudaMemcpyKind kind, Stream &stream) {
  return copyRun(stream, Call::Asynchronous, {to, x, y}, End::runAt(from), size, kind);
}

Status impl::cudaMemcpyFromArrayAsync(void *to, cudaArray_const_t from, size_t x, size_t y,
                                      size_t size, cudaMemcpyKind kind, Stream &stream) {
  return copyRun(stream, Call::Asynchronous, End::runAt(to), {from, x, y}, size, kind);
}

Status impl::cudaMemcpyArrayToArray(cudaArray_t to, size_t toX, size_t toY, cudaArray_const_t from,
                                    size_t fromX, size_t fromY, size_t size, cudaMemcpyKind kind,
                                    Stream &stream) {
  return copyRun(stream, Call::Synchronous, {to, toX, toY}, {from, fromX, fromY}, size, kind);
}

} // namespace redscale::cudart
