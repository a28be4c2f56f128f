// Advice, prefetching and attachment for managed memory. The host and every device may use it at
// any time, so all three are hints.
#pragma once

#include "runtime/memory/address_space.h"

#include <span>

namespace redscale {

class Stream;

/// Whether the kernel's driver can move pages. If not, managed memory is pinned host memory.
bool managedMemoryMigrates();

/// Makes the record of hints that every managed allocation has in Allocation::hints.
Ref<ManagedHints> newManagedHints();

/// Declares the storage of a program's `__managed__` variable, which counts as managed memory even
/// before its module is loaded.
void declareManagedVariable(AddressRange storage);
void forgetManagedVariable(Address base);

/// Like addressSpace::find(), but if the address is in a declared variable, first registers that
/// with the context that `current` returns.
std::optional<Allocation> findOrRegister(Address address,
                                         llvm::function_ref<Found<Context>()> current);

/// The first revisions of the calls name a device by its ordinal, or the host by CU_DEVICE_CPU.
Status advise(Context &context, AddressRange range, int advice, int device);
Status advise(Context &context, AddressRange range, int advice, CUmemLocation location);
Status prefetch(Stream &stream, AddressRange range, int device);
Status prefetch(Stream &stream, AddressRange range, CUmemLocation location, unsigned flags);

/// Checks the arguments of a prefetch without making it.
Status checkPrefetch(Context &context, AddressRange range, CUmemLocation location);

/// Waits for all running prefetches. Call it before freeing managed memory.
void awaitPrefetches();

Status attach(Found<Stream> stream, bool isNullStream, AddressRange range, unsigned flags);

Status readRangeAttribute(Context &context, AddressRange range, int which, void *data,
                          size_t dataSize);

template <class Attribute>
Status readRangeAttributes(Context &context, AddressRange range, std::span<Attribute> which,
                           void **data, const size_t *dataSizes) {
  for (size_t i = 0; i < which.size(); ++i)
    if (Status status =
            readRangeAttribute(context, range, enumValue(which[i]), data[i], dataSizes[i]);
        status.failed())
      return status;
  return which.empty() ? invalidValue("no attribute is asked for") : success;
}

} // namespace redscale
