// Which texture and surface objects can be made, and what they say of themselves.
// RUN: %compile -std=c++17 %s -lcuda -o %t && %run %t | diff -u %S/objects.expected -
#include "../Inputs/gate.h"
#include "Inputs/arrays.h"

using View = cudaResourceViewDesc;

__global__ void sample(cudaTextureObject_t texture, float *result) {
  *result = tex2D<float>(texture, 1.5F, 1.5F);
}

static cudaError_t create(const cudaResourceDesc &resource, const cudaTextureDesc &sampler = {},
                          const View *view = nullptr) {
  cudaTextureObject_t texture = 0;
  cudaError_t result = cudaCreateTextureObject(&texture, &resource, &sampler, view);
  return result ? result : cudaDestroyTextureObject(texture);
}

static CUresult create(const CUDA_RESOURCE_DESC &resource, const CUDA_TEXTURE_DESC &sampler = {}) {
  CUtexObject texture = 0;
  CUresult result = cuTexObjectCreate(&texture, &resource, &sampler, nullptr);
  return result ? result : cuTexObjectDestroy(texture);
}

static cudaResourceDesc linearResource(void *start, size_t size) {
  cudaResourceDesc resource{cudaResourceTypeLinear};
  resource.res.linear = {start, cudaCreateChannelDesc<float>(), size};
  return resource;
}

SCENARIO(resources) {
  char *memory = deviceArray<char>(1 << 16);
  cudaResourceDesc linear = linearResource(memory, 64), pitched{cudaResourceTypePitch2D};
  pitched.res.pitch2D = {memory, cudaCreateChannelDesc<float>(), 10, 4, 512};
  alignas(512) static char pageable[512];
  SEE(create(linear));
  SEE(create(linearResource(memory + 512, 63)));
  SEE(create(linearResource(memory + 256, 64)));
  SEE(create(linearResource(memory + 16, 64)));
  SEE(create(linearResource(memory + 4, 64)));
  SEE(create(linearResource(memory, 0)));
  SEE(create(linearResource(memory, 1 << 24)));
  SEE(create(linearResource(memory, size_t(1) << 40)));
  SEE(create(linearResource(nullptr, 64)));
  SEE(create(linearResource(nullptr, 0)));
  SEE(create(linearResource(pageable, 64)));
  SEE(create(linearResource(pinnedArray<char>(4096), 64)));
  SEE(create(WITH(linear, it.res.linear.desc = {32, 32, 32, 0, cudaChannelFormatKindFloat})));
  SEE(create(
      WITH(linear, it.res.linear.desc =
                       cudaCreateChannelDesc<cudaChannelFormatKindUnsignedBlockCompressed1>())));
  SEE(create(WITH(linear, it.res.linear.desc = cudaCreateChannelDescNV12())));
  SEE(create(pitched));
  SEE(create(WITH(pitched, it.res.pitch2D.pitchInBytes = 64)));
  SEE(create(WITH(pitched, it.res.pitch2D.pitchInBytes = 48)));
  SEE(create(WITH(pitched, it.res.pitch2D.pitchInBytes = 32)));
  SEE(create(WITH(pitched, it.res.pitch2D.pitchInBytes = 1 << 21, it.res.pitch2D.height = 1)));
  SEE(create(WITH(pitched, it.res.pitch2D.devPtr = memory + 32)));
  SEE(create(WITH(pitched, it.res.pitch2D.devPtr = nullptr)));
  SEE(create(WITH(pitched, it.res.pitch2D.width = 0)));
  SEE(create(WITH(pitched, it.res.pitch2D.height = 0)));
  SEE(create(WITH(pitched, it.res.pitch2D.height = 60000)));
  SEE(create(WITH(pitched, it.res.pitch2D.height = 70000)));
  SEE(create(resourceOf(cudaArray_t())));
  SEE(create(resourceOf(cudaMipmappedArray_t())));
  SEE(create(WITH(linear, it.resType = bogus<cudaResourceType>())));
  View view{cudaResViewFormatFloat1, 16};
  SEE(create(linear, {}, &view));
  cudaTextureObject_t texture = 0;
  cudaTextureDesc sampler{};
  SEE(cudaCreateTextureObject(nullptr, &linear, &sampler, nullptr));
  SEE(cudaCreateTextureObject(&texture, nullptr, &sampler, nullptr));
  SEE(cudaCreateTextureObject(&texture, &linear, nullptr, nullptr));

  CUDA_RESOURCE_DESC resource{CU_RESOURCE_TYPE_LINEAR};
  resource.res.linear = {address(memory), CU_AD_FORMAT_FLOAT, 1, 64};
  SEE(create(resource));
  SEE(create(WITH(resource, it.flags = 1)));
  SEE(create(WITH(resource, it.res.linear.numChannels = 3)));
  SEE(create(WITH(resource, it.res.linear.devPtr += 4)));
  SEE(create(CUDA_RESOURCE_DESC{}));

  size_t width = 0;
  cudaChannelFormatDesc format = cudaCreateChannelDesc<float4>();
  SEE(cudaDeviceGetTexture1DLinearMaxWidth(&width, &format, 0));
  SEE(width);
  SEE(cudaDeviceGetTexture1DLinearMaxWidth(&width, &format, 99));
  SEE(cudaDeviceGetTexture1DLinearMaxWidth(&width, &(format = {}), 0));
  SEE(cuDeviceGetTexture1DLinearMaxWidth(&width, CU_AD_FORMAT_UNSIGNED_INT8, 1, 0));
  SEE(width);
  SEE(cuDeviceGetTexture1DLinearMaxWidth(&width, CU_AD_FORMAT_FLOAT, 1, 0));
  SEE(width);
  SEE(cuDeviceGetTexture1DLinearMaxWidth(&width, CU_AD_FORMAT_FLOAT, 2, 0));
  SEE(width);
  SEE(cuDeviceGetTexture1DLinearMaxWidth(&width, CU_AD_FORMAT_FLOAT, 3, 0));
}

