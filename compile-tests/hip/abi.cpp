// Our declarations of HIP's ABI agree with HIP's own header, where the ROCm in use has one.
// REQUIRES: hip-headers
// RUN: clang++ -std=c++20 -fsyntax-only -I %root -I %build -isystem %toolkit/include \
// RUN:   -isystem %build/lib/redscale/rocm/include -DWITH_HIP_HEADERS %s
#ifdef WITH_HIP_HEADERS
#include "runtime/hip/abi.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <iosfwd>
#include <limits>
#include <tuple>

#define __HIP_PLATFORM_AMD__
#define __HIP_DISABLE_CPP_FUNCTIONS__
// HIP has a dim3 of its own. Its templates call its functions as ::name.
namespace amd {}
using namespace amd;
namespace amd {
#include <hip/hip_runtime_api.h>
}

namespace ours = redscale::hip;

/// Whether the two are passed alike, and whether ours has room for what HIP reads or writes.
template <class Ours, class Theirs> constexpr bool fits() {
  if constexpr (std::is_pointer_v<Ours> && std::is_pointer_v<Theirs>) {
    using A = std::remove_pointer_t<Ours>;
    using B = std::remove_pointer_t<Theirs>;
    if constexpr (requires { sizeof(A) + sizeof(B); })
      return sizeof(A) >= sizeof(B);
    return true;
  }
  return sizeof(Ours) == sizeof(Theirs) && std::is_class_v<Ours> == std::is_class_v<Theirs> &&
         std::is_pointer_v<Ours> == std::is_pointer_v<Theirs>;
}

/// Converts only to the parameter types that fit.
template <class Ours> struct Argument {
  template <class Theirs>
    requires(fits<Ours, Theirs>())
  operator Theirs() const;
};
#define CHECK_FUNCTION(name, ...)                                                                  \
  static_assert(                                                                                   \
      []<class... T>(std::tuple<T...> *) {                                                         \
        return requires { amd::name(Argument<T>()...); };                                          \
      }(static_cast<std::tuple<__VA_ARGS__> *>(nullptr)),                                          \
      #name);

namespace redscale::hip {
REDSCALE_HIP_FUNCTIONS(CHECK_FUNCTION)
}

#define SAME_PLACE(Ours, ourMember, Theirs, theirMember)                                           \
  static_assert(offsetof(Ours, ourMember) == offsetof(amd::Theirs, theirMember))
#define SAME_MEMBER(Ours, Theirs, member) SAME_PLACE(Ours, member, Theirs, member)
#define SAME_PROPERTY(member) SAME_MEMBER(cudaDeviceProp, hipDeviceProp_tR0600, member)

SAME_PLACE(ours::DeviceProperties, architecture, hipDeviceProp_tR0600, gcnArchName);
SAME_PROPERTY(uuid);
SAME_PROPERTY(totalGlobalMem);
SAME_PROPERTY(clockRate);
SAME_PROPERTY(multiProcessorCount);
SAME_PROPERTY(integrated);
SAME_PROPERTY(ECCEnabled);
SAME_PROPERTY(pciBusID);
SAME_PROPERTY(pciDeviceID);
SAME_PROPERTY(pciDomainID);
SAME_PROPERTY(asyncEngineCount);
SAME_PROPERTY(memoryClockRate);
SAME_PROPERTY(memoryBusWidth);
SAME_PROPERTY(l2CacheSize);
SAME_PROPERTY(concurrentManagedAccess);
SAME_PLACE(ours::AllocationProperties, requestedHandleTypes, hipMemAllocationProp,
           requestedHandleType);
SAME_MEMBER(ours::AllocationProperties, hipMemAllocationProp, location);
SAME_MEMBER(ours::AccessDescription, hipMemAccessDesc, flags);
SAME_MEMBER(ours::PoolProperties, hipMemPoolProps, location);
SAME_MEMBER(ours::PoolProperties, hipMemPoolProps, maxSize);
SAME_MEMBER(ours::ExternalDescription, hipExternalMemoryHandleDesc, size);
SAME_MEMBER(ours::BufferDescription, hipExternalMemoryBufferDesc, size);

static_assert(ours::copyByAddress == amd::hipMemcpyDefault);
static_assert(ours::stackSizeLimit == amd::hipLimitStackSize);
static_assert(ours::heapSizeLimit == amd::hipLimitMallocHeapSize);
static_assert(ours::nonBlockingStream == hipStreamNonBlocking);
static_assert(ours::untimedEvent == hipEventDisableTiming);
static_assert(ours::portableMappedMemory == (hipHostMallocPortable | hipHostMallocMapped));
static_assert(ours::portableMappedMemory == (hipHostRegisterPortable | hipHostRegisterMapped));
static_assert(ours::coherentHostMemory == hipHostMallocCoherent);
static_assert(ours::attachGlobally == hipMemAttachGlobal);
static_assert(ours::fileDescriptorHandle == amd::hipMemHandleTypePosixFileDescriptor);
static_assert(ours::lazyPeerAccess == hipIpcMemLazyEnablePeerAccess);
static_assert(CU_STREAM_WAIT_VALUE_GEQ == hipStreamWaitValueGte);
static_assert(CU_STREAM_WAIT_VALUE_NOR == hipStreamWaitValueNor);
static_assert(int(CU_MEM_ADVISE_UNSET_ACCESSED_BY) == amd::hipMemAdviseUnsetAccessedBy);
static_assert(int(CUDA_ERROR_NOT_READY) == amd::hipErrorNotReady);
static_assert(int(CUDA_ERROR_OUT_OF_MEMORY) == amd::hipErrorOutOfMemory);

static_assert(!fits<int, size_t>() && !fits<int *, size_t *>() && !fits<void *, size_t>());
#endif
