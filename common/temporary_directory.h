// HIP compiles its copy kernels in the temporary directory, and ends the process if it cannot.
#pragma once

#include <cerrno>
#include <cstdlib>
#include <fcntl.h>
#include <string>
#include <system_error>
#include <unistd.h>

namespace redscale {

[[nodiscard]] inline std::string temporaryDirectory() {
  const char *setting = std::getenv("TMPDIR");
  return setting && *setting ? setting : "/tmp";
}

/// Permissions do not show a full disk or a quota, so this takes as much room as HIP will.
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