SCENARIO(readModes) {
  void *memory = deviceArray<char>(512);
  for (cudaChannelFormatDesc format :
       {cudaCreateChannelDesc<char>(), cudaCreateChannelDesc<ushort2>(),
        cudaCreateChannelDesc<int>(), cudaCreateChannelDescHalf(), cudaCreateChannelDesc<float>(),
        cudaCreateChannelDesc<cudaChannelFormatKindUnsignedNormalized8X4>(),
        cudaCreateChannelDesc<cudaChannelFormatKindUnsignedNormalized1010102>(),
        cudaCreateChannelDesc<cudaChannelFormatKindUnsignedBlockCompressed1>(),
        cudaCreateChannelDesc<cudaChannelFormatKindUnsignedBlockCompressed1SRGB>()}) {
    cudaArray_t array = nullptr;
    NEED(cudaMallocArray(&array, &format, 4, 4));
    for (const cudaResourceDesc &resource :
         {resourceOf(array), WITH(linearResource(memory, 64), it.res.linear.desc = format)}) {
      // The bits of `modes`: normalized reads, a linear filter, a linear filter of levels, sRGB.
      std::printf("  %s:", list(resource.resType, format.f, format.x));
      for (int modes : {0, 1, 2, 3, 4, 5, 8, 9}) {
        cudaTextureDesc sampler{};
        sampler.readMode = cudaTextureReadMode(modes & 1);
        sampler.filterMode = cudaTextureFilterMode(modes >> 1 & 1);
        sampler.mipmapFilterMode = cudaTextureFilterMode(modes >> 2 & 1);
        sampler.sRGB = modes >> 3;
        cudaTextureObject_t texture = 0;
        if (cudaError_t result = cudaCreateTextureObject(&texture, &resource, &sampler, nullptr)) {
          std::printf(" error %d,", result);
          continue;
        }
        CUDA_TEXTURE_DESC stored{};
        NEED(cuTexObjectGetTextureDesc(&stored, texture));
        NEED(cudaGetTextureObjectTextureDesc(&sampler, texture));
        std::printf(" %s,", list(stored.flags, sampler.readMode, sampler.filterMode));
      }
      std::printf("\n");
    }
  }
}

SCENARIO(samplers) {
  cudaResourceDesc image = resourceOf(countingArray<float>({4, 4, 0}));
  cudaTextureDesc sampler{};
  SEE(create(image, WITH(sampler, it.addressMode[2] = bogus<cudaTextureAddressMode>())));
  SEE(create(image, WITH(sampler, it.filterMode = bogus<cudaTextureFilterMode>())));
  SEE(create(image, WITH(sampler, it.mipmapFilterMode = bogus<cudaTextureFilterMode>())));
  SEE(create(image, WITH(sampler, it.readMode = bogus<cudaTextureReadMode>())));
  SEE(create(image, WITH(sampler, it.seamlessCubemap = 1)));
  SEE(create(resourceOf(countingMipmap({4, 4, 0}, 2))));

  CUDA_RESOURCE_DESC integers{};
  integers.res.array.hArray = driverHandle(countingArray<int>({4, 4, 0}));
  CUDA_RESOURCE_DESC small =
      WITH(integers, it.res.array.hArray = driverHandle(countingArray<short>({4, 4, 0})));
  CUDA_TEXTURE_DESC linear{{}, CU_TR_FILTER_MODE_LINEAR};
  SEE(create(integers, linear));
  SEE(create(small, linear));
  SEE(create(small, WITH(linear, it.flags = CU_TRSF_READ_AS_INTEGER)));
  SEE(create(small, WITH(linear, it.flags = 4)));
  SEE(create(small, WITH(linear, it.flags = 0x1000)));
}

