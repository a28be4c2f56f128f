// Tensor maps.
#include "generated/driver_bodies.h"

#include "runtime/array/tensor_map.h"

namespace redscale::driver {

Status impl::cuTensorMapEncodeTiled(Context & /*current*/, CUtensorMap *map,
                                    CUtensorMapDataType type, cuuint32_t rank, void *base,
                                    const cuuint64_t *sizes, const cuuint64_t *strides,
                                    const cuuint32_t *box, const cuuint32_t *steps,
                                    CUtensorMapInterleave interleave, CUtensorMapSwizzle swizzle,
                                    CUtensorMapL2promotion promotion,
                                    CUtensorMapFloatOOBfill fill) {
  Tensor tensor{enumValue(type),
                rank,
                addressOf(base),
                sizes,
                strides,
                steps,
                enumValue(interleave),
                enumValue(swizzle),
                enumValue(promotion),
                enumValue(fill)};
  return encodeTiled(map, tensor, box);
}

Status impl::cuTensorMapEncodeIm2col(Context & /*current*/, CUtensorMap *map,
                                     CUtensorMapDataType type, cuuint32_t rank, void *base,
                                     const cuuint64_t *sizes, const cuuint64_t *strides,
                                     const int *lower, const int *upper, cuuint32_t channels,
                                     cuuint32_t pixels, const cuuint32_t *steps,
                                     CUtensorMapInterleave interleave, CUtensorMapSwizzle swizzle,
                                     CUtensorMapL2promotion promotion,
                                     CUtensorMapFloatOOBfill fill) {
  Tensor tensor{enumValue(type),
                rank,
                addressOf(base),
                sizes,
                strides,
                steps,
                enumValue(interleave),
                enumValue(swizzle),
                enumValue(promotion),
                enumValue(fill)};
  return encodeIm2col(map, tensor, {PixelWindow::Mode::Full, lower, upper, channels, pixels});
}

Status impl::cuTensorMapEncodeIm2colWide(
    Context & /*current*/, CUtensorMap *map, CUtensorMapDataType type, cuuint32_t rank, void *base,
    const cuuint64_t *sizes, const cuuint64_t *strides, int lower, int upper, cuuint32_t channels,
    cuuint32_t pixels, const cuuint32_t *steps, CUtensorMapInterleave interleave,
    CUtensorMapIm2ColWideMode mode, CUtensorMapSwizzle swizzle, CUtensorMapL2promotion promotion,
    CUtensorMapFloatOOBfill fill) {
  if (unsigned(enumValue(mode)) > CU_TENSOR_MAP_IM2COL_WIDE_MODE_W128)
    return invalidValue("there is no such mode");
  Tensor tensor{enumValue(type),
                rank,
                addressOf(base),
                sizes,
                strides,
                steps,
                enumValue(interleave),
                enumValue(swizzle),
                enumValue(promotion),
                enumValue(fill)};
  auto wide = mode == CU_TENSOR_MAP_IM2COL_WIDE_MODE_W ? PixelWindow::Mode::Wide
                                                       : PixelWindow::Mode::Wide128;
  return encodeIm2col(map, tensor, {wide, &lower, &upper, channels, pixels});
}

Status impl::cuTensorMapReplaceAddress(Context & /*current*/, CUtensorMap *map, void *base) {
  return replaceTensorAddress(map, addressOf(base));
}

} // namespace redscale::driver
