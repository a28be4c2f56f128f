// CUDA 13's parameter counts, modes of launching and copying, and atomics that reach the host.
// RUN: %compile --cuda-api=13.2 -fatbin -DKERNELS_ONLY %s -o %t.fatbin
// RUN: %compile --cuda-api=13.2 -std=c++17 %s -lcuda -o %t
// RUN: env IMAGE=%t.fatbin %run %t | FileCheck %s
struct Pair {
  int first, second;
};
extern "C" __global__ void none() {}
extern "C" __global__ void three(int *sum, Pair pair, char last) {
  *sum = pair.first + pair.second + last;
}

#ifndef KERNELS_ONLY
#include "../Inputs/scenario.h"

// CHECK-LABEL: parameterCounts
SCENARIO(parameterCounts) {
  size_t count = 9;
  NEED(cudaFuncGetParamCount(reinterpret_cast<void *>(none), &count));
  SEE(count); // CHECK-NEXT: : 0{{$}}
  CUfunction function = nullptr;
  NEED(cudaGetFuncBySymbol(&function, reinterpret_cast<void *>(three)));
  NEED(cuFuncGetParamCount(function, &count));
  SEE(count); // CHECK-NEXT: : 3{{$}}

  CUlibrary library = nullptr;
  CUkernel kernel = nullptr;
  NEED(cuLibraryLoadFromFile(&library, std::getenv("IMAGE"), nullptr, nullptr, 0, nullptr, nullptr,
                             0));
  for (const char *name : {"none", "three"}) {
    NEED(cuLibraryGetKernel(&kernel, library, name));
    NEED(cuKernelGetParamCount(kernel, &count));
    SEE(count);
  }
  // CHECK-NEXT: : 0{{$}}
  // CHECK-NEXT: : 3{{$}}
  SEE(cuFuncGetParamCount(function, nullptr)); // CHECK-NEXT: : CUDA_ERROR_INVALID_VALUE
}

static void twice(void *cell) { *static_cast<int *>(cell) *= 2; }

// CHECK-LABEL: hostFunctionModes
SCENARIO(hostFunctionModes) {
  int *sum = pinnedArray<int>(1);
  cudaStream_t stream = newStream();
  three<<<1, 1, 0, stream>>>(sum, {1, 2}, 4);
  NEED(cudaLaunchHostFunc_v2(stream, twice, sum, cudaHostTaskSpinWait));
  NEED(cuLaunchHostFunc_v2(stream, twice, sum, CU_HOST_TASK_BLOCKING));
  SEE(cudaLaunchHostFunc_v2(stream, twice, sum, 2)); // CHECK-NEXT: : cudaErrorInvalidValue
  NEED(cudaStreamSynchronize(stream));
  SEE(*sum); // CHECK-NEXT: : 28{{$}}
}

__global__ void useLast(int *result, int words) {
  extern __shared__ volatile int room[];
  room[words - 1] = words;
  *result = room[words - 1];
}

// CHECK-LABEL: sharedMemoryModes
SCENARIO(sharedMemoryModes) {
  constexpr int words = 15000;
  int *result = pinnedArray<int>(1);
  cudaLaunchAttribute mode{};
  mode.id = cudaLaunchAttributeSharedMemoryMode;
  cudaLaunchConfig_t config{1, 1, words * sizeof(int), nullptr, &mode, 1};
  SEE(cudaLaunchKernelEx(&config, useLast, result, words)); // CHECK-NEXT: : cudaErrorInvalidValue
  mode.val.sharedMemoryMode = cudaSharedMemoryModeAllowNonPortable;
  NEED(cudaLaunchKernelEx(&config, useLast, result, words));
  NEED(cudaDeviceSynchronize());
  SEE(*result); // CHECK-NEXT: : 15000
  NEED(cudaFuncSetAttribute(useLast, cudaFuncAttributeMaxDynamicSharedMemorySize, 64 << 10));
  mode.val.sharedMemoryMode = cudaSharedMemoryModeRequirePortable;
  SEE(cudaLaunchKernelEx(&config, useLast, result, words)); // CHECK-NEXT: : cudaErrorInvalidValue
}

// CHECK-LABEL: copiesWithAttributes
SCENARIO(copiesWithAttributes) {
  int *host = pinnedArray<int>(4), *device = deviceArray<int>(4);
  for (int i = 0; i < 4; ++i)
    host[i] = 10 + i;
  cudaMemcpyAttributes attributes{};
  SEE(cudaMemcpyAsync(device, host, sizeof(int), &attributes, nullptr));
  // CHECK-NEXT: : cudaErrorInvalidValue
  attributes.srcAccessOrder = cudaMemcpySrcAccessOrderDuringApiCall;
  NEED(cudaMemcpyAsync(device, host, sizeof(int), &attributes, nullptr));
  NEED(cuMemcpyWithAttributesAsync(address(device + 1), address(host + 1), sizeof(int),
                                   reinterpret_cast<CUmemcpyAttributes *>(&attributes), nullptr));
  cudaMemcpy3DBatchOp box{};
  box.src.type = box.dst.type = cudaMemcpyOperandTypePointer;
  box.src.op.ptr.ptr = host + 2;
  box.dst.op.ptr.ptr = device + 2;
  box.extent = {sizeof(int), 1, 1};
  box.srcAccessOrder = attributes.srcAccessOrder;
  NEED(cudaMemcpy3DWithAttributesAsync(&box, 0, nullptr));
  box.src.op.ptr.ptr = host + 3;
  box.dst.op.ptr.ptr = device + 3;
  NEED(cuMemcpy3DWithAttributesAsync(reinterpret_cast<CUDA_MEMCPY3D_BATCH_OP *>(&box), 0, nullptr));
  // In that order of access, the source has been read by now.
  std::memset(host, 0, 4 * sizeof(int));
  for (int i = 0; i < 4; ++i)
    SEE(fetch(device + i) - i); // CHECK-COUNT-4: : 10{{$}}
}

__global__ void countUp(unsigned *count, int times) {
  for (int i = 0; i < times; ++i)
    atomicAdd_system(count, 1);
}

// A link has the atomic operations of PCI Express, and no others.
// CHECK-LABEL: hostAtomics
SCENARIO(hostAtomics) {
  cudaAtomicOperation asked[] = {cudaAtomicOperationIntegerAdd, cudaAtomicOperationFloatMax};
  unsigned capabilities[2] = {}, *count = pinnedArray<unsigned>(1), byHost = 0;
  NEED(cudaDeviceGetHostAtomicCapabilities(capabilities, asked, 2, 0));
  SEE(bool(capabilities[0] & cudaAtomicCapabilityScalar32)); // CHECK-NEXT: : yes
  SEE(capabilities[1]);                                      // CHECK-NEXT: : 0{{$}}
  countUp<<<4, 32>>>(count, 200);
  for (; cudaStreamQuery(nullptr) == cudaErrorNotReady; ++byHost)
    __atomic_fetch_add(count, 1, __ATOMIC_RELAXED);
  SEE(*count - byHost); // CHECK-NEXT: : 25600{{$}}
}
#endif
