// Where memory lives, as programs name it.
#pragma once

#include "runtime/base/status.h"

namespace redscale {

/// Whether it is the host, or one of its NUMA nodes.
bool isOnHost(const CUmemLocation &location);

bool isDevice(const CUmemLocation &location);

/// Fails for an unknown type, and for a device or a NUMA node that does not exist.
Status checkLocation(const CUmemLocation &location);

/// Fails for anything but none, read, or read and write.
Status checkAccessFlags(const CUmemAccess_flags &flags);

/// The runtime API's structs for memory have the driver's layouts.
template <class Driver, class Runtime> Driver asDriver(const Runtime &value) {
  return __builtin_bit_cast(Driver, value);
}

} // namespace redscale
