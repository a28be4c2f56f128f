// Picks a device's code out of a module image, and reads what its kernels need.
#pragma once

#include "runtime/base/status.h"

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace redscale {

struct KernelInfo {
  struct Parameter {
    size_t offset, size;
  };
  std::vector<Parameter> parameters;
  /// Whether a LaunchInfo follows the parameters.
  bool takesLaunchInfo = false;
  /// Whether it may need more stack than its own frame of privateBytes.
  bool hasDynamicStack = false;
  unsigned maxThreads = 0, registers = 0;
  size_t sharedBytes = 0, privateBytes = 0;
  /// The part of sharedBytes that Redscale's own device code uses.
  size_t reservedSharedBytes = 0;

  [[nodiscard]] size_t programSharedBytes() const { return sharedBytes - reservedSharedBytes; }
};

struct ManagedInfo {
  size_t size;
  /// Empty if the variable starts as zeros.
  std::string initialValue;
};

struct CodeObject {
  /// Our own copy of the code object, because HIP keeps reading it after the program may have freed
  /// its image.
  std::string bytes;
  /// The compute capability that the code was compiled for, such as 86.
  unsigned cudaArch = 0;
  std::map<std::string, KernelInfo, std::less<>> kernels;
  /// The size of each global variable.
  std::map<std::string, size_t, std::less<>> variables;
  /// The __managed__ variables. Each is also among `variables`, as a pointer to its storage.
  std::map<std::string, ManagedInfo, std::less<>> managed;
  /// The size of the image that it was read from.
  size_t imageSize = 0;
};

/// `image` is a fat binary or a bare code object. CUDA's calls mostly pass one without its size.
Result<CodeObject> readCodeObject(const void *image, std::optional<size_t> size,
                                  std::string_view target);

} // namespace redscale
