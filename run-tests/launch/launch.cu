// Launch configurations that are refused, and every way of passing arguments.
// RUN: %compile -std=c++17 %s -lcuda -o %t && %run %t | diff -u %S/launch.expected -
// RUN: %compile --cuda-api=13.0 -w -std=c++17 %s -lcuda -o %t.13
// RUN: %run %t.13 configurations | diff -u %S/launch-13.expected -
#include "../Inputs/scenario.h"

struct Pair {
  char tag;
  double scale;
};

__global__ void nothing() {}
__global__ void __launch_bounds__(64) bounded() {}
__global__ void combine(int *out, char small, Pair pair, long long big) {
  *out = small + pair.tag + int(pair.scale) + int(big >> 32) + int(gridDim.y * blockDim.z);
}
__global__ void useShared(int *out, int last) {
  __shared__ int fixed[256];
  extern __shared__ int dynamic[];
  fixed[threadIdx.x] = 3;
  dynamic[last] = 4;
  __syncthreads();
  *out = fixed[blockIdx.x] + dynamic[last + threadIdx.x];
}

template <class Kernel> CUfunction functionOf(Kernel *kernel) {
  CUfunction function = nullptr;
  NEED(cudaGetFuncBySymbol(&function, reinterpret_cast<const void *>(kernel)));
  return function;
}

static cudaError_t launch(void (*kernel)(), dim3 grid, dim3 block, size_t shared = 0) {
  kernel<<<grid, block, shared>>>();
  return cudaGetLastError();
}

static CUresult launchRaw(void (*kernel)(), dim3 grid, dim3 block, unsigned shared = 0) {
  return cuLaunchKernel(functionOf(kernel), grid.x, grid.y, grid.z, block.x, block.y, block.z,
                        shared, nullptr, nullptr, nullptr);
}

static void notAKernel() {}

SCENARIO(configurations) {
  SEE(launch(nothing, 0, 1));
  SEE(launch(nothing, 1, 0));
  SEE(launch(nothing, 1, 1025));
  SEE(launch(nothing, 1, {32, 33}));
  SEE(launch(nothing, 1, {1, 1, 65}));
  SEE(launch(nothing, {1, 65536}, 1));
  SEE(launch(nothing, 1U << 31, 1));
  SEE(launch(nothing, 1, 1, 49153));
  SEE(launch(bounded, 1, 65));
  SEE(launch(bounded, 1, 64));
  SEE(launch(nothing, {2, 3, 4}, {4, 4, 64}, 49152));
  SEE(launchRaw(nothing, 0, 1));
  SEE(launchRaw(nothing, 1, 1025));
  SEE(launchRaw(nothing, 1, 1, 49153));
  SEE(launchRaw(bounded, 1, 65));
  SEE(cudaLaunchKernel(static_cast<const void *>(nullptr), 1, 1, nullptr, 0, nullptr));
  SEE(cudaLaunchKernel(notAKernel, 1, 1, nullptr));
  SEE(cuLaunchKernel(nullptr, 1, 1, 1, 1, 1, 1, 0, nullptr, nullptr, nullptr));
  SEE(cudaDeviceSynchronize());
}

SCENARIO(arguments) {
  struct {
    int *out = deviceArray<int>(1);
    char small = 1;
    Pair pair{20, 300};
    long long big = 4000LL << 32;
  } packed;
  void *args[] = {&packed.out, &packed.small, &packed.pair, &packed.big};
  size_t bytes = sizeof packed;
  void *extra[] = {CU_LAUNCH_PARAM_BUFFER_SIZE, &bytes, CU_LAUNCH_PARAM_BUFFER_POINTER, &packed,
                   CU_LAUNCH_PARAM_END};
  CUfunction function = functionOf(combine);
  SEE(cudaLaunchKernel(combine, {1, 2}, {1, 1, 3}, args));
  SEE(fetch(packed.out));
  SEE(cuLaunchKernel(function, 1, 3, 1, 1, 1, 3, 0, nullptr, args, nullptr));
  SEE(fetch(packed.out));
  SEE(cuLaunchKernel(function, 1, 4, 1, 1, 1, 3, 0, nullptr, nullptr, extra));
  SEE(fetch(packed.out));
  SEE(cuLaunchCooperativeKernel(function, 1, 5, 1, 1, 1, 3, 0, nullptr, args));
  SEE(fetch(packed.out));
  SEE(cuLaunchKernel(function, 1, 1, 1, 1, 1, 1, 0, nullptr, args, extra));
  SEE(cuLaunchKernel(function, 1, 1, 1, 1, 1, 1, 0, nullptr, nullptr, nullptr));
  SEE(cuLaunchCooperativeKernel(function, 100000, 1, 1, 1, 1, 1, 0, nullptr, args));

  cudaLaunchAttribute attribute{};
  attribute.id = cudaLaunchAttributeCooperative;
  attribute.val.cooperative = 1;
  cudaLaunchConfig_t config{{1, 6}, {1, 1, 3}, 0, nullptr, &attribute, 1};
  SEE(cudaLaunchKernelEx(&config, combine, packed.out, 1, packed.pair, packed.big));
  SEE(fetch(packed.out));
  config.gridDim.x = 100000;
  SEE(cudaLaunchKernelExC(&config, reinterpret_cast<const void *>(combine), args));
  CUlaunchAttribute raw{};
  raw.id = CU_LAUNCH_ATTRIBUTE_PRIORITY;
  CUlaunchConfig rawConfig{1, 7, 1, 1, 1, 3, 0, nullptr, &raw, 1};
  SEE(cuLaunchKernelEx(&rawConfig, function, args, nullptr));
  SEE(fetch(packed.out));
  raw.id = bogus<CUlaunchAttributeID>();
  SEE(cuLaunchKernelEx(&rawConfig, function, args, nullptr));
}

