// What the tests of arrays, textures and surfaces share.
#pragma once

#include "../../Inputs/scenario.h"

#include <algorithm>
#include <numeric>
#include <utility>

using Bytes = std::vector<unsigned char>;

/// The same numbers on every machine.
struct Random {
  unsigned long long state = 1;

  unsigned next() {
    state = state * 6364136223846793005ULL + 1442695040888963407ULL;
    return state >> 32;
  }
  float between(float low, float high) {
    return low + (high - low) * (float(next() >> 8) * 0x1p-24F);
  }
  Bytes bytes(size_t count) {
    Bytes all(count);
    for (unsigned char &byte : all)
      byte = next() >> 24;
    return all;
  }
};

template <class T> unsigned checksum(const std::vector<T> &values) {
  const auto *bytes = reinterpret_cast<const unsigned char *>(values.data());
  return std::accumulate(bytes, bytes + values.size() * sizeof(T), 2166136261U,
                         [](unsigned sum, unsigned char byte) { return (sum ^ byte) * 16777619; });
}

inline CUarray driverHandle(cudaArray_t array) { return reinterpret_cast<CUarray>(array); }
inline cudaArray_t runtimeHandle(CUarray array) { return reinterpret_cast<cudaArray_t>(array); }

inline cudaExtent extentOf(cudaArray_t array) {
  cudaExtent extent{};
  NEED(cudaArrayGetInfo(nullptr, &extent, nullptr, array));
  return {extent.width, std::max<size_t>(extent.height, 1), std::max<size_t>(extent.depth, 1)};
}

inline size_t elementSize(cudaArray_t array) {
  cudaChannelFormatDesc format{};
  NEED(cudaGetChannelDesc(&format, array));
  return (format.x + format.y + format.z + format.w) / 8;
}

inline size_t sizeOf(cudaArray_t array) {
  cudaExtent extent = extentOf(array);
  return extent.width * extent.height * extent.depth * elementSize(array);
}

inline void upload(cudaArray_t array, const void *data) {
  cudaMemcpy3DParms copy{};
  copy.extent = extentOf(array);
  copy.srcPtr = {const_cast<void *>(data), copy.extent.width * elementSize(array), 0,
                 copy.extent.height};
  copy.dstArray = array;
  copy.kind = cudaMemcpyHostToDevice;
  NEED(cudaMemcpy3D(&copy));
}

inline Bytes download(cudaArray_t array) {
  Bytes data(sizeOf(array));
  cudaMemcpy3DParms copy{};
  copy.extent = extentOf(array);
  copy.dstPtr = {data.data(), copy.extent.width * elementSize(array), 0, copy.extent.height};
  copy.srcArray = array;
  copy.kind = cudaMemcpyDeviceToHost;
  NEED(cudaMemcpy3D(&copy));
  return data;
}

/// An array whose components count up from `first`.
template <class T, class Component = T>
cudaArray_t countingArray(cudaExtent extent, unsigned flags = 0, Component first = 1) {
  cudaArray_t array = nullptr;
  cudaChannelFormatDesc format = cudaCreateChannelDesc<T>();
  NEED(cudaMalloc3DArray(&array, &format, extent, flags));
  std::vector<Component> data(sizeOf(array) / sizeof(Component));
  std::iota(data.begin(), data.end(), first);
  upload(array, data.data());
  return array;
}

/// A chain of float levels, where level n counts up from 1000 n.
inline cudaMipmappedArray_t countingMipmap(cudaExtent extent, unsigned levels, unsigned flags = 0) {
  cudaMipmappedArray_t mipmap = nullptr;
  cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  NEED(cudaMallocMipmappedArray(&mipmap, &format, extent, levels, flags));
  for (unsigned index = 0; index < levels; ++index) {
    cudaArray_t level = nullptr;
    NEED(cudaGetMipmappedArrayLevel(&level, mipmap, index));
    std::vector<float> data(sizeOf(level) / sizeof(float));
    std::iota(data.begin(), data.end(), float(1000 * index));
    upload(level, data.data());
  }
  return mipmap;
}

inline CUmemGenericAllocationHandle newPool(unsigned short usage) {
  CUmemAllocationProp properties{};
  properties.type = CU_MEM_ALLOCATION_TYPE_PINNED;
  properties.location.type = CU_MEM_LOCATION_TYPE_DEVICE;
  properties.allocFlags.usage = usage;
  CUmemGenericAllocationHandle pool = 0;
  NEED(cuMemCreate(&pool, 2 << 20, &properties, 0));
  return pool;
}

/// A request to map `array` at the start of a new pool.
inline CUarrayMapInfo mappingOf(cudaArray_t array) {
  CUarrayMapInfo request{};
  request.resource.array = driverHandle(array);
  request.memOperationType = CU_MEM_OPERATION_TYPE_MAP;
  request.memHandle.memHandle = newPool(CU_MEM_CREATE_USAGE_TILE_POOL);
  request.deviceBitMask = 1;
  return request;
}

inline cudaResourceDesc resourceOf(cudaArray_t array) {
  cudaResourceDesc resource{};
  resource.res.array.array = array;
  return resource;
}

inline cudaResourceDesc resourceOf(cudaMipmappedArray_t mipmap) {
  cudaResourceDesc resource{};
  resource.resType = cudaResourceTypeMipmappedArray;
  resource.res.mipmap.mipmap = mipmap;
  return resource;
}

inline cudaTextureObject_t newTexture(const cudaResourceDesc &resource,
                                      const cudaTextureDesc &sampler = {}) {
  cudaTextureObject_t texture = 0;
  NEED(cudaCreateTextureObject(&texture, &resource, &sampler, nullptr));
  return texture;
}

inline cudaSurfaceObject_t newSurface(cudaArray_t array) {
  cudaSurfaceObject_t surface = 0;
  cudaResourceDesc resource = resourceOf(array);
  NEED(cudaCreateSurfaceObject(&surface, &resource));
  return surface;
}

/// A list of numbers, for SEE.
template <class... Numbers> const char *list(Numbers... numbers) {
  static std::string text;
  text.clear();
  for (double number : {double(numbers)...}) {
    char digits[32];
    std::snprintf(digits, sizeof digits, text.empty() ? "%.10g" : " %.10g", number);
    text += digits;
  }
  return text.c_str();
}

/// A copy of `value` after `change`, which is a statement about `it`.
#define WITH(value, ...)                                                                           \
  [&] {                                                                                            \
    auto it = value;                                                                               \
    __VA_ARGS__;                                                                                   \
    return it;                                                                                     \
  }()
