#include "runtime/array/array_format.h"

#include <algorithm>
#include <vector>

namespace redscale {
namespace {

using texture::Number;
using texture::Packing;

constexpr bool isSigned = true, isUnsigned = false;

ArrayFormat plain(CUarray_format name, cudaChannelFormatKind kind, Number number, bool sign,
                  uint8_t bits, uint8_t channels) {
  return {name,
          kind,
          {Packing::Components, number, bits, channels, uint8_t(bits / 8 * channels), sign, 0, 0},
          {}};
}

void addPlain(std::vector<ArrayFormat> &all) {
  // In both APIs, the normalized formats are numbered in this order.
  int normalizedName = CU_AD_FORMAT_UNORM_INT8X1,
      normalizedKind = cudaChannelFormatKindUnsignedNormalized8X1;
  for (bool sign : {isUnsigned, isSigned})
    for (uint8_t bits : {8, 16, 32})
      for (uint8_t channels : {1, 2, 4}) {
        int integer = (sign ? CU_AD_FORMAT_SIGNED_INT8 : CU_AD_FORMAT_UNSIGNED_INT8) + bits / 16;
        all.push_back(plain(CUarray_format(integer),
                            sign ? cudaChannelFormatKindSigned : cudaChannelFormatKindUnsigned,
                            Number::Integer, sign, bits, channels));
        if (bits < 32)
          all.push_back(plain(CUarray_format(normalizedName++),
                              cudaChannelFormatKind(normalizedKind++), Number::Normalized, sign,
                              bits, channels));
        if (bits > 8 && sign)
          all.push_back(plain(bits == 16 ? CU_AD_FORMAT_HALF : CU_AD_FORMAT_FLOAT,
                              cudaChannelFormatKindFloat, Number::Float, sign, bits, channels));
      }
}

void addPacked(std::vector<ArrayFormat> &all) {
  all.push_back({CU_AD_FORMAT_UNORM_INT_101010_2,
                 cudaChannelFormatKindUnsignedNormalized1010102,
                 {Packing::Rgb10A2, Number::Normalized, 10, 4, 4, isUnsigned, 0, 0},
                 {}});
  // Each block-compressed packing has two formats, numbered in this order. The second is sRGB if it
  // has four channels, and otherwise signed.
  constexpr struct {
    Packing packing;
    uint8_t channels, size;
  } blocks[] = {{Packing::Bc1, 4, 8}, {Packing::Bc2, 4, 16}, {Packing::Bc3, 4, 16},
                {Packing::Bc4, 1, 8}, {Packing::Bc5, 2, 16}, {Packing::Bc6, 3, 16},
                {Packing::Bc7, 4, 16}};
  int name = CU_AD_FORMAT_BC1_UNORM, kind = cudaChannelFormatKindUnsignedBlockCompressed1;
  for (auto [packing, channels, size] : blocks)
    for (bool second : {false, true}) {
      bool isColor = channels == 4;
      all.push_back({CUarray_format(name++),
                     cudaChannelFormatKind(kind++),
                     {packing, packing == Packing::Bc6 ? Number::Float : Number::Normalized,
                      uint8_t(isColor ? 8 : 16), channels, size, second && !isColor,
                      uint8_t(second && isColor ? 3 : 0), 0},
                     {}});
    }
}

void addVideo(std::vector<ArrayFormat> &all) {
  constexpr struct {
    CUarray_format name;
    uint8_t bits;
    ArrayFormat::Planes planes;
  } frames[] = {{CU_AD_FORMAT_NV12, 8, {2, 1, 1}},
                {CU_AD_FORMAT_P010, 16, {2, 1, 1}},
                {CU_AD_FORMAT_P016, 16, {2, 1, 1}},
                {CU_AD_FORMAT_NV16, 8, {2, 1, 0}},
                {CU_AD_FORMAT_P210, 16, {2, 1, 0}},
                {CU_AD_FORMAT_P216, 16, {2, 1, 0}},
                {CU_AD_FORMAT_Y444_PLANAR8, 8, {3, 0, 0}},
                {CU_AD_FORMAT_Y444_PLANAR10, 16, {3, 0, 0}},
                {CU_AD_FORMAT_YUV444_8bit_SemiPlanar, 8, {2, 0, 0}},
                {CU_AD_FORMAT_YUV444_16bit_SemiPlanar, 16, {2, 0, 0}}};
  for (auto [name, bits, planes] : frames) {
    // NV12 is the only video format that the runtime API has a name for.
    auto kind = name == CU_AD_FORMAT_NV12 ? cudaChannelFormatKindNV12 : cudaChannelFormatKindNone;
    all.emplace_back(plain(name, kind, Number::Integer, isUnsigned, bits, 3)).planes = planes;
  }
}

template <class Predicate> Result<ArrayFormat> findIf(Status none, Predicate matches) {
  static const auto &formats = *[] {
    auto *all = new std::vector<ArrayFormat>;
    addPlain(*all);
    addPacked(*all);
    addVideo(*all);
    return all;
  }();
  auto found = std::ranges::find_if(formats, matches);
  return found == formats.end() ? Result<ArrayFormat>(none) : *found;
}

} // namespace

Result<ArrayFormat> ArrayFormat::find(int name, unsigned channels) {
  return findIf(invalidValue("there is no such format, or not with this many channels"),
                [&](const ArrayFormat &format) {
                  return int(format.name) == name && format.texel.channels == channels;
                });
}

Result<ArrayFormat> ArrayFormat::find(const cudaChannelFormatDesc &d) {
  return findIf(
      fail(cudaErrorInvalidChannelDescriptor, "there is no format of this kind with these widths"),
      [&](const ArrayFormat &format) {
        auto [x, y, z, w, kind] = format.channelDescription();
        return int(kind) == enumValue(d.f) && kind != cudaChannelFormatKindNone && x == d.x &&
               y == d.y && z == d.z && w == d.w;
      });
}

Result<ArrayFormat> ArrayFormat::findView(int name) {
  // Views are numbered in these orders. Each plain type has three, with 1, 2 and 4 channels.
  constexpr CUarray_format types[] = {CU_AD_FORMAT_UNSIGNED_INT8,  CU_AD_FORMAT_SIGNED_INT8,
                                      CU_AD_FORMAT_UNSIGNED_INT16, CU_AD_FORMAT_SIGNED_INT16,
                                      CU_AD_FORMAT_UNSIGNED_INT32, CU_AD_FORMAT_SIGNED_INT32,
                                      CU_AD_FORMAT_HALF,           CU_AD_FORMAT_FLOAT};
  constexpr CUarray_format blocks[] = {CU_AD_FORMAT_BC1_UNORM, CU_AD_FORMAT_BC2_UNORM,
                                       CU_AD_FORMAT_BC3_UNORM, CU_AD_FORMAT_BC4_UNORM,
                                       CU_AD_FORMAT_BC4_SNORM, CU_AD_FORMAT_BC5_UNORM,
                                       CU_AD_FORMAT_BC5_SNORM, CU_AD_FORMAT_BC6H_UF16,
                                       CU_AD_FORMAT_BC6H_SF16, CU_AD_FORMAT_BC7_UNORM};
  if (unsigned index = unsigned(name) - CU_RES_VIEW_FORMAT_UINT_1X8; index < 3 * std::size(types))
    return find(types[index / 3], 1 << index % 3);
  unsigned index = unsigned(name) - CU_RES_VIEW_FORMAT_UNSIGNED_BC1;
  return findIf(invalidValue("there is no such view format"), [&](const ArrayFormat &format) {
    return index < std::size(blocks) && format.name == blocks[index];
  });
}

cudaChannelFormatDesc ArrayFormat::channelDescription() const {
  // BC4 and BC5 unpack to 16 bits, from endpoints of 8.
  int width = texel.isCompressed() && texel.channels < 3 ? 8 : texel.bits;
  auto bits = [&](unsigned channel) { return channel < texel.channels ? width : 0; };
  return {bits(0), bits(1), bits(2), texel.packing == Packing::Rgb10A2 ? 2 : bits(3), kind};
}

} // namespace redscale
