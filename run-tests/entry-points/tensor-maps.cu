// Which descriptions of a tensor the tensor map encoders accept.
// RUN: %compile -std=c++17 %s -lcuda -o %t && %run %t | diff -u %S/tensor-maps.expected -
#include "../Inputs/scenario.h"

struct Tensor {
  CUtensorMap map{};
  CUtensorMap *out = &map;
  CUtensorMapDataType type = CU_TENSOR_MAP_DATA_TYPE_FLOAT16;
  cuuint32_t rank = 3;
  char *base = deviceArray<char>(1024);
  cuuint64_t dims[5] = {64, 32, 8, 2, 2}, strides[4] = {128, 4096, 32768, 65536};
  cuuint32_t box[5] = {32, 4, 2, 1, 1}, steps[5] = {1, 1, 1, 1, 1};
  int lower[3] = {-1, -1, -1}, upper[3] = {-1, -1, -1};
  cuuint32_t channels = 32, pixels = 16;
  int interleave = 0, swizzle = 0, promotion = 0, fill = 0;

  CUresult tiled() {
    return cuTensorMapEncodeTiled(out, type, rank, base, dims, strides, box, steps,
                                  CUtensorMapInterleave(interleave), CUtensorMapSwizzle(swizzle),
                                  CUtensorMapL2promotion(promotion), CUtensorMapFloatOOBfill(fill));
  }
  CUresult im2col() {
    return cuTensorMapEncodeIm2col(out, type, rank, base, dims, strides, lower, upper, channels,
                                   pixels, steps, CUtensorMapInterleave(interleave),
                                   CUtensorMapSwizzle(swizzle), CUtensorMapL2promotion(promotion),
                                   CUtensorMapFloatOOBfill(fill));
  }
  CUresult wide() {
    return cuTensorMapEncodeIm2colWide(
        out, type, rank, base, dims, strides, lower[0], upper[0], channels, pixels, steps,
        CUtensorMapInterleave(interleave), CU_TENSOR_MAP_IM2COL_WIDE_MODE_W,
        CUtensorMapSwizzle(swizzle), CUtensorMapL2promotion(promotion),
        CUtensorMapFloatOOBfill(fill));
  }
};

