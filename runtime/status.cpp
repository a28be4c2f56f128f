#include "runtime/status.h"

#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace redscale {

void tellUser(const char *format, ...) {
  char line[2048];
  va_list arguments;
  va_start(arguments, format);
  std::vsnprintf(line, sizeof line, format, arguments);
  va_end(arguments);
  std::fprintf(stderr, "redscale: %s\n", line);
}

void logFailure(const char *function, Status failure) {
  static const bool wanted = [] {
    const char *setting = std::getenv("REDSCALE_LOG");
    return setting && *setting && std::string_view(setting) != "0";
  }();
  if (wanted && failure.code() != CUDA_ERROR_NOT_READY)
    tellUser("%s: error %d: %s", function, failure.code(), failure.reason());
}

Status Waiver::report() {
  if (!told.exchange(true))
    tellUser("%s is not supported (%s): %s", function, kind, reason);
  return fail(CUDA_ERROR_NOT_SUPPORTED, reason);
}

} // namespace redscale
