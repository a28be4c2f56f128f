#include "runtime/memory/rdma.h"

#include "runtime/device/device.h"
#include "runtime/device/memory_attributes.h"
#include "runtime/hip/library.h"
#include "runtime/memory/memory.h"
#include "runtime/memory/memory_pool.h"
#include "runtime/memory/virtual_memory.h"

#include <unistd.h>

namespace redscale {
namespace {

Status refusePart() {
  tellUser("cannot export this range as a dma-buf: AMD's driver exports whole buffers. Start the "
           "range at a mapping, or at an allocation of 2 MiB or more, and keep it within one.");
  return fail(CUDA_ERROR_NOT_SUPPORTED, "the range does not start a buffer of the driver's");
}

bool isOwnDeviceMemory(const Allocation &allocation) {
  return allocation.kind == Allocation::Kind::Device || allocation.physical ||
         (allocation.pool && allocation.pool->origin != MemoryPool::Origin::Imported &&
          !allocation.isInHostMemory());
}

} // namespace

Result<int> exportDmaBuf(AddressRange range, int type, unsigned long long flags) {
  if (type != CU_MEM_RANGE_HANDLE_TYPE_DMA_BUF_FD ||
      flags > CU_MEM_RANGE_FLAG_DMA_BUF_MAPPING_TYPE_PCIE)
    return invalidValue("the handle type or the flags are unknown");
  if (!range.size || (range.base | range.size) % hostPageSize)
    return invalidValue("the address and the size must be multiples of the page size");
  std::optional<Allocation> found = addressSpace::find(range.base);
  if (!found || !isOwnDeviceMemory(*found))
    return invalidValue("the address is not in device memory of this process");
  if (flags)
    return fail(CUDA_ERROR_NOT_SUPPORTED, "there is only one way to map the memory");
  if (!hasSystemFeature(HSA_AMD_SYSTEM_INFO_DMABUF_SUPPORTED))
    return fail(CUDA_ERROR_NOT_SUPPORTED, "the kernel's driver cannot export a dma-buf");

  bool fits = range.size <= found->end() - range.base;
  if (found->physical && addressSpace::isReserved(range.base, range.size))
    return fits && range.base == found->base ? found->physical->dmaBuf() : refusePart();
  if (!fits)
    return invalidValue("the range goes past the end of its allocation");
  int file = -1;
  uint64_t offset = 0;
  if (hip::api().hsa_amd_portable_export_dmabuf(pointerTo(range.base), range.size, &file, &offset))
    return fail(CUDA_ERROR_OPERATING_SYSTEM, "ROCr could not export the memory");
  if (offset == 0)
    return file;
  close(file);
  return refusePart();
}

Status flushRemoteWrites(const Device &device, int target, int scope) {
  if (target != CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TARGET_CURRENT_CTX ||
      (scope != CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TO_OWNER &&
       scope != CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TO_ALL_DEVICES))
    return invalidValue("the target or the scope is unknown");
  volatile uint32_t *flush = hdpFlushRegister(device);
  if (!flush)
    return fail(CUDA_ERROR_NOT_SUPPORTED, "the kernel's driver does not map the flush register");
  *flush = 1;
  // The write is posted, so it may not have arrived yet. Reading the register back waits until it
  // has.
  [[maybe_unused]] uint32_t echo = *flush;
  return success;
}

} // namespace redscale
