// The part of HIP 6's ABI that we call, and the few HSA functions that have no equivalent in HIP.
// We declare HIP's part ourselves because the HIP packages come without headers.
#pragma once

#include "runtime/base/status.h"

#include <hsa/hsa.h>
#include <hsa/hsa_ext_amd.h>

#include <cstddef>
#include <cstdint>

namespace redscale::hip {

/// HIP numbers its errors as the CUDA driver does.
using Error = int;
using Stream = struct OpaqueStream *;
using Event = struct OpaqueEvent *;
using Module = struct OpaqueModule *;
using Function = struct OpaqueFunction *;
using PhysicalMemory = struct OpaquePhysicalMemory *;
using Pool = struct OpaquePool *;
using ExternalMemory = struct OpaqueExternalMemory *;

/// hipDeviceProp_tR0600. Its first part has the layout of CUDA 12's cudaDeviceProp.
struct DeviceProperties {
  cudaDeviceProp common;
  int reserved[32];
  char architecture[256];
  char unused[56];
};
static_assert(offsetof(DeviceProperties, architecture) == 1160 && sizeof(DeviceProperties) == 1472);

// HIP's versions of these structs have CUDA's layouts and values.
using AllocationProperties = CUmemAllocationProp;
using AccessDescription = CUmemAccessDesc;
using PoolProperties = CUmemPoolProps;
using ExternalDescription = CUDA_EXTERNAL_MEMORY_HANDLE_DESC;
using BufferDescription = CUDA_EXTERNAL_MEMORY_BUFFER_DESC;
static_assert(sizeof(AllocationProperties) == 32 && sizeof(AccessDescription) == 12 &&
              sizeof(PoolProperties) == 88);

/// What HIP keeps in a hipIpcMemHandle_t.
struct IpcMemory {
  hsa_amd_ipc_memory_t memory;
  size_t size, offset;
  int process;
  char unused[12];
};
static_assert(sizeof(IpcMemory) == 64);

inline constexpr int copyByAddress = 4;
inline constexpr int stackSizeLimit = 0, heapSizeLimit = 2;
inline constexpr size_t largestStackSize = (128 << 10) - 16;
inline constexpr int highPriority = -1, normalPriority = 0, lowPriority = 1;
inline constexpr unsigned nonBlockingStream = 1;
inline constexpr unsigned untimedEvent = 2;
inline constexpr unsigned portableMappedMemory = 3, coherentHostMemory = 0x40000000;
inline constexpr unsigned attachGlobally = 1;
inline constexpr int fileDescriptorHandle = 1;
inline constexpr unsigned lazyPeerAccess = 1;

#define REDSCALE_HIP_FUNCTIONS(X)                                                                  \
  X(hipInit, unsigned)                                                                             \
  X(hipGetDeviceCount, int *)                                                                      \
  X(hipGetDevicePropertiesR0600, DeviceProperties *, int)                                          \
  X(hipSetDevice, int)                                                                             \
  X(hipDeviceSynchronize)                                                                          \
  X(hipDeviceSetLimit, int, size_t)                                                                \
  X(hipStreamCreateWithPriority, Stream *, unsigned, int)                                          \
  X(hipExtStreamCreateWithCUMask, Stream *, uint32_t, const uint32_t *)                            \
  X(hipStreamSynchronize, Stream)                                                                  \
  X(hipStreamDestroy, Stream)                                                                      \
  X(hipStreamWaitEvent, Stream, Event, unsigned)                                                   \
  X(hipStreamWaitValue32, Stream, void *, uint32_t, unsigned, uint32_t)                            \
  X(hipStreamWaitValue64, Stream, void *, uint64_t, unsigned, uint64_t)                            \
  X(hipStreamWriteValue32, Stream, void *, uint32_t, unsigned)                                     \
  X(hipStreamWriteValue64, Stream, void *, uint64_t, unsigned)                                     \
  X(hipLaunchHostFunc, Stream, void (*)(void *), void *)                                           \
  X(hipEventCreateWithFlags, Event *, unsigned)                                                    \
  X(hipEventDestroy, Event)                                                                        \
  X(hipEventRecord, Event, Stream)                                                                 \
  X(hipEventQuery, Event)                                                                          \
  X(hipEventElapsedTime, float *, Event, Event)                                                    \
  X(hipMemGetInfo, size_t *, size_t *)                                                             \
  X(hipMalloc, void **, size_t)                                                                    \
  X(hipMallocManaged, void **, size_t, unsigned)                                                   \
  X(hipFree, void *)                                                                               \
  X(hipHostMalloc, void **, size_t, unsigned)                                                      \
  X(hipHostFree, void *)                                                                           \
  X(hipHostRegister, void *, size_t, unsigned)                                                     \
  X(hipHostUnregister, void *)                                                                     \
  X(hipHostGetDevicePointer, void **, void *, unsigned)                                            \
  X(hipMemAdvise, const void *, size_t, CUmem_advise, int)                                         \
  X(hipMemPoolCreate, Pool *, const PoolProperties *)                                              \
  X(hipMallocFromPoolAsync, void **, size_t, Pool, Stream)                                         \
  X(hipFreeAsync, void *, Stream)                                                                  \
  X(hipDeviceCanAccessPeer, int *, int, int)                                                       \
  X(hipDeviceEnablePeerAccess, int, unsigned)                                                      \
  X(hipIpcGetMemHandle, IpcMemory *, void *)                                                       \
  X(hipIpcOpenMemHandle, void **, IpcMemory, unsigned)                                             \
  X(hipIpcCloseMemHandle, void *)                                                                  \
  X(hipImportExternalMemory, ExternalMemory *, const ExternalDescription *)                        \
  X(hipExternalMemoryGetMappedBuffer, void **, ExternalMemory, const BufferDescription *)          \
  X(hipDestroyExternalMemory, ExternalMemory)                                                      \
  X(hipMemcpyAsync, void *, const void *, size_t, int, Stream)                                     \
  X(hipMemcpy2DAsync, void *, size_t, const void *, size_t, size_t, size_t, int, Stream)           \
  X(hipMemsetD8Async, void *, unsigned char, size_t, Stream)                                       \
  X(hipMemsetD16Async, void *, unsigned short, size_t, Stream)                                     \
  X(hipMemsetD32Async, void *, int, size_t, Stream)                                                \
  X(hipMemset2DAsync, void *, size_t, int, size_t, size_t, Stream)                                 \
  X(hipMemAddressReserve, void **, size_t, size_t, void *, unsigned long long)                     \
  X(hipMemAddressFree, void *, size_t)                                                             \
  X(hipMemCreate, PhysicalMemory *, size_t, const AllocationProperties *, unsigned long long)      \
  X(hipMemRelease, PhysicalMemory)                                                                 \
  X(hipMemMap, void *, size_t, size_t, PhysicalMemory, unsigned long long)                         \
  X(hipMemUnmap, void *, size_t)                                                                   \
  X(hipMemSetAccess, void *, size_t, const AccessDescription *, size_t)                            \
  X(hipMemExportToShareableHandle, void *, PhysicalMemory, int, unsigned long long)                \
  X(hipMemImportFromShareableHandle, PhysicalMemory *, void *, int)                                \
  X(hipModuleLoadData, Module *, const void *)                                                     \
  X(hipModuleUnload, Module)                                                                       \
  X(hipModuleGetFunction, Function *, Module, const char *)                                        \
  X(hipModuleGetGlobal, void **, size_t *, Module, const char *)                                   \
  X(hipModuleLaunchKernel, Function, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned,   \
    unsigned, Stream, void **, void **)

#define REDSCALE_HSA_FUNCTIONS(X)                                                                  \
  X(hsa_system_get_info)                                                                           \
  X(hsa_iterate_agents)                                                                            \
  X(hsa_agent_get_info)                                                                            \
  X(hsa_executable_iterate_symbols)                                                                \
  X(hsa_memory_copy)                                                                               \
  X(hsa_queue_create)                                                                              \
  X(hsa_queue_load_read_index_scacquire)                                                           \
  X(hsa_queue_load_write_index_relaxed)                                                            \
  X(hsa_signal_create)                                                                             \
  X(hsa_signal_add_relaxed)                                                                        \
  X(hsa_signal_load_scacquire)                                                                     \
  X(hsa_amd_svm_prefetch_async)                                                                    \
  X(hsa_amd_portable_export_dmabuf)                                                                \
  X(hsa_signal_store_screlease)                                                                    \
  X(hsa_amd_signal_async_handler)                                                                  \
  X(hsa_signal_wait_scacquire)                                                                     \
  X(hsa_amd_register_system_event_handler)

struct Api {
// NOLINTBEGIN(bugprone-macro-parentheses): these arguments are declarators.
#define REDSCALE_DECLARE(name, ...) Error (*name)(__VA_ARGS__);
  REDSCALE_HIP_FUNCTIONS(REDSCALE_DECLARE)
#undef REDSCALE_DECLARE
#define REDSCALE_DECLARE(name) decltype(&::name) name;
  REDSCALE_HSA_FUNCTIONS(REDSCALE_DECLARE)
#undef REDSCALE_DECLARE
  // NOLINTEND(bugprone-macro-parentheses)
};

} // namespace redscale::hip