SCENARIO(sharedMemory) {
  int *out = deviceArray<int>(1), most = 0;
  int optIn = attribute(CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN);
  constexpr auto limit = cudaFuncAttributeMaxDynamicSharedMemorySize;
  cudaFuncAttributes attributes{};
  SEE(cudaFuncGetAttributes(&attributes, useShared));
  SEE(attributes.sharedSizeBytes);
  SEE(attributes.maxDynamicSharedSizeBytes);
  useShared<<<1, 1, 60000>>>(out, 14999);
  SEE(cudaGetLastError());
  SEE(cudaFuncSetAttribute(useShared, limit, optIn));
  SEE(cudaFuncSetAttribute(useShared, limit, -1));
  SEE(cudaFuncSetAttribute(useShared, limit, 60000));
  cudaGetLastError();
  useShared<<<1, 1, 60000>>>(out, 14999);
  SEE(cudaGetLastError());
  SEE(fetch(out));
  SEE(cuFuncGetAttribute(&most, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES,
                         functionOf(useShared)));
  SEE(most);
}

SCENARIO(functions) {
  cudaFuncAttributes attributes{};
  const char *name = nullptr;
  size_t offset = 0, size = 0;
  int value = 0;
  CUfunction function = functionOf(combine);
  SEE(cudaFuncGetAttributes(&attributes, bounded));
  SEE(attributes.maxThreadsPerBlock);
  SEE(attributes.numRegs >= 0 && attributes.ptxVersion == 86);
  SEE(attributes.preferredShmemCarveout);
  SEE(cudaFuncGetAttributes(&attributes, notAKernel));
  SEE(cudaFuncGetName(&name, combine));
  SEE(name);
  SEE(cudaFuncGetParamInfo(reinterpret_cast<const void *>(combine), 2, &offset, &size));
  SEE(offset * 100 + size);
  SEE(cuFuncGetParamInfo(function, 1, &offset, nullptr));
  SEE(offset);
  SEE(cuFuncGetParamInfo(function, 4, &offset, &size));
  SEE(cuFuncSetAttribute(function, CU_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT, 101));
  SEE(cuFuncSetAttribute(function, CU_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT, 50));
  SEE(cuFuncGetAttribute(&value, CU_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT, function));
  SEE(value);
  SEE(cuFuncSetAttribute(function, CU_FUNC_ATTRIBUTE_NUM_REGS, 8));
  SEE(cuFuncGetAttribute(&value, bogus<CUfunction_attribute>(), function));
  SEE(cuFuncSetCacheConfig(function, CU_FUNC_CACHE_PREFER_L1));
  SEE(cudaFuncSetCacheConfig(combine, cudaFuncCachePreferShared));
  SEE(cudaFuncSetCacheConfig(combine, bogus<cudaFuncCache>()));
  SEE(cuFuncSetSharedMemConfig(function, CU_SHARED_MEM_CONFIG_FOUR_BYTE_BANK_SIZE));
  SEE(cudaFuncSetSharedMemConfig(combine, cudaSharedMemBankSizeEightByte));
  SEE(cudaFuncSetSharedMemConfig(combine, bogus<cudaSharedMemConfig>()));
}

SCENARIO(occupancy) {
  usePrimary();
  int threadsPerSm = attribute(CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR);
  int sms = attribute(CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT);
  int blocks = -1, same = -2, threads = 0;
  size_t shared = 0;
  CUfunction function = functionOf(nothing);
  SEE(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, nothing, 256, 0));
  SEE(blocks * 256 == threadsPerSm);
  SEE(cuOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, function, 32, 0));
  SEE(blocks == attribute(CU_DEVICE_ATTRIBUTE_MAX_BLOCKS_PER_MULTIPROCESSOR));
  SEE(cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(&blocks, nothing, 64, 40000, 0));
  SEE(cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(&same, function, 64, 40000, 0));
  SEE(blocks == same && blocks > 0 && blocks < 8);
  SEE(cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(&same, function, 64, 0, 8));
  SEE(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, nothing, 0, 0));
  SEE(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, nothing, 2048, 0));
  SEE(blocks);
  SEE(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, nothing, 64, 60000));
  SEE(blocks);
  SEE(cudaOccupancyMaxPotentialBlockSize(&blocks, &threads, nothing));
  SEE(threads);
  SEE(blocks * threads == sms * threadsPerSm);
  SEE(cudaOccupancyMaxPotentialBlockSize(&blocks, &threads, bounded));
  SEE(threads);
  SEE(cuOccupancyMaxPotentialBlockSize(&blocks, &threads, function, nullptr, 0, 300));
  SEE(threads);
  auto grows = [](int size) -> size_t { return size > 128 ? 1 << 20 : 0; };
  SEE(cuOccupancyMaxPotentialBlockSizeWithFlags(&blocks, &threads, function, grows, 0, 0, 0));
  SEE(threads);
  SEE(cudaOccupancyAvailableDynamicSMemPerBlock(&shared, nothing, 8, 128));
  NEED(cuOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, function, 128, shared));
  SEE(blocks >= 7 && shared > 4096);
  SEE(cuOccupancyAvailableDynamicSMemPerBlock(&shared, function, 1, 128));
  SEE(shared);
  SEE(cuOccupancyAvailableDynamicSMemPerBlock(&shared, function, 100, 1024));
}
