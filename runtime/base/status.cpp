#include "runtime/base/status.h"

#include <cstdarg>
#include <cstdio>

namespace redscale {

void tellUser(const char *format, ...) {
  char line[2048];
  va_list arguments;
  va_start(arguments, format);
  std::vsnprintf(line, sizeof line, format, arguments);
  va_end(arguments);
  std::fprintf(stderr, "redscale: %s\n", line);
}

Status Waiver::report() {
  if (!reported.exchange(true))
    tellUser("%s is not supported (%s): %s", function, kind, reason);
  return fail(CUDA_ERROR_NOT_SUPPORTED, reason);
}

} // namespace redscale
