// hipFree waits for every stream of the device, but HIP's own pools release memory without waiting.
// So chunks of device memory come from a HIP pool that caches nothing.
#include "runtime/memory/pool_chunk.h"

#include "runtime/device/device.h"
#include "runtime/device/utility_stream.h"
#include "runtime/hip/library.h"
#include "runtime/memory/deferred_free.h"
#include "runtime/memory/managed.h"
#include "runtime/memory/memory.h"

#include <map>

namespace redscale {
namespace {

Result<hip::Pool> hipPoolOf(const Device &device) {
  static std::mutex mutex;
  static auto *all = new std::map<int, hip::Pool>;
  std::lock_guard lock(mutex);
  hip::Pool &pool = (*all)[device.ordinal];
  hip::PoolProperties properties{};
  properties.allocType = CU_MEM_ALLOCATION_TYPE_PINNED;
  properties.handleTypes = CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR;
  properties.location = {CU_MEM_LOCATION_TYPE_DEVICE, device.hipOrdinal};
  if (!pool)
    if (Status status = hip::check(hip::api().hipMemPoolCreate(&pool, &properties));
        status.failed())
      return status;
  return pool;
}

Status allocateOnDevice(Device &device, void **pointer, size_t size) {
  Result<hip::Stream> stream = utilityStreamOf(device);
  Result<hip::Pool> pool = stream.ok() ? hipPoolOf(device) : stream.status();
  return pool.ok() ? hip::check(hip::api().hipMallocFromPoolAsync(pointer, size, *pool, *stream))
                   : pool.status();
}

} // namespace

Found<PoolChunk> PoolChunk::allocate(Device &device, Source source, size_t size) {
  void *pointer = nullptr;
  if (Status status = device.select(); status.failed())
    return status;
  if (Status status = source == Source::Device ? allocateOnDevice(device, &pointer, size)
                      : source == Source::Host ? hip::check(allocateCoherent(&pointer, size))
                                               : hip::check(allocateManagedStorage(&pointer, size));
      status.failed())
    return status;
  return std::make_shared<PoolChunk>(device, source, AddressRange{addressOf(pointer), size});
}

Found<PoolChunk> PoolChunk::open(Device &device, const hsa_amd_ipc_memory_t &handle, size_t size) {
  Result<Address> base = attachMemory(device, handle, size);
  if (base.failed())
    return base.status();
  return std::make_shared<PoolChunk>(device, Source::OtherProcess, AddressRange{*base, size});
}

PoolChunk::~PoolChunk() {
  if (!hip::canRelease())
    return;
  void *pointer = pointerTo(range.base);
  if (source != Source::Device) {
    freeWhenIdle(device, std::move(users), [source = source, pointer] {
      if (source == Source::OtherProcess)
        return hip::api().hipIpcCloseMemHandle(pointer);
      awaitPrefetches();
      return hip::api().hipFree(pointer);
    });
  } else if (Result<hip::Stream> stream = utilityStreamOf(device); stream.ok()) {
    hip::release(hip::api().hipFreeAsync(pointer, *stream));
    hip::release(hip::api().hipStreamSynchronize(*stream));
    retireCommandsWhenIdle();
  }
}

} // namespace redscale
