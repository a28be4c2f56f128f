// Which arrays can be made, and what they say of themselves.
// RUN: %compile -std=c++17 %s -lcuda -o %t && %run %t | diff -u %S/arrays.expected -
#include "Inputs/arrays.h"

constexpr cudaChannelFormatDesc floats{32, 0, 0, 0, cudaChannelFormatKindFloat};
constexpr unsigned layered = cudaArrayLayered, cubemap = cudaArrayCubemap;
constexpr unsigned surface = cudaArraySurfaceLoadStore, gather = cudaArrayTextureGather;
constexpr unsigned deferred = cudaArrayDeferredMapping, video = CUDA_ARRAY3D_VIDEO_ENCODE_DECODE;

static std::string describeArray(CUarray array) {
  CUDA_ARRAY3D_DESCRIPTOR d{};
  CUresult result = cuArray3DGetDescriptor(&d, array);
  std::string text = result ? describe(result)
                            : list(d.Width, d.Height, d.Depth, d.Format, d.NumChannels, d.Flags);
  cudaChannelFormatDesc f{};
  cudaExtent e{};
  unsigned flags = 0;
  cudaError_t error = cudaArrayGetInfo(&f, &e, &flags, runtimeHandle(array));
  return text + " / " +
         (error ? describe(error)
                : list(e.width, e.height, e.depth, f.x, f.y, f.z, f.w, f.f, flags));
}

static std::string viaDriver(const CUDA_ARRAY3D_DESCRIPTOR &shape) {
  CUarray array = nullptr;
  if (CUresult result = cuArray3DCreate(&array, &shape))
    return describe(result);
  std::string text = describeArray(array);
  NEED(cuArrayDestroy(array));
  return text;
}

static std::string viaRuntime(const cudaChannelFormatDesc &format, cudaExtent extent,
                              unsigned flags = 0) {
  cudaArray_t array = nullptr;
  if (cudaError_t result = cudaMalloc3DArray(&array, &format, extent, flags))
    return describe(result);
  std::string text = array ? describeArray(driverHandle(array)) : "null";
  NEED(cudaFreeArray(array));
  return text;
}

SCENARIO(shapes) {
  usePrimary();
  struct {
    size_t width, height, depth;
    unsigned flags;
  } const shapes[] = {{0, 0, 0, 0},
                      {0, 4, 0, 0},
                      {5, 0, 0, 0},
                      {5, 1, 0, 0},
                      {5, 3, 0, surface},
                      {5, 3, 1, 0},
                      {5, 3, 2, surface},
                      {5, 0, 2, 0},
                      {5, 0, 2, layered},
                      {5, 3, 2, layered},
                      {5, 3, 0, layered},
                      {5, 0, 0, layered},
                      {4, 4, 6, cubemap},
                      {4, 5, 6, cubemap},
                      {4, 4, 12, cubemap},
                      {4, 4, 0, cubemap},
                      {4, 4, 12, cubemap | layered},
                      {4, 4, 7, cubemap | layered},
                      {4, 4, 0, cubemap | layered},
                      {5, 3, 0, gather},
                      {5, 0, 0, gather},
                      {5, 3, 2, gather},
                      {5, 3, 2, gather | layered},
                      {4, 4, 6, gather | cubemap},
                      {5, 3, 0, gather | surface},
                      {5, 3, 0, 0x10},
                      {5, 3, 0, 0x20},
                      {5, 3, 0, deferred},
                      {5, 0, 0, deferred},
                      {5, 3, 0, 0x100},
                      {5, 3, 0, 0x10000}};
  for (auto [width, height, depth, flags] : shapes)
    std::printf("  %s:\n    %s\n    %s\n", list(width, height, depth, flags),
                viaDriver({width, height, depth, CU_AD_FORMAT_FLOAT, 1, flags}).c_str(),
                viaRuntime(floats, {width, height, depth}, flags).c_str());
}

