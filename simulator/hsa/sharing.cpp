#include "simulator/hsa/sharing.h"

#include "simulator/hsa/memory.h"

#include <llvm/ADT/ScopeExit.h>
#include <llvm/ADT/StringRef.h>

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <map>
#include <mutex>

namespace redscale::sim {
namespace {

constexpr char fileNamePrefix[] = "redscale-memory-";

// The inode distinguishes the file from a later one that reuses its descriptor.
struct IpcHandle {
  int32_t process, file;
  uint64_t inode;
  uint32_t poolFlags;
};
static_assert(sizeof(IpcHandle) <= sizeof(hsa_amd_ipc_memory_t));

struct Exports {
  std::mutex mutex;
  std::map<uint64_t, int> files;
};

Exports &exports() { return immortal<Exports>(); }

bool mapFileAt(void *pages, size_t size, int file) {
  return mmap(pages, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_FIXED, file, 0) != MAP_FAILED;
}

// Copies a region into the file and maps the file in its place. Pages of zeros are left as holes.
bool moveIntoFile(const Region &region, int file) {
  static const std::byte zeros[pageSize] = {};
  auto *pages = reinterpret_cast<std::byte *>(region.begin);
  size_t size = region.end() - region.begin;
  ViewsPaused paused;
  for (size_t offset = 0; offset < size; offset += pageSize)
    if ((!region.poison || region.poison->mayHoldData(offset)) &&
        std::memcmp(pages + offset, zeros, pageSize) != 0 &&
        pwrite(file, pages + offset, pageSize, off_t(offset)) != ssize_t(pageSize))
      return false;
  if (region.poison)
    region.poison->stopFilling();
  return mapFileAt(pages, size, file);
}

// An allocation gets a file only when it is first exported, since file descriptors are limited.
int fileOf(const Region &region) {
  std::lock_guard lock(exports().mutex);
  if (auto known = exports().files.find(region.begin); known != exports().files.end())
    return known->second;
  int file = createMemoryFile(*region.owner, region.end() - region.begin);
  if (file < 0)
    return -1;
  if (!moveIntoFile(region, file)) {
    report("cannot move an allocation into shared memory: %s", std::strerror(errno));
    close(file);
    return -1;
  }
  return exports().files[region.begin] = file;
}

hsa_status_t attach(int file, const MemoryFile &about, Region region, void *&address) {
  void *pages = reserveForAllocation(about.size);
  if (!pages)
    return HSA_STATUS_ERROR_OUT_OF_RESOURCES;
  if (!mapFileAt(pages, about.size, file)) {
    unmapAllocation(pages, about.size);
    return HSA_STATUS_ERROR_OUT_OF_RESOURCES;
  }
  region.begin = addressOf(pages);
  addRegion(region);
  address = pages;
  return HSA_STATUS_SUCCESS;
}

bool detach(Region::Kind kind, void *pages) {
  std::optional<Region> region = removeRegion(kind, addressOf(pages));
  if (region)
    unmapAllocation(pages, region->size);
  return region.has_value();
}

} // namespace

int createMemoryFile(const Agent &owner, size_t size) {
  std::string name = fileNamePrefix + std::to_string(owner.node);
  int file = memfd_create(name.c_str(), MFD_CLOEXEC);
  if (file >= 0 && ftruncate(file, off_t(size)) == 0)
    return file;
  report("cannot create a file for shareable memory: %s", std::strerror(errno));
  if (file >= 0)
    close(file);
  return -1;
}

std::optional<MemoryFile> describeMemoryFile(int file) {
  std::error_code error;
  std::string target =
      std::filesystem::read_symlink("/proc/self/fd/" + std::to_string(file), error);
  llvm::StringRef afterPrefix = llvm::StringRef(target).split(fileNamePrefix).second;
  size_t node = 0;
  struct stat status{};
  if (afterPrefix.consumeInteger(10, node) || node >= agents().size() || fstat(file, &status) != 0)
    return std::nullopt;
  return MemoryFile{&agents()[node], size_t(status.st_size), status.st_ino};
}

void endExport(uint64_t begin) {
  std::lock_guard lock(exports().mutex);
  if (auto entry = exports().files.extract(begin))
    close(entry.mapped());
}

} // namespace redscale::sim

using namespace redscale::sim;