#define AFTER(...)                                                                                 \
  do {                                                                                             \
    Tensor t;                                                                                      \
    __VA_ARGS__;                                                                                   \
    std::printf("  %s: tiled %d, im2col %d\n", #__VA_ARGS__, t.tiled(), t.im2col());               \
  } while (false)

SCENARIO(shapes) {
  AFTER(t.rank = 0);
  AFTER(t.rank = 1);
  AFTER(t.rank = 2);
  AFTER(t.rank = 5);
  AFTER(t.rank = 6);
  AFTER(t.out = nullptr);
  AFTER(t.base = nullptr);
  AFTER(t.base += 8);
  AFTER(t.base += 16);
  AFTER(t.dims[2] = 0);
  AFTER(t.dims[2] = 1ULL << 32);
  AFTER(t.dims[2] = (1ULL << 32) + 1);
  AFTER(t.strides[0] = 136);
  AFTER(t.strides[0] = 16);
  AFTER(t.strides[0] = 0);
  AFTER(t.strides[1] = 1ULL << 40);
  AFTER(t.steps[0] = 0);
  AFTER(t.steps[0] = 2);
  AFTER(t.steps[1] = 8);
  AFTER(t.steps[1] = 9);
}

SCENARIO(boxes) {
  AFTER(t.box[1] = t.pixels = 0);
  AFTER(t.box[1] = t.channels = 256);
  AFTER(t.box[1] = t.channels = 257);
  AFTER(t.box[0] = t.channels = 4);
  AFTER(t.box[0] = t.channels = 0);
  AFTER(t.box[0] = t.box[1] = t.box[2] = 256, t.pixels = 1024);
  AFTER(t.box[0] = t.box[1] = t.channels = 256, t.box[2] = 1, t.pixels = 256);
  AFTER(t.box[0] = t.box[1] = t.channels = 256, t.box[2] = 2, t.pixels = 512);
  AFTER(t.pixels = 1025);
  AFTER(t.lower[0] = -32768);
  AFTER(t.lower[0] = -32769);
  AFTER(t.upper[0] = 32768);
  AFTER(t.rank = 4, t.lower[1] = -128);
  AFTER(t.rank = 4, t.lower[1] = -129);
  AFTER(t.rank = 5, t.upper[2] = 15);
  AFTER(t.rank = 5, t.upper[2] = 16);
  AFTER(t.lower[0] = 30, t.upper[0] = -1);
  AFTER(t.lower[0] = 31, t.upper[0] = -1);
}

SCENARIO(layouts) {
  AFTER(t.swizzle = 1);
  AFTER(t.swizzle = 2);
  AFTER(t.swizzle = 3, t.box[0] = t.channels = 64);
  AFTER(t.swizzle = 3, t.box[0] = t.channels = 72);
  AFTER(t.swizzle = 3, t.base += 16);
  AFTER(t.swizzle = 7);
  AFTER(t.interleave = 1);
  AFTER(t.interleave = 1, t.rank = 2);
  AFTER(t.interleave = 1, t.box[0] = t.channels = 4);
  AFTER(t.interleave = 2);
  AFTER(t.interleave = 2, t.swizzle = 1);
  AFTER(t.interleave = 2, t.swizzle = 1, t.base += 16);
  AFTER(t.interleave = 2, t.swizzle = 1, t.strides[0] = 144);
  AFTER(t.interleave = 3);
  AFTER(t.promotion = 3);
  AFTER(t.promotion = 4);
  AFTER(t.fill = 1);
  AFTER(t.fill = 1, t.type = CU_TENSOR_MAP_DATA_TYPE_UINT16);
  AFTER(t.fill = 2);
  AFTER(t.type = bogus<CUtensorMapDataType>());
  AFTER(t.type = CU_TENSOR_MAP_DATA_TYPE_FLOAT64, t.swizzle = 3);
  AFTER(t.type = CU_TENSOR_MAP_DATA_TYPE_UINT8, t.box[0] = t.channels = 8);
}

static bool same(const Tensor &a, const Tensor &b) {
  return !std::memcmp(a.map.opaque, b.map.opaque, sizeof a.map.opaque);
}

SCENARIO(encoding) {
  Tensor a, b;
  NEED(a.tiled());
  NEED(b.tiled());
  SEE(same(a, b));
  SEE(cuTensorMapReplaceAddress(&b.map, a.base + 8));
  SEE(cuTensorMapReplaceAddress(&b.map, a.base));
  SEE(same(a, b));
  b.base = a.base;
  b.box[2] = 3;
  NEED(b.tiled());
  SEE(same(a, b));
  NEED(cuCtxSetCurrent(nullptr));
  SEE(a.tiled());
}

#define WIDE(...)                                                                                  \
  do {                                                                                             \
    Tensor t;                                                                                      \
    __VA_ARGS__;                                                                                   \
    std::printf("  %s: %d\n", #__VA_ARGS__, t.wide());                                             \
  } while (false)

SCENARIO(wide) {
  WIDE(t.swizzle = 0);
  WIDE(t.swizzle = 2);
  WIDE(t.swizzle = 1);
  WIDE(t.rank = 2);
  WIDE(t.pixels = 1025);
  WIDE(t.channels = 257);
  WIDE(t.lower[0] = -32769);
  WIDE(t.rank = 5, t.lower[0] = -200);
  WIDE(t.lower[0] = 31);
}

SCENARIO(largestCopy) {
  AFTER(t.box[0] = t.channels = 256, t.box[1] = 228, t.pixels = 456);
  AFTER(t.box[0] = t.channels = 256, t.box[1] = 229, t.pixels = 457);
  AFTER(t.box[0] = t.channels = 256, t.box[1] = 229, t.pixels = 457, t.steps[1] = 2);
  AFTER(t.swizzle = 4);
  AFTER(t.type = CU_TENSOR_MAP_DATA_TYPE_16U4_ALIGN8B);
}
