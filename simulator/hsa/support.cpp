#include "simulator/hsa/support.h"

#include <cstdarg>
#include <cstdio>

namespace redscale::sim {

void report(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  flockfile(stderr);
  std::fputs("redscale simulator: ", stderr);
  std::vfprintf(stderr, format, arguments);
  std::fputc('\n', stderr);
  funlockfile(stderr);
  va_end(arguments);
}

hsa_status_t unknownAttribute(const char *function, unsigned attribute) {
  report("%s: attribute 0x%x is not implemented", function, attribute);
  return HSA_STATUS_ERROR_INVALID_ARGUMENT;
}

} // namespace redscale::sim
