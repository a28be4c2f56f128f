#include "runtime/array/tensor_map.h"

#include <cstring>

namespace redscale {
namespace {

constexpr unsigned maxRank = 5;
/// The largest copy that NVIDIA's driver accepts: all the shared memory of a 9.0 SM.
constexpr uint64_t maxCopyBytes = 228 << 10;

struct Encoded {
  uint64_t address;
  uint64_t strides[maxRank - 1];
  uint32_t sizesLessOne[maxRank];
  uint16_t box[maxRank];
  int16_t lower[maxRank - 2], upper[maxRank - 2];
  uint8_t steps[maxRank];
  /// 1 for tiled; for im2col, 2 plus its mode.
  uint8_t kind;
  uint8_t type, rank, interleave, swizzle, promotion, fill;
};
static_assert(sizeof(Encoded) <= sizeof(CUtensorMap));

struct ElementType {
  unsigned size;
  bool isFloat;
};
/// Indexed by CUtensorMapDataType. The packed types that follow these need compute capability 10.0.
constexpr ElementType elementTypes[] = {{1, false}, {2, false}, {4, false}, {4, false}, {8, false},
                                        {8, false}, {2, true},  {4, true},  {8, true},  {2, true},
                                        {4, true},  {4, true},  {4, true}};

unsigned alignmentFor(int interleave) {
  return interleave == CU_TENSOR_MAP_INTERLEAVE_32B ? 32 : 16;
}

Status checkLayout(const Tensor &tensor) {
  if (unsigned(tensor.type) >= std::size(elementTypes) ||
      unsigned(tensor.interleave) > CU_TENSOR_MAP_INTERLEAVE_32B ||
      unsigned(tensor.swizzle) > CU_TENSOR_MAP_SWIZZLE_128B ||
      unsigned(tensor.promotion) > CU_TENSOR_MAP_L2_PROMOTION_L2_256B ||
      unsigned(tensor.fill) > CU_TENSOR_MAP_FLOAT_OOB_FILL_NAN_REQUEST_ZERO_FMA)
    return invalidValue("unknown data type, interleave, swizzle, promotion or fill");
  if (tensor.fill && !elementTypes[tensor.type].isFloat)
    return invalidValue("only a floating-point tensor can be filled with NaN");
  if (tensor.rank < (tensor.interleave ? 3 : 1) || tensor.rank > maxRank)
    return invalidValue("the rank must be 1 to 5, and at least 3 with interleaving");
  if (tensor.address % alignmentFor(tensor.interleave))
    return invalidValue("the tensor's address is not aligned");
  if (tensor.rank > 1 && !tensor.strides)
    return invalidValue("the strides are null");
  return success;
}

Status encodeTensor(const Tensor &tensor, Encoded &out) {
  if (Status status = checkLayout(tensor); status.failed())
    return status;
  // Equal maps must have equal bytes, padding included.
  std::memset(&out, 0, sizeof out);
  for (unsigned i = 0; i < tensor.rank; ++i) {
    if (tensor.sizes[i] - 1 > UINT32_MAX)
      return invalidValue("a dimension must have 1 to 2^32 elements");
    if (tensor.steps[i] - 1 >= 8)
      return invalidValue("an element stride must be 1 to 8");
    out.sizesLessOne[i] = tensor.sizes[i] - 1;
    out.steps[i] = tensor.steps[i];
  }
  for (unsigned i = 0; i + 1 < tensor.rank; ++i) {
    if (tensor.strides[i] % alignmentFor(tensor.interleave) || tensor.strides[i] >> 40)
      return invalidValue("a stride is not aligned, or is 2^40 or more");
    out.strides[i] = tensor.strides[i];
  }
  out.address = tensor.address;
  out.type = tensor.type;
  out.rank = tensor.rank;
  out.interleave = tensor.interleave;
  out.swizzle = tensor.swizzle;
  out.promotion = tensor.promotion;
  out.fill = tensor.fill;
  return success;
}

/// Checks the box of one copy, which has `rows` rows of `width` elements.
Status checkCopy(const Tensor &tensor, unsigned width, uint64_t rows) {
  uint64_t rowBytes = uint64_t(width) * elementTypes[tensor.type].size;
  if (width - 1 >= 256 || rowBytes % 16)
    return invalidValue("a row must have 1 to 256 elements, in a multiple of 16 bytes");
  if (tensor.swizzle && !tensor.interleave && rowBytes > 16U << tensor.swizzle)
    return invalidValue("a row is longer than the swizzle span");
  if (rowBytes * rows > maxCopyBytes)
    return invalidValue("the box is too large");
  return success;
}

void store(void *map, const Encoded &encoded) {
  std::memset(map, 0, sizeof(CUtensorMap));
  std::memcpy(map, &encoded, sizeof encoded);
}

} // namespace

Status encodeTiled(void *map, const Tensor &tensor, const cuuint32_t *box) {
  Encoded encoded;
  if (Status status = encodeTensor(tensor, encoded); status.failed())
    return status;
  uint64_t rows = 1;
  for (unsigned i = 0; i < tensor.rank; ++i) {
    if (box[i] - 1 >= 256)
      return invalidValue("a side of the box must have 1 to 256 elements");
    rows *= i ? (box[i] + tensor.steps[i] - 1) / tensor.steps[i] : 1;
    encoded.box[i] = box[i];
  }
  if (Status status = checkCopy(tensor, box[0], rows); status.failed())
    return status;
  encoded.kind = 1;
  store(map, encoded);
  return success;
}

Status encodeIm2col(void *map, const Tensor &tensor, const PixelWindow &window) {
  Encoded encoded;
  if (Status status = encodeTensor(tensor, encoded); status.failed())
    return status;
  bool wide = window.mode != PixelWindow::Mode::Full;
  unsigned pixels = window.mode == PixelWindow::Mode::Wide128 ? 128 : window.pixels;
  if (tensor.rank < 3 || pixels - 1 >= 1024)
    return invalidValue("im2col needs a rank of 3 to 5, and 1 to 1024 pixels");
  if (Status status = checkCopy(tensor, window.channels, pixels); status.failed())
    return status;

  // Each corner has 16 bits, which are divided among the spatial dimensions.
  unsigned corners = wide ? 1 : tensor.rank - 2;
  int reach = 1 << (16 / (tensor.rank - 2) - 1);
  for (unsigned i = 0; i < corners; ++i) {
    int lower = window.lower[i], upper = window.upper[i];
    if (lower < -reach || lower >= reach || upper < -reach || upper >= reach)
      return invalidValue("a corner of the pixel box is out of range");
    if (int64_t(tensor.sizes[i + 1]) + upper <= lower)
      return invalidValue("the pixel box is empty");
    encoded.lower[i] = int16_t(lower);
    encoded.upper[i] = int16_t(upper);
  }
  encoded.box[0] = window.channels;
  encoded.box[1] = pixels;
  encoded.kind = 2 + uint8_t(window.mode);
  store(map, encoded);
  return success;
}

Status replaceTensorAddress(void *map, Address address) {
  Encoded encoded;
  std::memcpy(&encoded, map, sizeof encoded);
  if (address % alignmentFor(encoded.interleave))
    return invalidValue("the tensor's address is not aligned");
  encoded.address = address;
  store(map, encoded);
  return success;
}

} // namespace redscale