SCENARIO(views) {
  cudaResourceDesc image = resourceOf(countingArray<uint2, unsigned>({4, 2, 0}));
  cudaResourceDesc chain = resourceOf(countingMipmap({8, 8, 4}, 3, cudaArrayLayered));
  auto viewed = [](const cudaResourceDesc &resource, View view) {
    return create(resource, {}, &view);
  };
  for (int format = 0; format <= 0x23; ++format)
    for (size_t scale : {1, 4})
      if (cudaError_t result =
              viewed(image, {cudaResourceViewFormat(format), 4 * scale, 2 * scale});
          result != cudaErrorInvalidValue)
        std::printf("  format %#x, %zu times the size: %s\n", format, scale,
                    describe(result).c_str());
  for (View view : {View{cudaResViewFormatFloat2, 4, 2},
                    {cudaResViewFormatUnsignedShort4, 4, 2},
                    {cudaResViewFormatUnsignedBlockCompressed1, 16, 8}})
    for (auto mode : {cudaReadModeElementType, cudaReadModeNormalizedFloat})
      std::printf("  format %#x, read mode %d: %s\n", view.format, mode,
                  list(create(image, {{}, cudaFilterModePoint, mode}, &view),
                       create(image, {{}, cudaFilterModeLinear, mode}, &view)));
  View flat{cudaResViewFormatFloat2, 4, 2}, part{cudaResViewFormatFloat1, 8, 8, 4, 1, 2, 1, 3};
  SEE(viewed(image, WITH(flat, it.width = 3)));
  SEE(viewed(image, WITH(flat, it.height = 0)));
  SEE(viewed(image, WITH(flat, it.depth = 1)));
  SEE(viewed(image, WITH(flat, it.lastMipmapLevel = 1)));
  SEE(viewed(image, WITH(flat, it.lastLayer = 1)));
  SEE(viewed(image, {}));
  SEE(viewed(chain, part));
  SEE(viewed(chain, WITH(part, it.depth = 3)));
  SEE(viewed(chain, WITH(part, it.depth = 0)));
  SEE(viewed(chain, WITH(part, it.lastMipmapLevel = 3)));
  SEE(viewed(chain, WITH(part, it.lastMipmapLevel = 0)));
  SEE(viewed(chain, WITH(part, it.lastLayer = 4)));
  SEE(viewed(chain, WITH(part, it.lastLayer = 0)));
}

SCENARIO(queries) {
  cudaMipmappedArray_t mipmap = countingMipmap({8, 8, 6}, 3, cudaArrayCubemap);
  cudaResourceDesc chain = resourceOf(mipmap), r{};
  cudaTextureDesc given{{cudaAddressModeMirror, cudaAddressModeBorder, cudaAddressModeWrap},
                        cudaFilterModeLinear,
                        cudaReadModeElementType,
                        1,
                        {1, 2, 3, 0.1F},
                        1,
                        99,
                        cudaFilterModeLinear,
                        0.3F,
                        0.7F,
                        50,
                        1,
                        1},
      s{};
  View part{cudaResViewFormatFloat1, 8, 8, 6, 1, 2, 0, 0}, v{};
  cudaTextureObject_t texture = 0;
  auto sampler = [&] {
    NEED(cudaGetTextureObjectTextureDesc(&s, texture));
    return list(s.addressMode[0], s.addressMode[1], s.addressMode[2], s.filterMode, s.readMode,
                s.sRGB, s.normalizedCoords, s.maxAnisotropy, s.mipmapFilterMode, s.mipmapLevelBias,
                s.minMipmapLevelClamp, s.maxMipmapLevelClamp, s.disableTrilinearOptimization,
                s.seamlessCubemap);
  };
  NEED(cudaCreateTextureObject(&texture, &chain, &given, &part));
  SEE(sampler());
  SEE(cudaGetTextureObjectResourceDesc(&r, texture));
  SEE(list(r.resType, r.res.mipmap.mipmap == mipmap));
  SEE(cudaGetTextureObjectResourceViewDesc(&v, texture));
  SEE(list(v.format, v.width, v.height, v.depth, v.firstMipmapLevel, v.lastMipmapLevel,
           v.firstLayer, v.lastLayer));
  CUDA_RESOURCE_VIEW_DESC view{};
  CUDA_RESOURCE_DESC resource{};
  SEE(cuTexObjectGetResourceViewDesc(&view, texture));
  SEE(list(view.format, view.depth, view.lastMipmapLevel));
  given.seamlessCubemap = given.normalizedCoords = 0;
  texture = newTexture(chain, given);
  SEE(sampler());
  SEE(cudaGetTextureObjectResourceViewDesc(&v, texture));
  texture = newTexture(resourceOf(countingArray<float>({4, 4, 0})), given);
  SEE(sampler());

  void *memory = deviceArray<char>(4096);
  texture = newTexture(linearResource(memory, 63), given);
  SEE(sampler());
  SEE(cudaGetTextureObjectResourceDesc(&r, texture));
  SEE(list(r.resType, r.res.linear.devPtr == memory, r.res.linear.desc.x, r.res.linear.desc.f,
           r.res.linear.sizeInBytes));
  r.resType = cudaResourceTypePitch2D;
  r.res.pitch2D = {memory, cudaCreateChannelDescHalf2(), 10, 4, 512};
  texture = newTexture(r);
  SEE(cudaGetTextureObjectResourceDesc(&(r = {}), texture));
  SEE(list(r.resType, r.res.pitch2D.desc.y, r.res.pitch2D.width, r.res.pitch2D.height,
           r.res.pitch2D.pitchInBytes));
  SEE(cuTexObjectGetResourceDesc(&resource, texture));
  SEE(list(resource.resType, resource.res.pitch2D.format, resource.res.pitch2D.numChannels,
           resource.res.pitch2D.width));
  SEE(cuTexObjectGetResourceDesc(nullptr, texture));
  SEE(cuTexObjectGetResourceDesc(&resource, 0));
  SEE(cudaDestroyTextureObject(texture));
  SEE(cudaGetTextureObjectResourceDesc(&r, texture));
  SEE(cudaDestroyTextureObject(texture));
  SEE(cudaDestroyTextureObject(0));
  SEE(cuTexObjectDestroy(0));
  SEE(cuTexObjectDestroy(777777));
}

