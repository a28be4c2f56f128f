// Texture and surface references: what is set can be read back, and kernels see it.
// RUN: %compile -std=c++17 %s -lcuda -o %t && %run %t | diff -u %S/references.expected -
#include "../Inputs/gate.h"
#include "Inputs/arrays.h"

#define REFERENCES ".global .texref picture; .global .surfref canvas;"

// ptxas wants these outside any function, and NVIDIA's nvcc drops file-scope asm from device code.
extern "C" __global__ void declare() {
#ifdef __REDSCALE__
  asm volatile(REFERENCES);
#else
  asm volatile("ret; }" REFERENCES ".visible .entry rest() {");
#endif
}

#define RESULTS(v) "=f"((v).x), "=f"((v).y), "=f"((v).z), "=f"((v).w)

extern "C" __global__ void fetchAt(float4 *result, int x) {
  asm volatile("tex.1d.v4.f32.s32 {%0, %1, %2, %3}, [picture, {%4}];" : RESULTS(*result) : "r"(x));
}

extern "C" __global__ void sampleAt(float4 *result, float x, float y, float level) {
  asm volatile("tex.level.2d.v4.f32.f32 {%0, %1, %2, %3}, [picture, {%4, %5}], %6;"
               : RESULTS(*result)
               : "f"(x), "f"(y), "f"(level));
}

extern "C" __global__ void paint(int value) {
  asm volatile("sust.b.2d.b32.trap [canvas, {%0, %1}], {%2};" ::"r"(4), "r"(1), "r"(value));
}

extern "C" __global__ void tellKinds(int *kinds) {
  asm volatile(
      "{ .reg .b64 t, s; .reg .pred p; mov.u64 t, picture; mov.u64 s, canvas;"
      "istypep.texref p, t; selp.b32 %0, 1, 0, p; istypep.surfref p, t; selp.b32 %1, 1, 0, p;"
      "istypep.surfref p, s; selp.b32 %2, 1, 0, p; }"
      : "=r"(kinds[0]), "=r"(kinds[1]), "=r"(kinds[2]));
}

static CUmodule module;
static CUfunction kernel;
static CUtexref picture;
static float4 *result;

static void prepare() {
  result = pinnedArray<float4>(2);
  NEED(cudaGetFuncBySymbol(&kernel, reinterpret_cast<void *>(sampleAt)));
  NEED(cuFuncGetModule(&module, kernel));
  NEED(cuModuleGetTexRef(&picture, module, "picture"));
}

static const char *lastResult() {
  NEED(cudaGetLastError());
  NEED(cudaDeviceSynchronize());
  return list(result->x, result->y, __builtin_bit_cast(unsigned, result->x));
}

static const char *sampled(float x, float y, float level = 0) {
  sampleAt<<<1, 1>>>(result, x, y, level);
  return lastResult();
}

static const char *fetched(int x) {
  fetchAt<<<1, 1>>>(result, x);
  return lastResult();
}

static const char *settings(CUtexref reference) {
  CUaddress_mode modes[3] = {};
  CUfilter_mode filter{}, mipFilter{};
  CUarray_format format{};
  int channels = -1, anisotropy = -1;
  float bias = -1, low = -1, high = -1, border[4] = {-1, -1, -1, -1};
  unsigned flags = -1;
  for (int axis = 0; axis < 3; ++axis)
    NEED(cuTexRefGetAddressMode(&modes[axis], reference, axis));
  NEED(cuTexRefGetFilterMode(&filter, reference));
  NEED(cuTexRefGetFormat(&format, &channels, reference));
  NEED(cuTexRefGetMipmapFilterMode(&mipFilter, reference));
  NEED(cuTexRefGetMipmapLevelBias(&bias, reference));
  NEED(cuTexRefGetMipmapLevelClamp(&low, &high, reference));
  NEED(cuTexRefGetMaxAnisotropy(&anisotropy, reference));
  NEED(cuTexRefGetBorderColor(border, reference));
  NEED(cuTexRefGetFlags(&flags, reference));
  return list(modes[0], modes[1], modes[2], filter, format, channels, mipFilter, bias, low, high,
              anisotropy, border[0], border[3], flags);
}

static void seeBinding() {
  CUdeviceptr start = 0;
  CUarray array = nullptr;
  CUmipmappedArray mipmap = nullptr;
  std::printf("  address, array, mipmap: %s\n",
              list(cuTexRefGetAddress(&start, picture), cuTexRefGetArray(&array, picture),
                   cuTexRefGetMipmappedArray(&mipmap, picture)));
  SEE(settings(picture));
}

