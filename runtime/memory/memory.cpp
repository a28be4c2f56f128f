#include "runtime/memory/memory.h"

#include "runtime/base/limits.h"
#include "runtime/context/context.h"
#include "runtime/device/device.h"
#include "runtime/hip/library.h"
#include "runtime/memory/deferred_free.h"
#include "runtime/memory/managed.h"
#include "runtime/memory/peer.h"

#include <unistd.h>

namespace redscale {
namespace {

using Kind = Allocation::Kind;

Result<Address> allocate(Context &context, Kind kind, size_t size, unsigned hostFlags,
                         llvm::function_ref<hip::Error(void **)> allocator) {
  if (size == 0)
    return Address(0);
  if (size >= impossibleSize)
    return fail(CUDA_ERROR_OUT_OF_MEMORY, "the size is beyond the address space");
  void *pointer = nullptr;
  if (Status status = allocateOrReclaim(context.device, [&] { return allocator(&pointer); });
      status.failed())
    return status;
  Allocation allocation(kind, addressOf(pointer), size, context.device, &context.owner());
  allocation.hostFlags = hostFlags;
  if (kind == Kind::Managed)
    allocation.hints = newManagedHints();
  if (!addressSpace::add(allocation))
    return fail(CUDA_ERROR_ILLEGAL_STATE, "memory was freed while it was still registered");
  return allocation.base;
}

hip::Error freeInHip(const Allocation &allocation) {
  void *pointer = pointerTo(allocation.block.base);
  switch (allocation.kind) {
  case Kind::Managed:
    awaitPrefetches();
    [[fallthrough]];
  case Kind::Device:
  case Kind::External:
    return hip::api().hipFree(pointer);
  case Kind::Opened:
    return hip::api().hipIpcCloseMemHandle(pointer);
  case Kind::Pinned:
    return hip::api().hipHostFree(pointer);
  case Kind::Registered:
    addressSpace::take(allocation.deviceBase, {Kind::RegisteredView});
    return hip::api().hipHostUnregister(pointer);
  default:
    return CUDA_SUCCESS;
  }
}

Status pin(Context &context, Address base, size_t size, unsigned flags, Ref<ManagedHints> hints) {
  constexpr Status taken = fail(CUDA_ERROR_HOST_MEMORY_ALREADY_REGISTERED, "it overlaps a range");
  if (std::vector<Allocation> others = addressSpace::within(base, size); !others.empty())
    return others[0].kind == Kind::Registered ? taken : invalidValue("CUDA allocated this memory");

  void *pointer = pointerTo(base), *view = nullptr;
  if (Status status = context.device.select(); status.failed())
    return status;
  if (Status status =
          hip::check(hip::api().hipHostRegister(pointer, size, hip::portableMappedMemory));
      status.failed())
    return status;
  Status status = hip::check(hip::api().hipHostGetDevicePointer(&view, pointer, 0));
  Allocation allocation(Kind::Registered, base, size, context.device, &context.owner());
  allocation.deviceBase = addressOf(view);
  allocation.hostFlags = (flags & CU_MEMHOSTALLOC_PORTABLE) | CU_MEMHOSTALLOC_DEVICEMAP;
  allocation.hints = std::move(hints);
  if (status.failed() || !addressSpace::add(allocation)) {
    hip::release(hip::api().hipHostUnregister(pointer));
    return status.failed() ? status : taken;
  }
  allocation.kind = Kind::RegisteredView;
  allocation.base = allocation.deviceBase;
  // If the device uses the host's address, this overlaps the allocation above and adds nothing.
  (void)addressSpace::add(allocation);
  return success;
}

constexpr Status notHostMemory = invalidValue("the address is not in pinned or registered memory");
constexpr Status notAllocated = invalidValue("no allocation of this kind starts at the address");

} // namespace

Result<Address> allocateDevice(Context &context, size_t size) {
  if (Status status = captureRecorder->checkUnsafeCall(); status.failed())
    return status;
  return allocateForRuntime(context, size);
}

Result<Address> allocateForRuntime(Context &context, size_t size) {
  return allocate(context, Kind::Device, size, 0,
                  [size](void **pointer) { return hip::api().hipMalloc(pointer, size); });
}

Result<Address> allocatePitched(Context &context, size_t &pitch, size_t width, size_t rows) {
  size_t padded = (width + limits::pitchAlignment - 1) & -limits::pitchAlignment, size = 0;
  if (width > limits::pitch || __builtin_mul_overflow(padded, rows, &size))
    return invalidValue("the rows are too wide or too many");
  Result<Address> base = allocateDevice(context, size);
  if (base.ok())
    pitch = size ? padded : 0;
  return base;
}

hip::Error allocateCoherent(void **pointer, size_t size) {
  // In CUDA a running kernel sees the host's writes to pinned memory. HIP promises that only for
  // coherent memory.
  return hip::api().hipHostMalloc(pointer, size,
                                  hip::portableMappedMemory | hip::coherentHostMemory);
}

hip::Error allocateManagedStorage(void **pointer, size_t size) {
  // Where pages cannot move, HIP's managed memory is not coherent while a kernel runs.
  return managedMemoryMigrates() ? hip::api().hipMallocManaged(pointer, size, hip::attachGlobally)
                                 : allocateCoherent(pointer, size);
}

Result<Address> allocateManaged(Context &context, size_t size, unsigned flags) {
  if (flags != CU_MEM_ATTACH_GLOBAL && flags != CU_MEM_ATTACH_HOST)
    return invalidValue("managed memory is attached globally or to the host");
  if (Status status = captureRecorder->checkUnsafeCall(); status.failed())
    return status;
  return allocate(context, Kind::Managed, size, CU_MEMHOSTALLOC_DEVICEMAP,
                  [size](void **pointer) { return allocateManagedStorage(pointer, size); });
}

Result<Address> allocatePinned(Context &context, size_t size, unsigned flags) {
  if (flags &
      ~(CU_MEMHOSTALLOC_PORTABLE | CU_MEMHOSTALLOC_DEVICEMAP | CU_MEMHOSTALLOC_WRITECOMBINED))
    return invalidValue("unknown flags for pinned memory");
  if (Status status = captureRecorder->checkUnsafeCall(); status.failed())
    return status;
  return allocate(context, Kind::Pinned, size, flags | CU_MEMHOSTALLOC_DEVICEMAP,
                  [size](void **pointer) { return allocateCoherent(pointer, size); });
}

Status freeInStream(Stream &stream, Address base) {
  if (!base)
    return success;
  if (stream.isCapturing()) {
    CUgraphNodeParams node = nodeParameters(CU_GRAPH_NODE_TYPE_MEM_FREE);
    node.free.dptr = base;
    return captureRecorder->addNode(stream, node);
  }
  std::optional<Allocation> found = addressSpace::find(base);
  if (found && found->owner)
    return found->owner->free(base, &stream);
  if (found && found->isManaged())
    return fail(CUDA_ERROR_NOT_SUPPORTED, "managed memory cannot be freed in a stream");
  Result<Markers> users = stream.record(Marker::Timing::Untimed);
  if (users.failed())
    return users.status();
  found = addressSpace::take(base, {Kind::Device});
  if (!found)
    return notAllocated;
  freeWhenIdle(*found->device, std::move(*users), [freed = *found] { return freeInHip(freed); });
  return success;
}

Status freeAllocation(Address base, std::initializer_list<Kind> kinds) {
  if (Status status = captureRecorder->checkUnsafeCall(); status.failed())
    return status;
  std::optional<Allocation> allocation = addressSpace::take(base, kinds);
  if (!allocation)
    return notAllocated;
  // Any device may be using memory that is on the host or open to peers, so then all of them are
  // waited for.
  bool shared = allocation->isInHostMemory() || allocation->kind == Kind::Opened ||
                isOpenToPeers(*allocation->device);
  if (Status status = synchronizeContexts(shared ? nullptr : allocation->device); status.failed())
    return status;
  Status status = hip::check(freeInHip(*allocation));
  noteFree();
  return status;
}

Status freeDevice(Address base) {
  if (Status status = captureRecorder->checkUnsafeCall(); status.failed() || !base)
    return status;
  std::optional<Allocation> found = addressSpace::find(base);
  if (found && found->owner)
    return found->owner->free(base, nullptr);
  if (found && found->isManaged() && !found->contextId)
    return invalidValue("a module's managed variable cannot be freed");
  return freeAllocation(base, {Kind::Device, Kind::Managed, Kind::External});
}

Status freePinned(Address base) { return base ? freeAllocation(base, {Kind::Pinned}) : success; }

Status registerHost(Context &context, Address base, size_t size, unsigned flags) {
  constexpr unsigned unsupported = CU_MEMHOSTREGISTER_IOMEMORY | CU_MEMHOSTREGISTER_READ_ONLY;
  if (!base || !size || size >= impossibleSize ||
      flags & ~(CU_MEMHOSTREGISTER_PORTABLE | CU_MEMHOSTREGISTER_DEVICEMAP | unsupported))
    return invalidValue("the range is empty, or the flags are unknown");
  if (flags & unsupported)
    return fail(CUDA_ERROR_NOT_SUPPORTED, "I/O memory and read-only memory cannot be registered");
  if (Status status = captureRecorder->checkUnsafeCall(); status.failed())
    return status;
  return pin(context, base, size, flags, nullptr);
}

Status unregisterHost(Address base) {
  std::optional<Allocation> found = addressSpace::find(base);
  if (base && !found)
    return fail(CUDA_ERROR_HOST_MEMORY_NOT_REGISTERED, "the memory is not registered");
  if (found && found->isManaged())
    return notAllocated;
  return freeAllocation(base, {Kind::Registered});
}

Result<Address> registerManagedVariable(Context &context, Address base, size_t size) {
  if (!addressSpace::find(base))
    if (Status status = pin(context, base, size, 0, newManagedHints()); status.failed())
      return status;
  std::optional<Allocation> found = addressSpace::find(base);
  return found ? Result<Address>(found->deviceBase + (base - found->base)) : notHostMemory;
}

Result<Address> devicePointerOf(Address host, unsigned flags) {
  if (flags)
    return invalidValue("the flags must be 0");
  std::optional<Allocation> found = addressSpace::find(host);
  if (!found || !found->isInHostMemory() || found->pool || found->kind == Kind::Managed)
    return notHostMemory;
  return found->deviceBase + (host - found->base);
}

Result<unsigned> hostFlagsOf(Address host) {
  std::optional<Allocation> found = addressSpace::find(host);
  if (!found || !found->isInHostMemory() || found->pool)
    return notHostMemory;
  return found->hostFlags;
}

size_t sizeOfDmaBuf(int file) {
  off_t size = lseek(file, 0, SEEK_END);
  return size > 0 && lseek(file, 0, SEEK_SET) == 0 ? size : 0;
}

void freeAllocationsOf(Context &context) {
  for (const Allocation &allocation : addressSpace::takeAllOf(context.id))
    if (hip::canRelease())
      hip::release(freeInHip(allocation));
  noteFree();
}

} // namespace redscale
