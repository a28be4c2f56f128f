// Device memory that other PCIe devices read and write, such as network cards.
#pragma once

#include "runtime/memory/address_space.h"

namespace redscale {

/// A file descriptor whose first byte is the range's.
Result<int> exportDmaBuf(AddressRange range, int type, unsigned long long flags);

Status flushRemoteWrites(const Device &device, int target, int scope);

} // namespace redscale