/// The widest, tallest and deepest that each kind can be. These have no memory.
SCENARIO(largest) {
  usePrimary();
  for (CUDA_ARRAY3D_DESCRIPTOR shape :
       std::initializer_list<CUDA_ARRAY3D_DESCRIPTOR>{{1, 0, 0, {}, 1, 0},
                                                      {1, 1, 0, {}, 1, 0},
                                                      {1, 1, 0, {}, 1, gather},
                                                      {1, 1, 1, {}, 1, 0},
                                                      {1, 0, 1, {}, 1, layered},
                                                      {1, 1, 1, {}, 1, layered},
                                                      {1, 1, 6, {}, 1, cubemap},
                                                      {1, 1, 6, {}, 1, cubemap | layered}})
    for (int use : {0, 1, 2}) {
      shape.Format = CU_AD_FORMAT_UNSIGNED_INT8;
      auto largest = [&](size_t CUDA_ARRAY3D_DESCRIPTOR::*axis) {
        size_t size = 0;
        for (size_t step = 1 << 20; step && shape.*axis; step /= 2) {
          CUDA_ARRAY3D_DESCRIPTOR tried = shape;
          tried.Flags |= deferred | (use == 1 ? surface : 0);
          tried.*axis *= size + step;
          if (shape.Flags & cubemap)
            tried.Height = tried.Width = std::max(tried.Width, tried.Height);
          CUarray array = nullptr;
          CUmipmappedArray mipmap = nullptr;
          if (use == 2 ? cuMipmappedArrayCreate(&mipmap, &tried, 2)
                       : cuArray3DCreate(&array, &tried))
            continue;
          NEED(array ? cuArrayDestroy(array) : cuMipmappedArrayDestroy(mipmap));
          size += step;
        }
        return size * shape.*axis;
      };
      std::printf("  %zu %zu %zu, flags %u, use %d: %s\n", shape.Width, shape.Height, shape.Depth,
                  shape.Flags, use,
                  list(largest(&CUDA_ARRAY3D_DESCRIPTOR::Width),
                       largest(&CUDA_ARRAY3D_DESCRIPTOR::Height),
                       largest(&CUDA_ARRAY3D_DESCRIPTOR::Depth)));
    }
}

SCENARIO(limits) {
  usePrimary();
  for (auto [first, last] : {std::pair(21, 30), {42, 43}, {45, 49}, {51, 74}, {77, 77}, {14, 14}})
    for (int which = first; which <= last; ++which)
      std::printf("  attribute %d: %d\n", which, attribute(CUdevice_attribute(which)));
}

SCENARIO(driverFormats) {
  usePrimary();
  for (int format = 0; format < 0xd0; ++format)
    for (unsigned channels = 0; channels <= 5; ++channels) {
      std::string text = viaDriver({8, 8, 0, CUarray_format(format), channels, 0});
      if (text != "CUDA_ERROR_INVALID_VALUE")
        std::printf("  %#x with %u: %s\n", format, channels, text.c_str());
    }
  for (CUarray_format format : {CU_AD_FORMAT_BC1_UNORM, CU_AD_FORMAT_NV12})
    for (CUDA_ARRAY3D_DESCRIPTOR shape :
         std::initializer_list<CUDA_ARRAY3D_DESCRIPTOR>{{7, 8, 0, {}, 0, 0},
                                                        {8, 7, 0, {}, 0, 0},
                                                        {8, 0, 0, {}, 0, 0},
                                                        {8, 8, 2, {}, 0, 0},
                                                        {8, 8, 2, {}, 0, layered},
                                                        {8, 8, 0, {}, 0, surface}}) {
      shape.Format = format;
      shape.NumChannels = format == CU_AD_FORMAT_NV12 ? 3 : 4;
      shape.Flags |= format == CU_AD_FORMAT_NV12 ? video : 0;
      std::printf("  %s: %s\n", list(format, shape.Width, shape.Height, shape.Depth, shape.Flags),
                  viaDriver(shape).c_str());
    }
}

