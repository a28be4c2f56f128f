// Which atomic operations stay atomic across the link to the host or to another GPU.
#pragma once

#include "runtime/base/status.h"

namespace redscale {

class Device;

/// `operations` holds `count` values of CUatomicOperation, or of the runtime's equal enum.
Status hostAtomicCapabilities(const Device &device, const void *operations, unsigned *capabilities,
                              unsigned count);
Status peerAtomicCapabilities(const Device &from, const Device &to, const void *operations,
                              unsigned *capabilities, unsigned count);

} // namespace redscale
