// hipFree waits for every stream of the device. HIP's own pools release memory without that, so
// chunks of device memory come from one that keeps nothing.
#include "runtime/core/pool_chunk.h"

#include "runtime/core/device.h"
#include "runtime/core/release.h"
#include "runtime/hip/library.h"

#include <map>

namespace redscale {
namespace {

struct Supplier {
  hip::Pool pool = nullptr;
  /// HIP gives each priority hardware queues of its own, and no kernel holds this one up.
  hip::Stream idleStream = nullptr;
};

Result<Supplier> supplierOf(Device &device) {
  static std::mutex mutex;
  static auto *all = new std::map<int, Supplier>;
  if (Status failed = device.select())
    return failed;
  std::lock_guard lock(mutex);
  Supplier &supplier = (*all)[device.ordinal];
  hip::PoolProperties properties{};
  properties.allocType = CU_MEM_ALLOCATION_TYPE_PINNED;
  properties.handleTypes = CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR;
  properties.location = {CU_MEM_LOCATION_TYPE_DEVICE, device.hipOrdinal};
  if (!supplier.pool)
    if (Status failed = hip::check(hip::api().hipMemPoolCreate(&supplier.pool, &properties)))
      return failed;
  if (!supplier.idleStream)
    if (Status failed = hip::check(hip::api().hipStreamCreateWithPriority(
            &supplier.idleStream, hip::nonBlockingStream, hip::lowPriority)))
      return failed;
  return supplier;
}

} // namespace

Found<PoolChunk> PoolChunk::allocate(Device &device, Source source, size_t size) {
  Result<Supplier> supplier = supplierOf(device);
  if (!supplier)
    return supplier.status();
  void *pointer = nullptr;
  if (Status failed =
          hip::check(source == Source::Host
                         ? hip::api().hipHostMalloc(
                               &pointer, size, hip::portableMappedMemory | hip::coherentHostMemory)
                         : hip::api().hipMallocFromPoolAsync(&pointer, size, supplier->pool,
                                                             supplier->idleStream)))
    return failed;
  return std::make_shared<PoolChunk>(device, source, AddressRange{addressOf(pointer), size});
}

Found<PoolChunk> PoolChunk::open(Device &device, const hsa_amd_ipc_memory_t &handle, size_t size) {
  Result<Address> base = attachMemory(device, handle, size);
  if (!base)
    return base.status();
  return std::make_shared<PoolChunk>(device, Source::OtherProcess, AddressRange{*base, size});
}

PoolChunk::~PoolChunk() {
  if (!hip::canRelease())
    return;
  void *pointer = pointerTo(range.base);
  if (source != Source::Device) {
    auto release =
        source == Source::Host ? hip::api().hipHostFree : hip::api().hipIpcCloseMemHandle;
    releaseWhenIdle(device, std::move(users), [release, pointer] { return release(pointer); });
  } else if (Result<Supplier> supplier = supplierOf(device)) {
    hip::release(hip::api().hipFreeAsync(pointer, supplier->idleStream));
    hip::release(hip::api().hipStreamSynchronize(supplier->idleStream));
  }
}

} // namespace redscale
