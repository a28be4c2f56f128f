#include "runtime/array/array.h"

#include "runtime/device/device.h"
#include "runtime/device/texture_limits.h"

#include <algorithm>
#include <bit>

#include <llvm/Support/MathExtras.h>

namespace redscale {
namespace {

constexpr unsigned layered = CUDA_ARRAY3D_LAYERED, cubemap = CUDA_ARRAY3D_CUBEMAP;
constexpr unsigned surface = CUDA_ARRAY3D_SURFACE_LDST, gather = CUDA_ARRAY3D_TEXTURE_GATHER;
constexpr unsigned deferred = CUDA_ARRAY3D_DEFERRED_MAPPING,
                   video = CUDA_ARRAY3D_VIDEO_ENCODE_DECODE;

/// Rows are aligned for the widest access that a surface can make.
constexpr size_t rowAlignment = 16;

bool isWithinLimits(const ArrayShape &s, bool hasLevels) {
  auto fits = [&](size_t width, size_t height, size_t depth) {
    return s.width <= width && s.height <= height && s.depth <= depth;
  };
  using namespace limits;
  if (s.isVolume())
    return fits(texture3D[0], texture3D[1], texture3D[2]) ||
           (!s.has(surface) &&
            fits(texture3DAlternate[0], texture3DAlternate[1], texture3DAlternate[2]));
  if (hasLevels || s.has(layered | cubemap | gather) || (s.has(surface) && !s.height))
    return fits(textureSide, textureSide, s.has(cubemap) ? cubemapLayers : textureLayers);
  return s.height ? fits(texture2D[0], texture2D[1], 0) : fits(texture1D, 0, 0);
}

Status checkFormat(const ArrayShape &s) {
  if (s.format.texel.isCompressed() && !s.height)
    return invalidValue("a compressed array needs a height");
  if (s.format.texel.isCompressed() && s.has(surface))
    return fail(CUDA_ERROR_NOT_SUPPORTED, "a compressed array cannot be a surface");
  auto [planes, shiftX, shiftY] = s.format.planes;
  if (planes && (!s.has(video) || !s.height || s.isVolume() || s.width % (1 << shiftX) ||
                 s.height % (1 << shiftY)))
    return invalidValue(
        "a frame of video needs the flag for it, two axes and whole chroma samples");
  return success;
}

Status check(const ArrayShape &s, bool hasLevels) {
  if (s.has(CUDA_ARRAY3D_SPARSE))
    return fail(CUDA_ERROR_NOT_SUPPORTED, "arrays cannot be sparse");
  if (s.flags & ~(layered | cubemap | surface | gather | deferred | video))
    return invalidValue("unknown flags for an array");
  if (!s.width || (s.has(layered) ? !s.depth : s.depth && !s.height))
    return invalidValue("a size that the array needs is 0");
  if (s.has(cubemap) && (s.width != s.height || (s.has(layered) ? s.depth % 6 : s.depth != 6)))
    return invalidValue("a cube has six square faces");
  if (s.has(gather) && (!s.height || s.depth))
    return invalidValue("only a 2D array can be gathered from");
  if (!isWithinLimits(s, hasLevels))
    return invalidValue("the array is larger than the device's limits");
  if (hasLevels && s.format.planes.count)
    return invalidValue("a frame of video cannot have levels");
  return checkFormat(s);
}

Result<Ref<ArrayMemory>> memoryFor(Context &context, Result<ArrayShape> &shape, bool hasLevels) {
  if (Status status = shape.ok() ? check(*shape, hasLevels) : shape.status(); status.failed())
    return status;
  return std::make_shared<ArrayMemory>(context, shape->has(deferred));
}

ArrayShape shapeOfLevel(ArrayShape shape, unsigned level) {
  auto shrink = [level](size_t &size) { size = size ? std::max<size_t>(size >> level, 1) : 0; };
  shrink(shape.width);
  shrink(shape.height);
  if (shape.isVolume())
    shrink(shape.depth);
  return shape;
}

ArrayShape shapeOfPlane(ArrayShape shape, unsigned plane) {
  auto [count, shiftX, shiftY] = shape.format.planes;
  if (plane) {
    shape.width >>= shiftX;
    shape.height >>= shiftY;
  }
  shape.format = *ArrayFormat::find(shape.format.texel.bits == 8 ? CU_AD_FORMAT_UNSIGNED_INT8
                                                                 : CU_AD_FORMAT_UNSIGNED_INT16,
                                    plane && count == 2 ? 2 : 1);
  return shape;
}

Extent extentOf(const ArrayShape &s) {
  return {s.format.elementsFor(s.width) * s.format.texel.elementSize,
          std::max<size_t>(s.format.elementsFor(s.height), 1), std::max<size_t>(s.depth, 1)};
}

Result<CUarray> handleAt(const std::vector<Ref<Array>> &parts, unsigned index) {
  if (index >= parts.size())
    return invalidValue("the array has no level or plane with this index");
  return parts[index]->handle();
}

} // namespace

Result<ArrayShape> ArrayShape::of(const CUDA_ARRAY3D_DESCRIPTOR &d) {
  Result<ArrayFormat> format = ArrayFormat::find(enumValue(d.Format), d.NumChannels);
  if (format.failed())
    return format.status();
  return ArrayShape{d.Width, d.Height, d.Depth, d.Flags, *format};
}

Array::Array(Ref<ArrayMemory> memory, const ArrayShape &shape)
    : memory(std::move(memory)), shape(shape), extent(extentOf(shape)),
      pitch(llvm::alignTo(extent.width, rowAlignment)) {
  for (unsigned plane = 0; plane < shape.format.planes.count; ++plane)
    planes.emplace_back(std::make_shared<Array>(this->memory, shapeOfPlane(shape, plane)))->isPart =
        true;
  if (planes.empty())
    offset = this->memory->append(pitch * extent.height * extent.depth);
}

Result<CUarray> Array::create(Context &context, Result<ArrayShape> shape) {
  Found<ArrayMemory> memory = memoryFor(context, shape, false);
  if (memory.failed())
    return memory.status();
  auto array = std::make_shared<Array>(*memory, *shape);
  if (Status status = (*memory)->allocate(); status.failed())
    return status;
  array->publishAll(array);
  return array->handle();
}

void Array::publishAll(const Ref<Array> &self) {
  publish(self);
  memory->owner->own(number);
  for (const Ref<Array> &plane : planes)
    plane->publishAll(plane);
}

Status Array::unpublishAll() {
  for (const Ref<Array> &plane : planes)
    (void)plane->unpublishAll();
  memory->owner->disown(number);
  return unpublish();
}

Status Array::destroy() {
  if (isPart)
    return success;
  Status status = unpublishAll();
  return status.failed() ? status : memory->free();
}

Result<CUarray> Array::plane(unsigned index) const { return handleAt(planes, index); }

Result<Region> Array::regionAt(size_t x, size_t y, size_t z, Extent box) const {
  auto fits = [](size_t start, size_t size, size_t limit) {
    return start <= limit && size <= limit - start;
  };
  if (!fits(x, box.width, extent.width) || !fits(y, box.height, extent.height) ||
      !fits(z, box.depth, extent.depth))
    return invalidValue("the copy goes past the edge of the array");
  Region region(memory->addressAt(offset), Region::Claim::Device, pitch, extent.height);
  if (!region.address || !planes.empty())
    return invalidValue("the array is not mapped, or must be copied plane by plane");
  region.address = region.row(y, z) + x;
  return region;
}

texture::Level Array::layout() const {
  return {memory->addressAt(offset), uint32_t(pitch), uint32_t(extent.height)};
}

Result<CUmipmappedArray> MipmappedArray::create(Context &context, Result<ArrayShape> shape,
                                                unsigned levels) {
  Found<ArrayMemory> memory = memoryFor(context, shape, true);
  if (memory.failed())
    return memory.status();
  unsigned most =
      std::bit_width(shape->width | shape->height | (shape->isVolume() ? shape->depth : 0));
  std::vector<Ref<Array>> chain;
  for (unsigned level = 0; level < std::clamp(levels, 1U, most); ++level)
    chain.emplace_back(std::make_shared<Array>(*memory, shapeOfLevel(*shape, level)))->isPart =
        true;
  if (Status status = (*memory)->allocate(); status.failed())
    return status;
  for (const Ref<Array> &level : chain)
    level->publishAll(level);
  auto mipmap = std::make_shared<MipmappedArray>(*memory, std::move(chain));
  publish(mipmap);
  (*memory)->owner->own(mipmap->number);
  return mipmap->handle();
}

Status MipmappedArray::destroy() {
  if (Status status = unpublish(); status.failed())
    return status;
  memory->owner->disown(number);
  for (const Ref<Array> &level : levels)
    (void)level->unpublishAll();
  return memory->free();
}

Result<CUarray> MipmappedArray::level(unsigned index) const { return handleAt(levels, index); }

} // namespace redscale
