// Allocating and freeing memory. A size of 0 gives address 0; some driver calls refuse it first.
#pragma once

#include "runtime/hip/abi.h"
#include "runtime/memory/address_space.h"

namespace redscale {

class Stream;

/// A size larger than any machine's memory. We refuse such sizes, because HIP rounds sizes up
/// without checking for overflow.
inline constexpr size_t impossibleSize = size_t(1) << 47;
inline constexpr size_t hostPageSize = 4096;

Result<Address> allocateDevice(Context &context, size_t size);
/// Allocates device memory for the runtime's own use, which is allowed during stream capture.
Result<Address> allocateForRuntime(Context &context, size_t size);
Result<Address> allocatePitched(Context &context, size_t &pitch, size_t width, size_t rows);
Result<Address> allocateManaged(Context &context, size_t size, unsigned flags);
Result<Address> allocatePinned(Context &context, size_t size, unsigned flags);

/// Allocate the storage for pinned and for managed memory on HIP's current device, without
/// registering it. hipFree frees it.
hip::Error allocateCoherent(void **pointer, size_t size);
hip::Error allocateManagedStorage(void **pointer, size_t size);

/// cudaFreeAsync, for any kind of device memory.
Status freeInStream(Stream &stream, Address base);

/// Stores an address in a caller's pointer. A failure leaves the pointer unchanged.
inline Status storePointer(Result<Address> address, void *&pointer) {
  if (address.ok())
    pointer = pointerTo(*address);
  return address.status();
}

/// These frees wait for the device first, as CUDA's do, unless the memory belongs to a pool or a
/// graph.
Status freeDevice(Address base);
Status freePinned(Address base);
Status freeAllocation(Address base, std::initializer_list<Allocation::Kind> kinds);

Status registerHost(Context &context, Address base, size_t size, unsigned flags);
Status unregisterHost(Address base);

/// Registers the storage of a `__managed__` variable as managed memory, unless it is already.
/// Returns where the device finds it.
Result<Address> registerManagedVariable(Context &context, Address base, size_t size);

Result<Address> devicePointerOf(Address host, unsigned flags);
Result<unsigned> hostFlagsOf(Address host);

/// Returns 0 if `file` is not a dma-buf.
size_t sizeOfDmaBuf(int file);

/// Frees the memory of a context that is being closed, and whose work has finished.
void freeAllocationsOf(Context &context);

} // namespace redscale
