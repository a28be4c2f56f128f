#include "runtime/device/atomic_capabilities.h"

#include "runtime/device/device.h"

#include <algorithm>
#include <cstring>

namespace redscale {
namespace {

/// PCI Express has three atomic operations, on 32 and 64 bits.
unsigned overPcie(unsigned operation) {
  constexpr unsigned scalars = CU_ATOMIC_CAPABILITY_SIGNED | CU_ATOMIC_CAPABILITY_UNSIGNED |
                               CU_ATOMIC_CAPABILITY_SCALAR_32 | CU_ATOMIC_CAPABILITY_SCALAR_64;
  if (operation == CU_ATOMIC_OPERATION_INTEGER_ADD)
    return scalars | CU_ATOMIC_CAPABILITY_REDUCTION;
  bool isNative = operation == CU_ATOMIC_OPERATION_EXCHANGE || operation == CU_ATOMIC_OPERATION_CAS;
  return isNative ? scalars : 0;
}

Status describeLink(bool hasPcieAtomics, const void *operations, unsigned *capabilities,
                    unsigned count) {
  if (count == 0)
    return invalidValue("no operation is asked about");
  std::vector<unsigned> asked(count);
  std::memcpy(asked.data(), operations, count * sizeof(unsigned));
  if (std::ranges::max(asked) >= CU_ATOMIC_OPERATION_MAX)
    return invalidValue("unknown atomic operation");
  for (unsigned operation : asked)
    *capabilities++ = hasPcieAtomics ? overPcie(operation) : 0;
  return success;
}

} // namespace

Status hostAtomicCapabilities(const Device &device, const void *operations, unsigned *capabilities,
                              unsigned count) {
  Result<int> partial =
      device.attribute(CU_DEVICE_ATTRIBUTE_ONLY_PARTIAL_HOST_NATIVE_ATOMIC_SUPPORTED);
  return partial.ok() ? describeLink(*partial, operations, capabilities, count) : partial.status();
}

Status peerAtomicCapabilities(const Device &from, const Device &to, const void *operations,
                              unsigned *capabilities, unsigned count) {
  if (&from == &to)
    return fail(CUDA_ERROR_INVALID_DEVICE, "a device has no link to itself");
  // Device memory is coarse-grained: atomics on it are ordered only within one GPU's cache.
  return describeLink(false, operations, capabilities, count);
}

} // namespace redscale
