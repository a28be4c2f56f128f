// Allocating and freeing memory. A size of 0 gives address 0; some driver calls refuse it first.
#pragma once

#include "runtime/hip/abi.h"
#include "runtime/memory/address_space.h"

namespace redscale {

class Stream;

/// More than any machine has. HIP rounds sizes up without a check for overflow.
inline constexpr size_t impossibleSize = size_t(1) << 47;
inline constexpr size_t hostPageSize = 4096;

Result<Address> allocateDevice(Context &context, size_t size);
/// Device memory for our own use, which stream capture does not forbid.
Result<Address> allocateForRuntime(Context &context, size_t size);
Result<Address> allocatePitched(Context &context, size_t &pitch, size_t width, size_t rows);
Result<Address> allocateManaged(Context &context, size_t size, unsigned flags);
Result<Address> allocatePinned(Context &context, size_t size, unsigned flags);

/// What is behind pinned and managed memory, from HIP's current device. hipFree takes it back.
hip::Error allocateCoherent(void **pointer, size_t size);
hip::Error allocateManagedStorage(void **pointer, size_t size);

/// cudaFreeAsync, for any kind of device memory.
Status freeInStream(Stream &stream, Address base);

/// Hands an address to a caller who wants a pointer.
inline Status storePointer(Result<Address> address, void *&pointer) {
  if (address.ok())
    pointer = pointerTo(*address);
  return address.status();
}

/// These wait for the device first, as CUDA's do, unless the memory is a pool's.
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

/// 0 if `file` is no dma-buf.
size_t sizeOfDmaBuf(int file);

/// For a context that is closing, and whose work has finished.
void freeAllocationsOf(Context &context);

} // namespace redscale