SCENARIO(runtimeFormats) {
  const int widths[][4] = {{0, 0, 0, 0},     {8, 0, 0, 0},    {8, 8, 0, 0},   {8, 8, 8, 0},
                           {8, 8, 8, 8},     {16, 0, 0, 0},   {16, 16, 0, 0}, {16, 16, 16, 0},
                           {16, 16, 16, 16}, {32, 0, 0, 0},   {32, 32, 0, 0}, {32, 32, 32, 0},
                           {32, 32, 32, 32}, {64, 0, 0, 0},   {8, 16, 0, 0},  {0, 8, 0, 0},
                           {8, 0, 8, 0},     {10, 10, 10, 2}, {24, 0, 0, 0}};
  for (int kind = 0; kind < 32; ++kind)
    for (auto [x, y, z, w] : widths) {
      std::string text = viaRuntime({x, y, z, w, cudaChannelFormatKind(kind)}, {8, 8, 0});
      if (text != "cudaErrorInvalidChannelDescriptor")
        std::printf("  %s: %s\n", list(kind, x, y, z, w), text.c_str());
    }
}

SCENARIO(flatArrays) {
  cudaArray_t array = nullptr;
  cudaChannelFormatDesc format{};
  SEE(cudaMallocArray(&array, &floats, 5));
  SEE(describeArray(driverHandle(array)).c_str());
  SEE(cudaMallocArray(&array, &floats, 5, 3, surface));
  SEE(describeArray(driverHandle(array)).c_str());
  SEE(cudaGetChannelDesc(&format, array));
  SEE(list(format.x, format.y, format.f));
  SEE(cudaGetChannelDesc(nullptr, array));
  SEE(cudaGetChannelDesc(&format, nullptr));
  SEE(cudaArrayGetInfo(nullptr, nullptr, nullptr, array));
  SEE(cudaArrayGetInfo(&format, nullptr, nullptr, nullptr));
  SEE(cudaFreeArray(array));
  SEE(cudaFreeArray(nullptr));
  SEE(cudaMallocArray(&array, &floats, 0));
  SEE(array == nullptr);
  SEE(cudaMallocArray(nullptr, &floats, 5));
  SEE(cudaMallocArray(&array, nullptr, 5));
  SEE(cudaMallocArray(&array, &floats, 5, 3, layered));

  CUarray made = nullptr;
  CUDA_ARRAY_DESCRIPTOR flat{6, 2, CU_AD_FORMAT_HALF, 2}, got{};
  SEE(cuArrayCreate(&made, &flat));
  SEE(describeArray(made).c_str());
  SEE(cuArrayGetDescriptor(&got, made));
  SEE(list(got.Width, got.Height, got.Format, got.NumChannels));
  SEE(cuArrayGetDescriptor(nullptr, made));
  SEE(cuArrayGetDescriptor(&got, nullptr));
  SEE(cuArrayGetDescriptor(&got, driverHandle(countingArray<int>({2, 3, 4}))));
  SEE(cuArrayGetDescriptor(&got, driverHandle(countingArray<int>({2, 3, 1}, layered))));
  SEE(cuArrayCreate(nullptr, &flat));
  SEE(cuArrayCreate(&made, nullptr));
  SEE(cuArrayDestroy(nullptr));
  SEE(cuArrayDestroy(made));
  NEED(cuCtxSetCurrent(nullptr));
  SEE(cuArrayCreate(&made, &flat));
}

