// Checks of CUmemLocation, with which programs say where memory is or who may access it.
#pragma once

#include "runtime/base/status.h"

namespace redscale {

/// Whether the location is the host or one of its NUMA nodes.
bool isOnHost(const CUmemLocation &location);

bool isDevice(const CUmemLocation &location);

/// Fails for an unknown type, and for a device or a NUMA node that does not exist.
Status checkLocation(const CUmemLocation &location);

/// Fails for anything but none, read, or read and write.
Status checkAccessFlags(const CUmemAccess_flags &flags);

/// Converts a struct of the runtime API to the driver API's struct of the same layout.
template <class Driver, class Runtime> Driver asDriver(const Runtime &value) {
  return __builtin_bit_cast(Driver, value);
}

} // namespace redscale
