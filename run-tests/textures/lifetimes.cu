// What NVIDIA's driver leaves undefined or does otherwise: ended handles, slots that are used
// again, memory that moves under an object, and what Redscale refuses.
// RUN: %compile -std=c++17 %s -lcuda -o %t && %run %t | FileCheck %s
#include "../Inputs/gate.h"
#include "Inputs/arrays.h"

__global__ void sample(cudaTextureObject_t texture, float *result) {
  *result = tex1D<float>(texture, 0);
}

constexpr cudaChannelFormatDesc floats{32, 0, 0, 0, cudaChannelFormatKindFloat};

// CHECK-LABEL: endedHandles
SCENARIO(endedHandles) {
  cudaMipmappedArray_t mipmap = countingMipmap({4, 0, 0}, 2);
  cudaArray_t array = countingArray<int>({4, 0, 0}), level = nullptr;
  NEED(cudaGetMipmappedArrayLevel(&level, mipmap, 1));
  NEED(cudaFreeMipmappedArray(mipmap));
  SEE(cudaFreeMipmappedArray(mipmap)); // CHECK-NEXT: cudaErrorInvalidResourceHandle
  SEE(cudaArrayGetInfo(nullptr, nullptr, nullptr, level)); // CHECK-NEXT: InvalidResourceHandle
  NEED(cudaDeviceReset());
  SEE(cudaFreeArray(array)); // CHECK-NEXT: cudaErrorContextIsDestroyed
}

// CHECK-LABEL: destroyedWhileInUse
SCENARIO(destroyedWhileInUse) {
  cudaResourceDesc first = resourceOf(countingArray<float>({1, 0, 0}, 0, 7.F));
  cudaResourceDesc other = resourceOf(countingArray<float>({1, 0, 0}, 0, 9.F));
  float *results = pinnedArray<float>(2);
  cudaStream_t stream = newStream();
  cudaTextureObject_t texture = newTexture(first);
  Gate gate;
  gate.hold(stream);
  sample<<<1, 1, 0, stream>>>(texture, results);
  for (int count = 0; count < 600; ++count)
    NEED(cudaDestroyTextureObject(std::exchange(texture, newTexture(other))));
  sample<<<1, 1, 0, stream>>>(texture, results + 1);
  gate.open();
  NEED(cudaStreamSynchronize(stream));
  SEE(list(results[0], results[1])); // CHECK-NEXT: : 7 9
}

// CHECK-LABEL: mappedAfterTheObject
SCENARIO(mappedAfterTheObject) {
  cudaArray_t array = nullptr;
  NEED(cudaMallocArray(&array, &floats, 1, 0, cudaArrayDeferredMapping));
  cudaTextureObject_t texture = newTexture(resourceOf(array));
  float *results = pinnedArray<float>(2), value = 5;
  SEE(cudaMemcpyToArray(array, 0, 0, &value, 4, cudaMemcpyDefault)); // CHECK-NEXT: InvalidValue
  sample<<<1, 1>>>(texture, results);
  CUarrayMapInfo request = mappingOf(array);
  NEED(cuMemMapArrayAsync(&request, 1, nullptr));
  upload(array, &value);
  sample<<<1, 1>>>(texture, results + 1);
  NEED(cudaDeviceSynchronize());
  SEE(list(results[0], results[1])); // CHECK-NEXT: : 0 5
}

// CHECK-LABEL: refusals
SCENARIO(refusals) {
  cudaArray_t array = nullptr;
  SEE(cudaMallocArray(&array, &floats, 4, 4, cudaArraySparse)); // CHECK-NEXT: NotSupported
  SEE(cudaMallocArray(&array, &floats, size_t(1) << 32 | 4));   // CHECK-NEXT: InvalidValue
  auto bc7 = cudaCreateChannelDesc<cudaChannelFormatKindUnsignedBlockCompressed7>();
  NEED(cudaMallocArray(&array, &bc7, 4, 4));
  cudaResourceDesc resource = resourceOf(array);
  cudaTextureDesc sampler{{}, cudaFilterModePoint, cudaReadModeNormalizedFloat};
  cudaTextureObject_t texture = 0;
  SEE(cudaCreateTextureObject(&texture, &resource, &sampler, nullptr)); // CHECK-NEXT: NotSupported
}