SCENARIO(mipmaps) {
  usePrimary();
  struct {
    cudaExtent extent;
    unsigned flags, levels;
  } const chains[] = {{{9, 0, 0}, 0, 99},        {{9, 3, 0}, surface, 3}, {{2, 3, 9}, 0, 99},
                      {{4, 0, 20}, layered, 99}, {{4, 2, 3}, layered, 2}, {{2, 2, 6}, cubemap, 99},
                      {{4, 4, 0}, 0, 0},         {{4, 4, 0}, gather, 2},  {{0, 0, 0}, 0, 1},
                      {{4, 0, 3}, 0, 1}};
  for (auto [extent, flags, levels] : chains) {
    cudaMipmappedArray_t mipmap = nullptr;
    cudaError_t result = cudaMallocMipmappedArray(&mipmap, &floats, extent, levels, flags);
    std::printf("  %s: %s\n", list(extent.width, extent.height, extent.depth, flags, levels),
                describe(result).c_str());
    cudaArray_t level = nullptr;
    for (unsigned index = 0;
         mipmap && !(result = cudaGetMipmappedArrayLevel(&level, mipmap, index)); ++index)
      std::printf("    %s\n", describeArray(driverHandle(level)).c_str());
    SEE(result);
    NEED(cudaFreeMipmappedArray(mipmap));
  }
  CUmipmappedArray mipmap = nullptr;
  CUarray level = nullptr, again = nullptr;
  CUDA_ARRAY3D_DESCRIPTOR shape{16, 8, 0, CU_AD_FORMAT_BC1_UNORM, 4, 0};
  SEE(cuMipmappedArrayCreate(&mipmap, &shape, 99));
  for (unsigned index = 0; !cuMipmappedArrayGetLevel(&level, mipmap, index); ++index)
    std::printf("    %s\n", describeArray(level).c_str());
  SEE(cuMipmappedArrayGetLevel(&level, mipmap, 1));
  SEE(cuMipmappedArrayGetLevel(&again, mipmap, 1));
  SEE(level == again);
  SEE(cuMipmappedArrayGetLevel(&again, mipmap, 9));
  SEE(cuMipmappedArrayGetLevel(&again, nullptr, 0));
  SEE(cuMipmappedArrayGetLevel(nullptr, mipmap, 0));
  SEE(cuMipmappedArrayDestroy(mipmap));
  SEE(cuMipmappedArrayDestroy(nullptr));
}

SCENARIO(freeingALevel) {
  cudaMipmappedArray_t mipmap = countingMipmap({4, 4, 0}, 2);
  cudaArray_t level = nullptr;
  NEED(cudaGetMipmappedArrayLevel(&level, mipmap, 1));
  SEE(cudaFreeArray(level));
  SEE(cudaGetMipmappedArrayLevel(&level, mipmap, 1));
  SEE(checksum(download(level)));
  SEE(cudaFreeMipmappedArray(mipmap));
}

SCENARIO(planes) {
  usePrimary();
  CUarray array = nullptr, plane = nullptr;
  for (int format = 0x9f; format <= 0xb5; ++format)
    for (unsigned channels = 1; channels <= 4; ++channels) {
      CUDA_ARRAY3D_DESCRIPTOR shape{8, 4, 0, CUarray_format(format), channels, surface | video};
      if (cuArray3DCreate(&array, &shape))
        continue;
      for (unsigned index = 0; !cuArrayGetPlane(&plane, array, index); ++index)
        std::printf("  %#x with %u, plane %u: %s\n", format, channels, index,
                    describeArray(plane).c_str());
      NEED(cuArrayDestroy(array));
    }
  cudaChannelFormatDesc nv12 = cudaCreateChannelDescNV12();
  cudaArray_t frame = nullptr, luma = nullptr, chroma = nullptr;
  NEED(cudaMallocArray(&frame, &nv12, 8, 4, surface | video));
  SEE(cudaArrayGetPlane(&luma, frame, 0));
  SEE(cudaArrayGetPlane(&chroma, frame, 1));
  SEE(cudaArrayGetPlane(&chroma, frame, 2));
  SEE(cudaArrayGetPlane(nullptr, frame, 0));
  SEE(cudaArrayGetPlane(&chroma, nullptr, 0));
  SEE(cudaArrayGetPlane(&chroma, countingArray<int>({4, 4, 0}), 0));
  NEED(cudaArrayGetPlane(&chroma, frame, 1));
  Bytes data = Random().bytes(48), back(48);
  upload(luma, data.data());
  upload(chroma, &data[32]);
  SEE(download(luma) == Bytes(&data[0], &data[32]));
  SEE(download(chroma) == Bytes(data.begin() + 32, data.end()));
  SEE(cudaMemcpy2DFromArray(back.data(), 8, frame, 0, 0, 8, 4, cudaMemcpyDeviceToHost));
  SEE(cudaFreeArray(luma));
  SEE(cudaFreeArray(frame));
}

static CUresult map(CUarrayMapInfo request) { return cuMemMapArrayAsync(&request, 1, nullptr); }

