// Which atomic operations are indivisible across a link, and not only within one GPU.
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
