// Device memory that other PCIe devices read and write, such as network cards.
#pragma once

#include "runtime/memory/address_space.h"

namespace redscale {

/// Exports a range as a dma-buf, whose first byte is the first byte of the range.
Result<int> exportDmaBuf(AddressRange range, int type, unsigned long long flags);

Status flushRemoteWrites(const Device &device, int target, int scope);

} // namespace redscale
