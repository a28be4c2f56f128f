// A check of the temporary directory. HIP compiles its copy kernels there, and ends the process if
// it cannot.
#pragma once

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <fcntl.h>
#include <unistd.h>

namespace redscale {

/// HIP's compiler is built on LLVM, so this is the directory that it will choose.
[[nodiscard]] inline std::string temporaryDirectory() {
  llvm::SmallString<128> path;
  llvm::sys::path::system_temp_directory(/*erasedOnReboot=*/true, path);
  return std::string(path);
}

/// Writes a file as large as HIP's will be, since permissions alone do not reveal a full disk or an
/// exhausted quota.
[[nodiscard]] inline std::error_code tryTemporaryDirectory() {
  constexpr off_t bytesForHip = 8 << 20;
  int file = -1;
  llvm::SmallString<128> path;
  if (std::error_code error = llvm::sys::fs::createTemporaryFile("redscale", "", file, path))
    return error;
  unlink(path.c_str());
  int error = 0;
  while ((error = posix_fallocate(file, 0, bytesForHip)) == EINTR) {
  }
  close(file);
  return {error, std::generic_category()};
}

} // namespace redscale
