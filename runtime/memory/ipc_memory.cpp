#include "runtime/memory/ipc_memory.h"

#include "runtime/context/context.h"
#include "runtime/device/device.h"
#include "runtime/hip/library.h"
#include "runtime/memory/memory.h"
#include "runtime/memory/peer.h"

#include <algorithm>
#include <cstring>
#include <unistd.h>

namespace redscale {
namespace {

struct MemoryHandle {
  static constexpr uint64_t expectedMagic = 0x316d656d73736472;
  uint64_t magic;
  hsa_amd_ipc_memory_t memory;
  uint64_t size;
  /// Tells apart allocations that have had the same address.
  uint64_t allocation;
  uint32_t device;
  int32_t process;
};

struct Opened {
  CUipcMemHandle handle;
  const Context *context;
  const Device *device;
  Address base;
  uint64_t allocation;
  unsigned count;
};

std::mutex openedMutex;

/// Returns the open handles, after dropping those whose memory was freed with its context.
std::vector<Opened> &openedHandles() {
  static auto *all = new std::vector<Opened>;
  std::erase_if(*all, [](const Opened &entry) {
    std::optional<Allocation> found = addressSpace::find(entry.base);
    return !found || found->id != entry.allocation;
  });
  return *all;
}

} // namespace

uint32_t busAddressOf(const Device &device) {
  const cudaDeviceProp &at = device.hardware;
  return uint32_t(at.pciDomainID) << 13 | at.pciBusID << 5 | at.pciDeviceID;
}

Device *deviceAtBusAddress(uint64_t address) {
  for (Device *device : devices())
    if (busAddressOf(*device) == address)
      return device;
  return nullptr;
}

Result<hip::IpcMemory> shareMemory(Device &device, Address base) {
  hip::IpcMemory handle{};
  if (Status status = device.select(); status.failed())
    return status;
  if (Status status = hip::check(hip::api().hipIpcGetMemHandle(&handle, pointerTo(base)));
      status.failed())
    return status;
  return handle;
}

Result<Address> attachMemory(Device &device, const hsa_amd_ipc_memory_t &memory, size_t size) {
  // The handle's process id stays 0, so that HIP lets a pool be imported into the process that
  // exported it, as CUDA does.
  hip::IpcMemory handle{};
  handle.memory = memory;
  handle.size = size;
  void *pointer = nullptr;
  if (Status status = device.select(); status.failed())
    return status;
  if (hip::api().hipIpcOpenMemHandle(&pointer, handle, hip::lazyPeerAccess))
    return fail(CUDA_ERROR_INVALID_HANDLE, "the exporting process no longer has the memory");
  return addressOf(pointer);
}

Result<CUipcMemHandle> ipcHandleOf(Address address) {
  std::optional<Allocation> found = addressSpace::find(address);
  if (!found || found->kind != Allocation::Kind::Device)
    return invalidValue("only memory from cudaMalloc and its kin has an IPC handle");
  Result<hip::IpcMemory> shared = shareMemory(*found->device, found->base);
  if (shared.failed())
    return shared.status();
  return __builtin_bit_cast(CUipcMemHandle,
                            (MemoryHandle{MemoryHandle::expectedMagic, shared->memory, found->size,
                                          found->id, busAddressOf(*found->device), getpid()}));
}

Result<Address> openIpcHandle(Context &context, const CUipcMemHandle &handle, unsigned flags) {
  auto contents = __builtin_bit_cast(MemoryHandle, handle);
  if (flags != CU_IPC_MEM_LAZY_ENABLE_PEER_ACCESS)
    return invalidValue("the flags must ask for lazy peer access");
  if (contents.magic != MemoryHandle::expectedMagic)
    return invalidValue("this is not an IPC memory handle");
  if (contents.process == getpid())
    return fail(CUDA_ERROR_INVALID_CONTEXT, "a process cannot open its own handle");

  std::lock_guard lock(openedMutex);
  for (Opened &entry : openedHandles())
    if (entry.device == &context.device && !std::memcmp(&entry.handle, &handle, sizeof handle)) {
      if (entry.context != &context.owner())
        return fail(CUDA_ERROR_INVALID_HANDLE, "another context of the device has it open");
      ++entry.count;
      return entry.base;
    }

  Device *home = deviceAtBusAddress(contents.device);
  if (home && home != &context.device && !canReach(context.device, *home))
    return fail(CUDA_ERROR_PEER_ACCESS_UNSUPPORTED, "the memory is on a device that is no peer");
  Result<Address> base = attachMemory(context.device, contents.memory, contents.size);
  if (base.failed())
    return base;
  Allocation allocation(Allocation::Kind::Opened, *base, contents.size,
                        home ? *home : context.device, &context.owner());
  if (!addressSpace::add(allocation)) {
    hip::release(hip::api().hipIpcCloseMemHandle(pointerTo(*base)));
    return fail(CUDA_ERROR_ALREADY_MAPPED, "the memory is open on another device");
  }
  openedHandles().push_back({handle, &context.owner(), &context.device, *base, allocation.id, 1});
  return base;
}

Status closeIpcHandle(Address base) {
  {
    std::lock_guard lock(openedMutex);
    std::vector<Opened> &all = openedHandles();
    auto entry = std::ranges::find(all, base, &Opened::base);
    if (entry == all.end())
      return invalidValue("no IPC handle was opened at the address");
    if (--entry->count)
      return success;
    all.erase(entry);
  }
  return freeAllocation(base, {Allocation::Kind::Opened});
}

} // namespace redscale
