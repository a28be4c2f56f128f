// Replies to HSA's attribute queries.
#pragma once

#include "simulator/device/support.h"

#include <hsa/hsa.h>

namespace redscale::sim {

// Stores the result of a query. T must be the type that HSA specifies for the attribute.
template <class T> hsa_status_t answer(void *out, const T &value) {
  std::memcpy(out, &value, sizeof value);
  return HSA_STATUS_SUCCESS;
}

[[nodiscard]] inline hsa_status_t unknownAttribute(const char *function, unsigned attribute) {
  report("%s: attribute 0x%x is not implemented", function, attribute);
  return HSA_STATUS_ERROR_INVALID_ARGUMENT;
}

} // namespace redscale::sim
