#include "runtime/array/texture_settings.h"

#include "runtime/device/texture_limits.h"
#include "runtime/hip/library.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace redscale {
namespace {

using namespace texture;
using Levels = std::vector<Ref<Array>>;

/// Returns the arrays of a resource, one for each level, or none for linear memory.
Result<Levels> levelsOf(const CUDA_RESOURCE_DESC &resource) {
  constexpr Status absent = invalidValue("there is no such array");
  switch (enumValue(resource.resType)) {
  case CU_RESOURCE_TYPE_ARRAY: {
    Found<Array> array = Array::find(resource.res.array.hArray);
    return array.ok() ? Result<Levels>({*array}) : absent;
  }
  case CU_RESOURCE_TYPE_MIPMAPPED_ARRAY: {
    Found<MipmappedArray> mipmap = MipmappedArray::find(resource.res.mipmap.hMipmappedArray);
    return mipmap.ok() ? Result<Levels>((*mipmap)->levels) : absent;
  }
  case CU_RESOURCE_TYPE_LINEAR:
  case CU_RESOURCE_TYPE_PITCH2D:
    return Levels();
  default:
    return invalidValue("there is no such resource type");
  }
}

Status describeLinear(const CUDA_RESOURCE_DESC &resource, Descriptor &d) {
  const auto &[line, area] = std::tie(resource.res.linear, resource.res.pitch2D);
  if (!line.devPtr || line.devPtr % limits::textureAlignment)
    return invalidValue("the address is null, or not a multiple of the texture alignment");
  if (d.format.number == Number::Normalized ? d.format.packing != Packing::Rgb10A2
                                            : d.format.isCompressed() || d.format.channels == 3)
    return invalidValue("only an array can have this format");
  d.height = d.depth = d.levelCount = 1;
  d.levels[0] = {line.devPtr, 0, 1};
  if (resource.resType == CU_RESOURCE_TYPE_LINEAR) {
    size_t width = line.sizeInBytes / d.format.elementSize;
    if (width > limits::linearTextureWidth(d.format.elementSize))
      return invalidValue("the range has more elements than a texture can");
    d.geometry = Geometry::Buffer;
    d.isLine = true;
    d.width = width;
    return success;
  }
  if (area.pitchInBytes % limits::texturePitchAlignment ||
      area.pitchInBytes > limits::texture2DLinearPitch || area.width > limits::texture2DLinear[0] ||
      area.height > limits::texture2DLinear[1])
    return invalidValue("the pitch is misaligned, or a size is beyond the device's limits");
  d.geometry = area.width && area.height ? Geometry::Flat : Geometry::None;
  d.width = area.width;
  d.height = area.height;
  d.levels[0] = {area.devPtr, uint32_t(area.pitchInBytes), d.height};
  return success;
}

/// The part of an array that a texture's view shows. Layers are counted in slices, even in a
/// cubemap.
struct Window {
  unsigned firstLevel = 0, lastLevel = ~0U, firstLayer = 0, lastLayer = ~0U;
  /// How many texels of the view one texel of the array covers, along x and along y.
  unsigned scale = 1;
};

Result<Window> windowOf(const CUDA_RESOURCE_VIEW_DESC &view, const Levels &levels, bool isMipmapped,
                        Format &format) {
  const ArrayShape &shape = levels[0]->shape;
  Result<ArrayFormat> viewed = ArrayFormat::findView(enumValue(view.format));
  if (viewed.failed())
    return viewed.status();
  unsigned scale = viewed->blockSide();
  if (format.isCompressed() || (scale > 1 && shape.format.name != CU_AD_FORMAT_UNSIGNED_INT32))
    return invalidValue(
        "a compressed view needs an array of unsigned int, and a compressed array has no view");
  if (view.width != shape.width * scale || view.height != shape.height * scale ||
      view.depth != shape.depth)
    return invalidValue("the view's size is not the array's");
  if (view.firstMipmapLevel > view.lastMipmapLevel || view.firstMipmapLevel >= levels.size() ||
      (view.lastMipmapLevel && !isMipmapped))
    return invalidValue("the array does not have the view's levels");
  if (view.firstLayer > view.lastLayer || view.firstLayer >= levels[0]->extent.depth ||
      (view.lastLayer && !shape.has(CUDA_ARRAY3D_LAYERED)))
    return invalidValue("the array does not have the view's layers");
  format = viewed->texel;
  return Window{view.firstMipmapLevel, view.lastMipmapLevel, view.firstLayer, view.lastLayer,
                scale};
}

Status describeArray(const Levels &levels, Window window, Descriptor &d) {
  const ArrayShape &shape = levels[window.firstLevel]->shape;
  if (shape.format.planes.count || d.format.elementSize != shape.format.texel.elementSize)
    return invalidValue("the array is a frame of video, or its elements have another size");
  d.geometry = shape.has(CUDA_ARRAY3D_CUBEMAP) ? Geometry::Cube
               : shape.isVolume()              ? Geometry::Volume
                                               : Geometry::Flat;
  d.isLayered = shape.has(CUDA_ARRAY3D_LAYERED);
  d.isLine = !shape.height;
  d.width = std::max<size_t>(levels[0]->shape.width * window.scale >> window.firstLevel, 1);
  d.height = std::max<size_t>(levels[0]->shape.height * window.scale >> window.firstLevel, 1);
  d.depth = (levels[window.firstLevel]->extent.depth - window.firstLayer) /
            (d.geometry == Geometry::Cube ? 6 : 1);
  if (d.isLayered)
    d.depth = std::min<size_t>(d.depth, size_t(window.lastLayer) - window.firstLayer + 1);
  for (size_t index = window.firstLevel; index < levels.size() && index <= window.lastLevel;
       ++index) {
    Level &level = d.levels[d.levelCount++] = levels[index]->layout();
    if (!level.data || !d.depth)
      d.geometry = Geometry::None;
    level.data += size_t(window.firstLayer) * level.rows * level.pitch;
  }
  return success;
}

/// Converts a float to the bits of a half, rounding towards zero.
uint32_t narrowToHalf(float value) {
  auto bits = std::bit_cast<uint32_t>(value);
  uint32_t sign = bits >> 16 & 0x8000, magnitude = bits & 0x7fffffff;
  if (!std::isfinite(value))
    return sign | (std::isnan(value) ? 0x7fff : 0x7c00);
  if (std::abs(value) < 0x1p-14F)
    return sign | uint32_t(std::abs(value) * 0x1p24F);
  return sign | std::min((magnitude >> 13) - ((127 - 15) << 10), 0x7bffU);
}

/// The border is stored in the texture's format, and rounded as NVIDIA's hardware rounds it.
int borderComponent(const Format &format, unsigned channel, float value) {
  if (channel >= format.channels)
    return channel == 3 && format.isCompressed() ? format.one(channel) : 0;
  if (format.number == Number::Float && format.bits == 16)
    return int(narrowToHalf(value));
  if (format.number != Number::Normalized) {
    unsigned spare = 32 - format.bits, bits = std::bit_cast<uint32_t>(value) << spare;
    return format.isSigned ? int(bits) >> spare : int(bits >> spare);
  }
  if (format.packing == Packing::Rgb10A2) {
    // This format's components are unpacked to 16 bits, and the border keeps all 16.
    Format wide{Packing::Components, Number::Normalized, 16, 4, 8, false, 0, 0};
    return wide.quantize(channel, value);
  }
  if (channel >= format.srgbChannels)
    return format.quantize(channel, value);
  double x = value > 0 ? std::min(value, 1.0F) : 0;
  return int(
      std::lround(255 * (x <= 0.0031308 ? 12.92 * x : 1.055 * std::pow(x, 1 / 2.4) - 0.055)));
}

int16_t fixedLevel(float level) {
  return int16_t(std::isnan(level) ? 0 : std::clamp(level, -32.0F, 32.0F) * fixedOne);
}

void describeReading(unsigned flags, Format &format) {
  if (format.number == Number::Integer && format.bits < 32 && !(flags & CU_TRSF_READ_AS_INTEGER))
    format.number = Number::Normalized;
  // sRGB does not apply to alpha, which is the last of two or four channels.
  if (flags & CU_TRSF_SRGB && format.number == Number::Normalized && format.bits == 8 &&
      !format.isSigned)
    format.srgbChannels = std::max(format.channels - 1, 1);
}

/// How many bits of a normalized coordinate count. The rule was measured on NVIDIA's hardware,
/// which keeps fewer bits for a large image without levels.
uint8_t precisionOf(const Descriptor &d, bool isMipmapped) {
  int sizeBits = std::bit_width(
      std::max({d.width, d.height, d.geometry == Geometry::Volume ? d.depth : 1}) - 1);
  bool isPlainImage = d.geometry == Geometry::Flat && !isMipmapped && !d.isLayered;
  return std::max(leastPrecision,
                  isPlainImage && sizeBits > 14 ? std::max(sizeBits + 6, 22) : sizeBits + 8);
}

Status describeSampler(const CUDA_TEXTURE_DESC &s, bool isMipmapped, Descriptor &d) {
  if (s.flags & ~samplerFlags ||
      unsigned(enumValue(s.filterMode) | enumValue(s.mipmapFilterMode)) > CU_TR_FILTER_MODE_LINEAR)
    return invalidValue("unknown flags or filter mode");
  if (d.format.srgbChannels && !(s.flags & CU_TRSF_SRGB))
    return invalidValue("an sRGB format needs the sRGB flag");
  if (d.format.packing >= Packing::Bc6)
    return fail(CUDA_ERROR_NOT_SUPPORTED, "BC6H and BC7 cannot be sampled");
  describeReading(s.flags, d.format);
  d.precision = precisionOf(d, isMipmapped);
  d.seamless = s.flags & CU_TRSF_SEAMLESS_CUBEMAP;
  d.normalizedCoordinates =
      s.flags & CU_TRSF_NORMALIZED_COORDINATES || isMipmapped || d.geometry == Geometry::Cube;
  bool canBlend = d.format.number != Number::Integer;
  d.linearFilter = canBlend && s.filterMode == CU_TR_FILTER_MODE_LINEAR;
  d.linearLevels = canBlend && isMipmapped && s.mipmapFilterMode == CU_TR_FILTER_MODE_LINEAR;
  d.levelBias = fixedLevel(s.mipmapLevelBias);
  d.lowestLevel = fixedLevel(s.minMipmapLevelClamp);
  d.highestLevel = fixedLevel(s.maxMipmapLevelClamp);
  for (unsigned axis = 0; axis < 3; ++axis) {
    unsigned mode = enumValue(s.addressMode[axis]);
    bool applies = mode == CU_TR_ADDRESS_MODE_BORDER ||
                   (d.normalizedCoordinates && mode < CU_TR_ADDRESS_MODE_BORDER);
    d.addressing[axis] = applies && !d.seamless ? Addressing(mode) : Addressing::Clamp;
  }
  // A 1D array without layers is sampled as a 2D image at y = 0, where the border applies too. One
  // with layers has no border along y.
  if (d.isLine && d.isLayered)
    d.addressing[1] = Addressing::Clamp;
  for (unsigned channel = 0; channel < 4; ++channel)
    d.border[channel] = borderComponent(d.format, channel, s.borderColor[channel]);
  return success;
}

uint32_t shortcutOf(const Descriptor &d) {
  bool isPlain = d.format.packing == Packing::Components &&
                 (d.format.number == Number::Integer || d.format.bits == 32);
  bool isClamped =
      !d.normalizedCoordinates && !d.linearFilter &&
      std::ranges::count(d.addressing, d.addressing + (d.geometry == Geometry::Volume ? 3 : 2),
                         Addressing::Border) == 0;
  return isPlain && (isClamped || d.geometry == Geometry::Buffer)
             ? shortcutFor(d.geometry, d.format.bits / 8, d.format.channels)
             : 0;
}

} // namespace

