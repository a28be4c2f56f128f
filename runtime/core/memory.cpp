#include "runtime/core/memory.h"

#include "runtime/core/context.h"
#include "runtime/core/device.h"
#include "runtime/core/limits.h"
#include "runtime/hip/library.h"

namespace redscale {
namespace {

using Kind = Allocation::Kind;

/// More than any machine has. HIP rounds sizes up without a check for overflow.
constexpr size_t impossibleSize = size_t(1) << 47;

Result<Address> allocate(Context &context, Kind kind, size_t size, unsigned hostFlags,
                         llvm::function_ref<hip::Error(void **)> allocator) {
  if (size == 0)
    return Address(0);
  if (size >= impossibleSize)
    return fail(CUDA_ERROR_OUT_OF_MEMORY, "the size is beyond the address space");
  if (Status failed = context.device.select())
    return failed;
  void *pointer = nullptr;
  if (Status failed = hip::check(allocator(&pointer)))
    return failed;
  Allocation allocation(kind, addressOf(pointer), size, context.device, &context.owner());
  allocation.hostFlags = hostFlags;
  if (!addressSpace::add(allocation))
    return fail(CUDA_ERROR_ILLEGAL_STATE, "memory was freed while it was still registered");
  return allocation.base;
}

hip::Error giveBack(const Allocation &allocation) {
  void *pointer = pointerTo(allocation.base);
  switch (allocation.kind) {
  case Kind::Device:
  case Kind::Managed:
    return hip::api().hipFree(pointer);
  case Kind::Pinned:
    return hip::api().hipHostFree(pointer);
  case Kind::Registered:
    addressSpace::take(allocation.deviceBase, {Kind::RegisteredView});
    return hip::api().hipHostUnregister(pointer);
  default:
    return CUDA_SUCCESS;
  }
}

Status free(Address base, std::initializer_list<Kind> kinds) {
  std::optional<Allocation> allocation = addressSpace::take(base, kinds);
  if (!allocation)
    return invalidValue("no allocation of this kind starts at the address");
  // Any device may be using host memory.
  if (Status failed =
          synchronizeContexts(allocation->isInHostMemory() ? nullptr : allocation->device))
    return failed;
  return hip::check(giveBack(*allocation));
}

constexpr Status notHostMemory = invalidValue("the address is not in pinned or registered memory");

} // namespace

Result<Address> allocateDevice(Context &context, size_t size) {
  return allocate(context, Kind::Device, size, 0,
                  [size](void **pointer) { return hip::api().hipMalloc(pointer, size); });
}

Result<Address> allocatePitched(Context &context, size_t &pitch, size_t width, size_t rows) {
  size_t padded = (width + limits::pitchAlignment - 1) & -limits::pitchAlignment, size = 0;
  if (width > limits::pitch || __builtin_mul_overflow(padded, rows, &size))
    return invalidValue("the rows are too wide or too many");
  Result<Address> base = allocateDevice(context, size);
  if (base)
    pitch = size ? padded : 0;
  return base;
}

Result<Address> allocateManaged(Context &context, size_t size, unsigned flags) {
  if (flags != CU_MEM_ATTACH_GLOBAL && flags != CU_MEM_ATTACH_HOST)
    return invalidValue("managed memory is attached globally or to the host");
  return allocate(context, Kind::Managed, size, 0, [size](void **pointer) {
    return hip::api().hipMallocManaged(pointer, size, hip::attachGlobally);
  });
}

Result<Address> allocatePinned(Context &context, size_t size, unsigned flags) {
  if (flags &
      ~(CU_MEMHOSTALLOC_PORTABLE | CU_MEMHOSTALLOC_DEVICEMAP | CU_MEMHOSTALLOC_WRITECOMBINED))
    return invalidValue("unknown flags for pinned memory");
  // A running kernel sees the host's writes in CUDA, which HIP promises only for coherent memory.
  return allocate(context, Kind::Pinned, size, flags | CU_MEMHOSTALLOC_DEVICEMAP, [size](void **p) {
    return hip::api().hipHostMalloc(p, size, hip::portableMappedMemory | hip::coherentHostMemory);
  });
}

Status freeDevice(Address base) {
  return base ? free(base, {Kind::Device, Kind::Managed}) : success;
}

Status freePinned(Address base) { return base ? free(base, {Kind::Pinned}) : success; }

Status registerHost(Context &context, Address base, size_t size, unsigned flags) {
  constexpr unsigned unsupported = CU_MEMHOSTREGISTER_IOMEMORY | CU_MEMHOSTREGISTER_READ_ONLY;
  if (!base || !size || size >= impossibleSize ||
      flags & ~(CU_MEMHOSTREGISTER_PORTABLE | CU_MEMHOSTREGISTER_DEVICEMAP | unsupported))
    return invalidValue("the range is empty, or the flags are unknown");
  if (flags & unsupported)
    return fail(CUDA_ERROR_NOT_SUPPORTED, "I/O memory and read-only memory cannot be registered");
  constexpr Status taken = fail(CUDA_ERROR_HOST_MEMORY_ALREADY_REGISTERED, "it overlaps a range");
  if (std::vector<Allocation> others = addressSpace::within(base, size); !others.empty())
    return others[0].kind == Kind::Registered ? taken : invalidValue("CUDA allocated this memory");

  void *pointer = pointerTo(base), *view = nullptr;
  if (Status failed = context.device.select())
    return failed;
  if (Status failed =
          hip::check(hip::api().hipHostRegister(pointer, size, hip::portableMappedMemory)))
    return failed;
  Status status = hip::check(hip::api().hipHostGetDevicePointer(&view, pointer, 0));
  Allocation allocation(Kind::Registered, base, size, context.device, &context.owner());
  allocation.deviceBase = addressOf(view);
  allocation.hostFlags = (flags & CU_MEMHOSTALLOC_PORTABLE) | CU_MEMHOSTALLOC_DEVICEMAP;
  if (status || !addressSpace::add(allocation)) {
    hip::release(hip::api().hipHostUnregister(pointer));
    return status ? status : taken;
  }
  allocation.kind = Kind::RegisteredView;
  allocation.base = allocation.deviceBase;
  // This adds nothing where the device uses the host's address.
  (void)addressSpace::add(allocation);
  return success;
}

Status unregisterHost(Address base) {
  if (base && !addressSpace::find(base))
    return fail(CUDA_ERROR_HOST_MEMORY_NOT_REGISTERED, "the memory is not registered");
  return free(base, {Kind::Registered});
}

Result<Address> devicePointerOf(Address host, unsigned flags) {
  if (flags)
    return invalidValue("the flags must be 0");
  std::optional<Allocation> found = addressSpace::find(host);
  if (!found || !found->isInHostMemory())
    return notHostMemory;
  return found->deviceBase + (host - found->base);
}

Result<unsigned> hostFlagsOf(Address host) {
  std::optional<Allocation> found = addressSpace::find(host);
  if (!found || !found->isInHostMemory())
    return notHostMemory;
  return found->hostFlags;
}

void freeAllOf(Context &context) {
  for (const Allocation &allocation : addressSpace::takeAllOf(context.id))
    if (hip::canRelease())
      hip::release(giveBack(allocation));
}

} // namespace redscale
