// A pool's file descriptor only names the pool. Each exported pointer carries the IPC handle of its
// chunk, which the importer keeps open while it has a pointer into it.
#include "runtime/memory/memory_pool.h"

#include "runtime/context/context_stack.h"
#include "runtime/device/device.h"
#include "runtime/memory/peer.h"

#include <cstring>
#include <fcntl.h>
#include <random>
#include <sys/mman.h>
#include <unistd.h>

namespace redscale {
namespace {

struct PoolFile {
  static constexpr uint64_t expectedMagic = 0x316c6f6f70736472;
  uint64_t magic, token, device;
};

struct ExportedPointer {
  uint64_t token;
  hsa_amd_ipc_memory_t chunk;
  uint64_t chunkSize;
  uint64_t offset, size;
};
static_assert(sizeof(ExportedPointer) == 64);

Status checkFileRequest(int type, unsigned long long flags) {
  return flags || type != CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR
             ? invalidValue("the handle must be a file descriptor, and the flags 0")
             : success;
}

uint64_t newToken() {
  std::random_device source;
  return uint64_t(source()) << 32 | source() | 1;
}

} // namespace

Result<int> MemoryPool::exportFile(int type, unsigned long long flags) {
  if (Status status = checkFileRequest(type, flags); status.failed())
    return status;
  if (origin == Origin::Imported || !properties.handleTypes)
    return invalidValue("the pool was not created in this process, for sharing");
  std::lock_guard lock(mutex);
  token = token ? token : newToken();
  PoolFile contents{PoolFile::expectedMagic, token, busAddressOf(device)};
  int file = memfd_create("redscale-pool", MFD_CLOEXEC);
  if (file >= 0 && write(file, &contents, sizeof contents) == sizeof contents)
    return file;
  if (file >= 0)
    close(file);
  return fail(CUDA_ERROR_OPERATING_SYSTEM, "no file descriptor could be made for the pool");
}

Result<CUmemoryPool> MemoryPool::importFile(int file, int type, unsigned long long flags) {
  if (Status status = checkFileRequest(type, flags); status.failed())
    return status;
  PoolFile contents{};
  if (pread(file, &contents, sizeof contents, 0) != sizeof contents ||
      contents.magic != PoolFile::expectedMagic)
    return fail(CUDA_ERROR_UNKNOWN, "the file descriptor is not an exported pool");
  static std::mutex importing;
  std::lock_guard alone(importing);
  for (const Ref<MemoryPool> &pool : all()) {
    std::lock_guard lock(pool->mutex);
    if (pool->origin == Origin::Imported && pool->token == contents.token && pool->references) {
      ++pool->references;
      return pool->handle();
    }
  }
  Device *device = deviceAtBusAddress(contents.device);
  if (!device)
    return fail(CUDA_ERROR_INVALID_DEVICE, "the pool's device is not visible to this process");
  CUmemPoolProps properties{};
  properties.allocType = CU_MEM_ALLOCATION_TYPE_PINNED;
  properties.handleTypes = CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR;
  properties.location = {CU_MEM_LOCATION_TYPE_DEVICE, device->ordinal};
  Ref<MemoryPool> pool = start(properties, Origin::Imported);
  std::lock_guard lock(pool->mutex);
  pool->token = contents.token;
  return pool->handle();
}

Status MemoryPool::exportPointer(Address base, std::span<unsigned char, 64> description) {
  std::optional<Allocation> found = addressSpace::find(base);
  if (!found || found->base != base || !found->pool)
    return invalidValue("no allocation from a pool starts at the address");
  MemoryPool &pool = *found->pool;
  std::lock_guard lock(pool.mutex);
  if (pool.origin == Origin::Imported || !pool.token)
    return invalidValue("this process has not exported the allocation's pool");
  Result<hip::IpcMemory> chunk = shareMemory(pool.device, found->block.base);
  if (chunk.failed())
    return chunk.status();
  ExportedPointer pointer{pool.token, chunk->memory, chunk->size, base - found->block.base,
                          found->size};
  std::memcpy(description.data(), &pointer, sizeof pointer);
  return success;
}

Result<Address> MemoryPool::importPointer(std::span<const unsigned char, 64> description) {
  ExportedPointer pointer{};
  std::memcpy(&pointer, description.data(), sizeof pointer);
  if (origin != Origin::Imported)
    return invalidValue("pointers can be imported only into an imported pool");
  if (pointer.token != token || !pointer.size || pointer.offset > pointer.chunkSize ||
      pointer.size > pointer.chunkSize - pointer.offset)
    return invalidValue("the data does not describe an allocation of this pool");

  std::lock_guard lock(mutex);
  std::erase_if(openedChunks, [](const auto &entry) { return entry.second.expired(); });
  std::weak_ptr<PoolChunk> &known =
      openedChunks[{reinterpret_cast<const char *>(&pointer.chunk), sizeof pointer.chunk}];
  Ref<PoolChunk> chunk = known.lock();
  // In HIP, only the device that opened the memory can pass it to a kernel.
  Found<Context> current = contextStack::current();
  Device &user = current.ok() && canReach((*current)->device, device) ? (*current)->device : device;
  if (!chunk)
    if (Status status = PoolChunk::open(user, pointer.chunk, pointer.chunkSize).storeIn(chunk);
        status.failed())
      return status;
  known = chunk;
  if (chunk->range.size != pointer.chunkSize)
    return invalidValue("the data does not describe an allocation of this pool");
  Address base = chunk->range.base + pointer.offset;
  return live.contains(base) ? base : addAllocation({base, pointer.size}, std::move(chunk), {});
}

} // namespace redscale
