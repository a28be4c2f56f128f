// Each member of cudaDeviceProp agrees with its attribute. An array is checked by its last element.
// RUN: %compile -std=c++17 %s -lcuda -o %t && %run %t | diff -u %S/properties.expected -
#include "../Inputs/scenario.h"

#define SAME(member, name) compare(#member, p.member, attribute(CU_DEVICE_ATTRIBUTE_##name))

SCENARIO(properties) {
  cudaDeviceProp p{};
  int agreeing = 0;
  auto compare = [&agreeing](const char *name, long long property, int value) {
    if (property == value)
      ++agreeing;
    else
      std::printf("  %s is %lld, but its attribute is %d\n", name, property, value);
  };
  NEED(cudaGetDeviceProperties(&p, 0));
  SAME(regsPerBlock, MAX_REGISTERS_PER_BLOCK);
  SAME(warpSize, WARP_SIZE);
  SAME(maxThreadsPerBlock, MAX_THREADS_PER_BLOCK);
  SAME(clockRate, CLOCK_RATE);
  SAME(major, COMPUTE_CAPABILITY_MAJOR);
  SAME(minor, COMPUTE_CAPABILITY_MINOR);
  SAME(deviceOverlap, GPU_OVERLAP);
  SAME(multiProcessorCount, MULTIPROCESSOR_COUNT);
  SAME(kernelExecTimeoutEnabled, KERNEL_EXEC_TIMEOUT);
  SAME(integrated, INTEGRATED);
  SAME(canMapHostMemory, CAN_MAP_HOST_MEMORY);
  SAME(computeMode, COMPUTE_MODE);
  SAME(concurrentKernels, CONCURRENT_KERNELS);
  SAME(ECCEnabled, ECC_ENABLED);
  SAME(pciBusID, PCI_BUS_ID);
  SAME(pciDeviceID, PCI_DEVICE_ID);
  SAME(pciDomainID, PCI_DOMAIN_ID);
  SAME(asyncEngineCount, ASYNC_ENGINE_COUNT);
  SAME(unifiedAddressing, UNIFIED_ADDRESSING);
  SAME(memoryClockRate, MEMORY_CLOCK_RATE);
  SAME(memoryBusWidth, GLOBAL_MEMORY_BUS_WIDTH);
  SAME(l2CacheSize, L2_CACHE_SIZE);
  SAME(maxThreadsPerMultiProcessor, MAX_THREADS_PER_MULTIPROCESSOR);
  SAME(streamPrioritiesSupported, STREAM_PRIORITIES_SUPPORTED);
  SAME(globalL1CacheSupported, GLOBAL_L1_CACHE_SUPPORTED);
  SAME(localL1CacheSupported, LOCAL_L1_CACHE_SUPPORTED);
  SAME(regsPerMultiprocessor, MAX_REGISTERS_PER_MULTIPROCESSOR);
  SAME(managedMemory, MANAGED_MEMORY);
  SAME(multiGpuBoardGroupID, MULTI_GPU_BOARD_GROUP_ID);
  SAME(singleToDoublePrecisionPerfRatio, SINGLE_TO_DOUBLE_PRECISION_PERF_RATIO);
  SAME(concurrentManagedAccess, CONCURRENT_MANAGED_ACCESS);
  SAME(cooperativeLaunch, COOPERATIVE_LAUNCH);
  SAME(cooperativeMultiDeviceLaunch, COOPERATIVE_MULTI_DEVICE_LAUNCH);
  SAME(maxBlocksPerMultiProcessor, MAX_BLOCKS_PER_MULTIPROCESSOR);
  SAME(hostRegisterSupported, HOST_REGISTER_SUPPORTED);
  SAME(memoryPoolsSupported, MEMORY_POOLS_SUPPORTED);
  SAME(ipcEventSupported, IPC_EVENT_SUPPORTED);
  SAME(sharedMemPerBlock, MAX_SHARED_MEMORY_PER_BLOCK);
  SAME(sharedMemPerBlockOptin, MAX_SHARED_MEMORY_PER_BLOCK_OPTIN);
  SAME(sharedMemPerMultiprocessor, MAX_SHARED_MEMORY_PER_MULTIPROCESSOR);
  SAME(memPitch, MAX_PITCH);
  SAME(totalConstMem, TOTAL_CONSTANT_MEMORY);
  SAME(textureAlignment, TEXTURE_ALIGNMENT);
  SAME(texturePitchAlignment, TEXTURE_PITCH_ALIGNMENT);
  SAME(surfaceAlignment, SURFACE_ALIGNMENT);
  SAME(tccDriver, TCC_DRIVER);
  SAME(persistingL2CacheMaxSize, MAX_PERSISTING_L2_CACHE_SIZE);
  SAME(isMultiGpuBoard, MULTI_GPU_BOARD);
  SAME(hostNativeAtomicSupported, HOST_NATIVE_ATOMIC_SUPPORTED);
  SAME(pageableMemoryAccess, PAGEABLE_MEMORY_ACCESS);
  SAME(computePreemptionSupported, COMPUTE_PREEMPTION_SUPPORTED);
  SAME(canUseHostPointerForRegisteredMem, CAN_USE_HOST_POINTER_FOR_REGISTERED_MEM);
  SAME(pageableMemoryAccessUsesHostPageTables, PAGEABLE_MEMORY_ACCESS_USES_HOST_PAGE_TABLES);
  SAME(directManagedMemAccessFromHost, DIRECT_MANAGED_MEM_ACCESS_FROM_HOST);
  SAME(accessPolicyMaxWindowSize, MAX_ACCESS_POLICY_WINDOW_SIZE);
  SAME(reservedSharedMemPerBlock, RESERVED_SHARED_MEMORY_PER_BLOCK);
  SAME(sparseCudaArraySupported, SPARSE_CUDA_ARRAY_SUPPORTED);
  SAME(hostRegisterReadOnlySupported, READ_ONLY_HOST_REGISTER_SUPPORTED);
  SAME(timelineSemaphoreInteropSupported, TIMELINE_SEMAPHORE_INTEROP_SUPPORTED);
  SAME(gpuDirectRDMASupported, GPU_DIRECT_RDMA_SUPPORTED);
  SAME(gpuDirectRDMAFlushWritesOptions, GPU_DIRECT_RDMA_FLUSH_WRITES_OPTIONS);
  SAME(gpuDirectRDMAWritesOrdering, GPU_DIRECT_RDMA_WRITES_ORDERING);
  SAME(memoryPoolSupportedHandleTypes, MEMPOOL_SUPPORTED_HANDLE_TYPES);
  SAME(deferredMappingCudaArraySupported, DEFERRED_MAPPING_CUDA_ARRAY_SUPPORTED);
  SAME(clusterLaunch, CLUSTER_LAUNCH);
  SAME(unifiedFunctionPointers, UNIFIED_FUNCTION_POINTERS);
  SAME(maxTexture1D, MAXIMUM_TEXTURE1D_WIDTH);
  SAME(maxTexture1DMipmap, MAXIMUM_TEXTURE1D_MIPMAPPED_WIDTH);
  SAME(maxTexture1DLinear, MAXIMUM_TEXTURE1D_LINEAR_WIDTH);
  SAME(maxTextureCubemap, MAXIMUM_TEXTURECUBEMAP_WIDTH);
  SAME(maxSurface1D, MAXIMUM_SURFACE1D_WIDTH);
  SAME(maxSurfaceCubemap, MAXIMUM_SURFACECUBEMAP_WIDTH);
  SAME(maxThreadsDim[2], MAX_BLOCK_DIM_Z);
  SAME(maxGridSize[2], MAX_GRID_DIM_Z);
  SAME(maxTexture2D[1], MAXIMUM_TEXTURE2D_HEIGHT);
  SAME(maxTexture2DMipmap[1], MAXIMUM_TEXTURE2D_MIPMAPPED_HEIGHT);
  SAME(maxTexture2DLinear[2], MAXIMUM_TEXTURE2D_LINEAR_PITCH);
  SAME(maxTexture2DGather[1], MAXIMUM_TEXTURE2D_GATHER_HEIGHT);
  SAME(maxTexture3D[2], MAXIMUM_TEXTURE3D_DEPTH);
  SAME(maxTexture3DAlt[2], MAXIMUM_TEXTURE3D_DEPTH_ALTERNATE);
  SAME(maxTexture1DLayered[1], MAXIMUM_TEXTURE1D_LAYERED_LAYERS);
  SAME(maxTexture2DLayered[2], MAXIMUM_TEXTURE2D_LAYERED_LAYERS);
  SAME(maxTextureCubemapLayered[1], MAXIMUM_TEXTURECUBEMAP_LAYERED_LAYERS);
  SAME(maxSurface2D[1], MAXIMUM_SURFACE2D_HEIGHT);
  SAME(maxSurface3D[2], MAXIMUM_SURFACE3D_DEPTH);
  SAME(maxSurface1DLayered[1], MAXIMUM_SURFACE1D_LAYERED_LAYERS);
  SAME(maxSurface2DLayered[2], MAXIMUM_SURFACE2D_LAYERED_LAYERS);
  SAME(maxSurfaceCubemapLayered[1], MAXIMUM_SURFACECUBEMAP_LAYERED_LAYERS);
  SEE(agreeing);
}

SCENARIO(textureLimits) {
  NEED(cuInit(0));
  for (int which = 1; which < CU_DEVICE_ATTRIBUTE_MAX; ++which)
    if (which == 14 || (which >= 21 && which <= 30) ||
        (which >= 42 && which <= 49 && which != 44) || (which >= 51 && which <= 74) || which == 77)
      std::printf("  %d: %d\n", which, attribute(CUdevice_attribute(which)));
}

SCENARIO(contextLimits) {
  size_t value = 7;
  usePrimary();
  SEE(cuCtxGetLimit(&value, CU_LIMIT_CIG_ENABLED));
  SEE(value);
  SEE(cuCtxSetLimit(CU_LIMIT_CIG_ENABLED, 1));
  SEE(cuCtxGetLimit(&value, CU_LIMIT_CIG_SHMEM_FALLBACK_ENABLED));
  SEE(cuCtxSetLimit(CU_LIMIT_CIG_SHMEM_FALLBACK_ENABLED, 1));
  SEE(cuCtxGetLimit(&value, CU_LIMIT_SHMEM_SIZE));
  SEE(int(value) == attribute(CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN));
  SEE(cuCtxSetLimit(CU_LIMIT_SHMEM_SIZE, 1024));
}