SCENARIO(surfaces) {
  cudaArray_t array = countingArray<float>({4, 4, 0}, cudaArraySurfaceLoadStore);
  cudaSurfaceObject_t surface = 0;
  auto make = [&](cudaResourceDesc resource) {
    return cudaCreateSurfaceObject(&surface, &resource);
  };
  SEE(make(resourceOf(countingArray<float>({4, 4, 0}))));
  SEE(make(resourceOf(countingMipmap({4, 4, 0}, 2, cudaArraySurfaceLoadStore))));
  SEE(make(linearResource(deviceArray<char>(512), 512)));
  SEE(make(resourceOf(cudaArray_t())));
  SEE(make(resourceOf(array)));
  cudaResourceDesc got{};
  SEE(cudaGetSurfaceObjectResourceDesc(&got, surface));
  SEE(list(got.resType, got.res.array.array == array));
  SEE(cudaDestroySurfaceObject(surface));
  SEE(cudaGetSurfaceObjectResourceDesc(&got, surface));
  SEE(cudaDestroySurfaceObject(surface));
  SEE(cudaDestroySurfaceObject(0));
  CUDA_RESOURCE_DESC resource{}, back{};
  resource.res.array.hArray = driverHandle(array);
  SEE(cuSurfObjectCreate(&surface, &resource));
  SEE(cuSurfObjectGetResourceDesc(&back, surface));
  SEE(back.res.array.hArray == driverHandle(array));
  SEE(cuSurfObjectDestroy(surface));
  SEE(cuSurfObjectDestroy(0));
}

SCENARIO(whileKernelsRun) {
  cudaResourceDesc first = resourceOf(countingArray<float>({4, 4, 0})),
                   second = resourceOf(countingArray<float>({4, 4, 0}, 0, 50.F));
  float *results = pinnedArray<float>(2);
  cudaStream_t stream = newStream();
  sample<<<1, 1, 0, stream>>>(newTexture(first), results);
  NEED(cudaStreamSynchronize(stream));
  Gate gate;
  gate.hold(stream);
  SEE(gate.returnsWhileShut([&] {
    sample<<<1, 1, 0, stream>>>(newTexture(second), results + 1);
    NEED(cudaDestroyTextureObject(newTexture(first)));
  }));
  NEED(cudaStreamSynchronize(stream));
  SEE(list(results[0], results[1]));
}

SCENARIO(arrayGoesFirst) {
  cudaArray_t array = countingArray<float>({4, 4, 0});
  cudaTextureObject_t texture = newTexture(resourceOf(array));
  SEE(cudaFreeArray(array));
  SEE(cudaDestroyTextureObject(texture));
  texture = newTexture(resourceOf(countingArray<float>({4, 4, 0})));
  NEED(cudaDeviceReset());
  SEE(cudaDestroyTextureObject(texture));
}