SCENARIO(deferredMapping) {
  cudaArray_t first = nullptr, second = nullptr, plain = countingArray<float>({16, 16, 0}),
              level = nullptr;
  cudaMipmappedArray_t mipmap = nullptr;
  NEED(cudaMallocArray(&first, &floats, 16, 16, deferred));
  NEED(cudaMallocArray(&second, &floats, 16, 16, deferred));
  NEED(cudaMallocMipmappedArray(&mipmap, &floats, {32, 32, 0}, 3, deferred));
  auto *driverMipmap = reinterpret_cast<CUmipmappedArray>(mipmap);
  SEE(attribute(CU_DEVICE_ATTRIBUTE_DEFERRED_MAPPING_CUDA_ARRAY_SUPPORTED));

  cudaArrayMemoryRequirements needs{};
  CUDA_ARRAY_MEMORY_REQUIREMENTS same{};
  SEE(cudaArrayGetMemoryRequirements(&needs, first, 0));
  SEE(cuArrayGetMemoryRequirements(&same, driverHandle(first), 0));
  SEE(needs.size >= 1024 && needs.size % needs.alignment == 0 && same.size == needs.size);
  SEE(needs.alignment);
  SEE(cudaMipmappedArrayGetMemoryRequirements(&needs, mipmap, 0));
  SEE(cuMipmappedArrayGetMemoryRequirements(&same, driverMipmap, 0));
  SEE(needs.size >= 4096 + 1024 + 256 && same.size == needs.size);
  SEE(cudaArrayGetMemoryRequirements(&needs, plain, 0));
  SEE(cudaArrayGetMemoryRequirements(&needs, nullptr, 0));
  SEE(cudaArrayGetMemoryRequirements(nullptr, first, 0));
  SEE(cudaMipmappedArrayGetMemoryRequirements(&needs, countingMipmap({4, 0, 0}, 2), 0));

  CUarrayMapInfo request = mappingOf(first);
  SEE(map(WITH(request, it.resource.array = driverHandle(plain))));
  SEE(map(WITH(request, it.resource.array = nullptr)));
  SEE(map(WITH(request, it.resourceType = CU_RESOURCE_TYPE_LINEAR)));
  SEE(map(WITH(request, it.memHandle.memHandle = newPool(0))));
  SEE(map(WITH(request, it.memOperationType = {})));
  SEE(map(WITH(request, it.deviceBitMask = 0)));
  SEE(map(WITH(request, it.deviceBitMask = 3)));
  SEE(map(WITH(request, it.flags = 1)));
  SEE(map(WITH(request, it.offset = 512)));
  SEE(map(WITH(request, it.offset = 2 << 20)));
  SEE(cuMemMapArrayAsync(&request, 0, nullptr));
  SEE(cuMemMapArrayAsync(nullptr, 1, nullptr));

  // Two arrays on the same memory show the same data.
  SEE(map(request));
  SEE(map(WITH(request, it.resource.array = driverHandle(second))));
  SEE(map(WITH(request, it.resourceType = CU_RESOURCE_TYPE_MIPMAPPED_ARRAY,
               it.resource.mipmap = driverMipmap, it.offset = 1 << 20)));
  Bytes data = Random().bytes(1024), other = download(plain);
  upload(first, data.data());
  NEED(cudaGetMipmappedArrayLevel(&level, mipmap, 1));
  upload(level, other.data());
  SEE(download(second) == data);
  SEE(download(level) == other);
  SEE(map(WITH(request, it.memOperationType = CU_MEM_OPERATION_TYPE_UNMAP)));
  SEE(map(WITH(request, it.memOperationType = CU_MEM_OPERATION_TYPE_UNMAP,
               it.memHandle.memHandle = 0)));
  SEE(map(WITH(request, it.offset = 1 << 19)));
  upload(first, other.data());
  SEE(map(request));
  SEE(download(first) == data);
  SEE(cudaFreeArray(first));
  SEE(download(second) == data);
  SEE(cudaFreeArray(second));
  SEE(cudaFreeMipmappedArray(mipmap));
  SEE(cuMemRelease(request.memHandle.memHandle));
}