hsa_status_t hsa_amd_ipc_memory_create(void *pointer, size_t size, hsa_amd_ipc_memory_t *out) {
  std::optional<Region> region = findRegion(addressOf(pointer));
  if (!out || !region || region->kind != Region::Kind::Allocated ||
      region->begin != addressOf(pointer) ||
      (size != region->size && size != alignUp(region->size, pageSize)))
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  int file = fileOf(*region);
  std::optional<MemoryFile> about = describeMemoryFile(file);
  if (!about)
    return HSA_STATUS_ERROR;
  IpcHandle handle{getpid(), file, about->inode, region->poolFlags};
  *out = {};
  std::memcpy(out, &handle, offsetof(IpcHandle, poolFlags) + sizeof handle.poolFlags);
  return HSA_STATUS_SUCCESS;
}

// As with ROCr, the exporter must still be running and hold the allocation.
hsa_status_t hsa_amd_ipc_memory_attach(const hsa_amd_ipc_memory_t *bytes, size_t size,
                                       uint32_t count, const hsa_agent_t *handles, void **out) {
  if (!bytes || !out || (count != 0 && !handles))
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  std::optional<DeviceSet> devices = count ? devicesAmong(handles, count) : allDevices;
  if (!devices)
    return HSA_STATUS_ERROR_INVALID_AGENT;
  IpcHandle handle{};
  std::memcpy(&handle, bytes, sizeof handle);
  std::string path =
      "/proc/" + std::to_string(handle.process) + "/fd/" + std::to_string(handle.file);
  // A stale handle may name any file of any process, which must not be opened.
  struct stat status{};
  if (stat(path.c_str(), &status) != 0 || !S_ISREG(status.st_mode) || status.st_ino != handle.inode)
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  int file = open(path.c_str(), O_RDWR | O_CLOEXEC);
  if (file < 0)
    return HSA_STATUS_ERROR;
  llvm::scope_exit closeFile([&] { close(file); });
  std::optional<MemoryFile> about = describeMemoryFile(file);
  if (!about || alignUp(size, pageSize) != about->size)
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  return attach(file, *about,
                {Region::Kind::Ipc, 0, size, about->owner, handle.poolFlags, *devices, *devices},
                *out);
}

hsa_status_t hsa_amd_ipc_memory_detach(void *pointer) {
  return detach(Region::Kind::Ipc, pointer) ? HSA_STATUS_SUCCESS
                                            : HSA_STATUS_ERROR_INVALID_ARGUMENT;
}

hsa_status_t hsa_amd_portable_export_dmabuf(const void *pointer, size_t size, int *file,
                                            uint64_t *offset) {
  if (!pointer || size == 0 || !file || !offset)
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  std::optional<Region> region = findRegion(addressOf(pointer));
  if (!region || region->kind != Region::Kind::Allocated ||
      size > region->end() - addressOf(pointer))
    return HSA_STATUS_ERROR_INVALID_ALLOCATION;
  if (!region->owner->isGpu())
    return HSA_STATUS_ERROR_INVALID_AGENT;
  int copy = fcntl(fileOf(*region), F_DUPFD_CLOEXEC, 0);
  if (copy < 0)
    return HSA_STATUS_ERROR_OUT_OF_RESOURCES;
  *file = copy;
  *offset = addressOf(pointer) - region->begin;
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_amd_portable_close_dmabuf(int file) {
  return close(file) == 0 ? HSA_STATUS_SUCCESS : HSA_STATUS_ERROR_RESOURCE_FREE;
}

// Like the kernel driver, this accepts only dma-bufs of its own memory.
hsa_status_t hsa_amd_interop_map_buffer(uint32_t count, hsa_agent_t *handles, int file,
                                        uint32_t flags, size_t *size, void **out,
                                        size_t *metadataSize, const void **metadata) {
  if (count == 0 || !handles || flags != 0 || !size || !out)
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  std::optional<DeviceSet> devices = devicesAmong(handles, count);
  if (!devices)
    return HSA_STATUS_ERROR_INVALID_AGENT;
  std::optional<MemoryFile> about = describeMemoryFile(file);
  if (!about)
    return HSA_STATUS_ERROR;
  *size = about->size;
  if (metadataSize)
    *metadataSize = 0;
  if (metadata)
    *metadata = nullptr;
  return attach(file, *about,
                {Region::Kind::Graphics, 0, about->size, about->owner,
                 Pool::mainPoolOf(*about->owner).flags, *devices, *devices},
                *out);
}

// As in ROCr, unmapping memory that is not mapped succeeds.
hsa_status_t hsa_amd_interop_unmap_buffer(void *pointer) {
  detach(Region::Kind::Graphics, pointer);
  return HSA_STATUS_SUCCESS;
}