Result<ArrayFormat> TextureSettings::resourceFormat() const {
  Result<Levels> levels = levelsOf(resource);
  if (levels.failed())
    return levels.status();
  // Both kinds of linear memory start with the same members.
  return levels->empty() ? ArrayFormat::find(enumValue(resource.res.linear.format),
                                             resource.res.linear.numChannels)
                         : levels->front()->shape.format;
}

Ref<ArrayMemory> TextureSettings::arrayMemory() const {
  Result<Levels> levels = levelsOf(resource);
  return levels.ok() && !levels->empty() ? levels->front()->memory : nullptr;
}

Result<Descriptor> TextureSettings::describe() const {
  Result<Levels> levels = levelsOf(resource);
  Result<ArrayFormat> stored = resourceFormat();
  if (levels.failed() || stored.failed())
    return levels.ok() ? stored.status() : levels.status();
  if (resource.flags ||
      (isSurface && (resource.resType != CU_RESOURCE_TYPE_ARRAY || stored->texel.isCompressed())))
    return invalidValue("the resource has flags, or cannot be a surface");
  if (sampler.flags & CU_TRSF_SEAMLESS_CUBEMAP &&
      (levels->empty() || !levels->front()->shape.has(CUDA_ARRAY3D_CUBEMAP)))
    return invalidValue("only a cubemap can be seamless");

  Descriptor d{};
  d.version = descriptorVersion;
  d.format = format.value_or(*stored).texel;
  if (d.format.isCompressed() != stored->texel.isCompressed())
    return invalidValue("only one of the reference's format and the array's is compressed");
  bool isMipmapped = resource.resType == CU_RESOURCE_TYPE_MIPMAPPED_ARRAY;
  Result<Window> window =
      view && !levels->empty() ? windowOf(*view, *levels, isMipmapped, d.format) : Window();
  if (window.failed())
    return window.status();
  if (Status status =
          levels->empty() ? describeLinear(resource, d) : describeArray(*levels, *window, d);
      status.failed())
    return status;
  if (Status status = isSurface ? success : describeSampler(sampler, isMipmapped, d);
      status.failed())
    return status;
  d.shortcut = shortcutOf(d);
  if (d.geometry == Geometry::None)
    d.width = d.height = d.depth = 0;
  return d;
}

Status writeDescriptor(Address place, const Descriptor &descriptor, size_t size) {
  // A HIP copy would need a queue, where it could be stuck behind the program's kernels.
  if (hip::api().hsa_memory_copy(pointerTo(place), &descriptor,
                                 std::min(size, sizeof descriptor)) != HSA_STATUS_SUCCESS)
    return fail(CUDA_ERROR_OUT_OF_MEMORY, "a texture's descriptor could not be written");
  return success;
}

} // namespace redscale
