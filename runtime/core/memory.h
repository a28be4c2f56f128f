// Allocating and freeing memory. A size of 0 gives address 0; some driver calls refuse it first.
#pragma once

#include "runtime/core/address_space.h"

namespace redscale {

Result<Address> allocateDevice(Context &context, size_t size);
Result<Address> allocatePitched(Context &context, size_t &pitch, size_t width, size_t rows);
Result<Address> allocateManaged(Context &context, size_t size, unsigned flags);
Result<Address> allocatePinned(Context &context, size_t size, unsigned flags);

/// Hands an address to a caller who wants a pointer.
inline Status storePointer(Result<Address> address, void *&pointer) {
  if (address)
    pointer = pointerTo(*address);
  return address.status();
}

/// These wait for the device first, as CUDA's do.
Status freeDevice(Address base);
Status freePinned(Address base);

Status registerHost(Context &context, Address base, size_t size, unsigned flags);
Status unregisterHost(Address base);

Result<Address> devicePointerOf(Address host, unsigned flags);
Result<unsigned> hostFlagsOf(Address host);

/// For a context that is closing, and whose work has finished.
void freeAllOf(Context &context);

} // namespace redscale
