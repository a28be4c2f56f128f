#include "simulator/device/support.h"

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

} // namespace redscale::sim
