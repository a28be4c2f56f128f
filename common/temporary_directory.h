// A check of the temporary directory. HIP compiles its copy kernels there, and ends the process if
// it cannot.
#pragma once

#include <cerrno>
#include <cstdlib>
#include <fcntl.h>
#include <string>
#include <system_error>
#include <unistd.h>

namespace redscale {

/// Only TMPDIR counts. LLVM's function would also read TMP and TEMP, and so refuse settings under
/// which HIP works.
[[nodiscard]] inline std::string temporaryDirectory() {
  const char *setting = std::getenv("TMPDIR");
  return setting && *setting ? setting : "/tmp";
}

/// Writes a file as large as HIP's will be, since permissions alone do not reveal a full disk or an
/// exhausted quota.
[[nodiscard]] inline std::error_code tryTemporaryDirectory() {
  constexpr off_t bytesForHip = 8 << 20;
  std::string path = temporaryDirectory() + "/redscale-XXXXXX";
  int file = mkostemp(path.data(), O_CLOEXEC);
  if (file < 0)
    return {errno, std::generic_category()};
  unlink(path.c_str());
  int error = 0;
  while ((error = posix_fallocate(file, 0, bytesForHip)) == EINTR) {
  }
  close(file);
  return {error, std::generic_category()};
}

} // namespace redscale