SCENARIO(lookUp) {
  prepare();
  CUtexref texture = nullptr;
  CUsurfref surface = nullptr;
  seeBinding();
  SEE(cuModuleGetTexRef(&texture, module, "picture"));
  SEE(texture == picture);
  SEE(cuModuleGetTexRef(&texture, module, "canvas"));
  SEE(cuModuleGetTexRef(&texture, module, "absent"));
  SEE(cuModuleGetTexRef(&texture, module, nullptr));
  SEE(cuModuleGetTexRef(&texture, nullptr, "picture"));
  SEE(cuModuleGetSurfRef(&surface, module, "picture"));
  SEE(cuParamSetTexRef(kernel, CU_PARAM_TR_DEFAULT, picture));
  SEE(cuParamSetTexRef(kernel, 3, picture));
  SEE(cuParamSetTexRef(kernel, CU_PARAM_TR_DEFAULT, nullptr));
  SEE(cuTexRefCreate(&texture));
  SEE(settings(texture));
  SEE(cuTexRefSetFilterMode(texture, CU_TR_FILTER_MODE_LINEAR));
  SEE(settings(texture));
  SEE(cuTexRefDestroy(texture));
  SEE(cuTexRefDestroy(nullptr));
  SEE(cuTexRefDestroy(picture));
}

SCENARIO(unbound) {
  prepare();
  SEE(sampled(1, 1));
}

SCENARIO(mistakes) {
  prepare();
  CUaddress_mode mode{};
  int channels = 0;
  float low = 0;
  SEE(cuTexRefSetAddressMode(picture, 3, CU_TR_ADDRESS_MODE_WRAP));
  SEE(cuTexRefSetAddressMode(picture, 0, bogus<CUaddress_mode>()));
  SEE(cuTexRefGetAddressMode(&mode, picture, -1));
  SEE(cuTexRefSetFilterMode(picture, bogus<CUfilter_mode>()));
  SEE(cuTexRefSetFilterMode(nullptr, CU_TR_FILTER_MODE_POINT));
  SEE(cuTexRefSetMipmapFilterMode(picture, bogus<CUfilter_mode>()));
  SEE(cuTexRefSetFormat(picture, CU_AD_FORMAT_FLOAT, 3));
  SEE(cuTexRefSetFormat(picture, bogus<CUarray_format>(), 1));
  SEE(cuTexRefGetFormat(nullptr, &channels, picture));
  SEE(cuTexRefGetFormat(nullptr, nullptr, picture));
  SEE(cuTexRefGetMipmapLevelClamp(&low, nullptr, picture));
  SEE(cuTexRefSetFlags(picture, 0x1000));
  SEE(cuTexRefSetBorderColor(picture, nullptr));
  SEE(cuTexRefSetMaxAnisotropy(picture, 99));
  SEE(cuTexRefSetArray(picture, nullptr, CU_TRSA_OVERRIDE_FORMAT));
  SEE(cuTexRefSetArray(picture, driverHandle(countingArray<short>({4, 4, 0})), 2));
  SEE(settings(picture));
  SEE(cuTexRefSetArray(picture, driverHandle(countingArray<short>({4, 4, 0})), 0));
  SEE(settings(picture));
}

SCENARIO(onArrays) {
  prepare();
  CUarray array = driverHandle(countingArray<uchar2, unsigned char>({4, 4, 0})), bound = nullptr;
  float border[] = {0.2F, 0.4F, 0, 1};
  SEE(cuTexRefSetArray(picture, array, CU_TRSA_OVERRIDE_FORMAT));
  SEE(cuTexRefGetArray(&bound, picture));
  SEE(bound == array);
  SEE(cuParamSetTexRef(kernel, CU_PARAM_TR_DEFAULT, picture));
  SEE(cuParamSetTexRef(kernel, 3, picture));
  SEE(sampled(1.25F, 2.5F));
  SEE(cuTexRefSetFlags(picture, CU_TRSF_READ_AS_INTEGER));
  SEE(sampled(1.25F, 2.5F));
  SEE(cuTexRefSetFlags(picture, CU_TRSF_NORMALIZED_COORDINATES));
  SEE(cuTexRefSetFilterMode(picture, CU_TR_FILTER_MODE_LINEAR));
  SEE(sampled(1.25F, 0.5F));
  SEE(cuTexRefSetAddressMode(picture, 0, CU_TR_ADDRESS_MODE_MIRROR));
  SEE(sampled(1.25F, 0.5F));
  SEE(cuTexRefSetAddressMode(picture, 1, CU_TR_ADDRESS_MODE_BORDER));
  SEE(cuTexRefSetBorderColor(picture, border));
  SEE(sampled(0.5F, 3));
  seeBinding();
  SEE(cuTexRefSetFormat(picture, CU_AD_FORMAT_UNSIGNED_INT16, 1));
  SEE(sampled(0.5F, 0.5F));
  seeBinding();
}

SCENARIO(onMipmaps) {
  prepare();
  CUmipmappedArray mipmap = reinterpret_cast<CUmipmappedArray>(countingMipmap({8, 8, 0}, 4)),
                   bound = nullptr;
  SEE(cuTexRefSetMipmappedArray(picture, mipmap, CU_TRSA_OVERRIDE_FORMAT));
  SEE(cuTexRefGetMipmappedArray(&bound, picture));
  SEE(bound == mipmap);
  SEE(cuTexRefSetFlags(picture,
                       CU_TRSF_NORMALIZED_COORDINATES | CU_TRSF_DISABLE_TRILINEAR_OPTIMIZATION));
  SEE(sampled(0.3F, 0.6F, 1.25F));
  SEE(cuTexRefSetMipmapLevelClamp(picture, 0.5F, 2.5F));
  SEE(sampled(0.3F, 0.6F, 1.25F));
  SEE(cuTexRefSetMipmapFilterMode(picture, CU_TR_FILTER_MODE_LINEAR));
  SEE(sampled(0.3F, 0.6F, 1.25F));
  SEE(cuTexRefSetMipmapLevelBias(picture, 0.5F));
  SEE(cuTexRefSetMaxAnisotropy(picture, 4));
  SEE(sampled(0.3F, 0.6F, 1.25F));
  seeBinding();
}

SCENARIO(onLinearMemory) {
  prepare();
  std::vector<float> data(1024);
  std::iota(data.begin(), data.end(), 1.F);
  float *memory = deviceArray<float>(1024);
  NEED(cudaMemcpy(memory, data.data(), 4096, cudaMemcpyHostToDevice));
  size_t offset = 1;
  CUdeviceptr start = 0;
  SEE(cuTexRefSetFormat(picture, CU_AD_FORMAT_FLOAT, 1));
  SEE(cuTexRefSetAddress(&offset, picture, address(memory), 64));
  SEE(offset);
  SEE(fetched(15));
  SEE(fetched(16));
  SEE(cuTexRefSetFormat(picture, CU_AD_FORMAT_FLOAT, 2));
  SEE(fetched(3));
  SEE(cuTexRefSetAddress(nullptr, picture, address(memory + 132), 64));
  SEE(cuTexRefSetAddress(&offset, picture, address(memory + 132), 64));
  SEE(offset);
  SEE(cuTexRefGetAddress(&start, picture));
  SEE(start - address(memory));
  SEE(fetched(0));
  SEE(fetched(9));
  SEE(fetched(10));
  seeBinding();

  CUDA_ARRAY_DESCRIPTOR shape{6, 4, CU_AD_FORMAT_FLOAT, 1};
  SEE(cuTexRefSetAddress2D(picture, &shape, address(memory + 4), 64));
  SEE(cuTexRefSetAddress2D(picture, &shape, address(memory), 40));
  SEE(cuTexRefSetAddress2D(picture, nullptr, address(memory), 64));
  SEE(cuTexRefSetAddress2D(picture, &shape, address(memory), 64));
  SEE(sampled(9, 2));
  seeBinding();
  SEE(cuTexRefSetAddress(&offset, picture, 0, 0));
  seeBinding();
}

SCENARIO(launchesKeepWhatWasBound) {
  prepare();
  CUarray arrays[] = {driverHandle(countingArray<float>({2, 2, 0})),
                      driverHandle(countingArray<float>({2, 2, 0}, 0, 50.F))};
  cudaStream_t stream = newStream();
  Gate gate;
  gate.hold(stream);
  gate.returnsWhileShut([&] {
    for (int index : {0, 1}) {
      NEED(cuTexRefSetArray(picture, arrays[index], CU_TRSA_OVERRIDE_FORMAT));
      sampleAt<<<1, 1, 0, stream>>>(result + index, 0, 0, 0);
    }
  });
  NEED(cudaDeviceSynchronize());
  SEE(list(result[0].x, result[1].x));
}

SCENARIO(surfaces) {
  prepare();
  CUsurfref canvas = nullptr;
  CUarray bound = nullptr;
  cudaArray_t array = countingArray<int>({2, 2, 0}, cudaArraySurfaceLoadStore);
  NEED(cuModuleGetSurfRef(&canvas, module, "canvas"));
  SEE(cuSurfRefGetArray(&bound, canvas));
  SEE(cuSurfRefSetArray(canvas, driverHandle(countingArray<int>({2, 2, 0})), 0));
  SEE(cuSurfRefSetArray(canvas, driverHandle(array), 1));
  SEE(cuSurfRefSetArray(canvas, nullptr, 0));
  SEE(cuSurfRefSetArray(nullptr, driverHandle(array), 0));
  SEE(cuSurfRefSetArray(canvas, driverHandle(array), 0));
  SEE(cuSurfRefGetArray(&bound, canvas));
  SEE(bound == driverHandle(array));
  paint<<<1, 1>>>(99);
  SEE(download(array)[12]);
  NEED(cuTexRefSetArray(picture, driverHandle(array), CU_TRSA_OVERRIDE_FORMAT));
  int *kinds = pinnedArray<int>(3);
  tellKinds<<<1, 1>>>(kinds);
  NEED(cudaDeviceSynchronize());
  SEE(list(kinds[0], kinds[1], kinds[2]));
}
