// Where AMD's HIP is looked for. The runtime loads it, and `redscale doctor` reports on the same
// one.
#pragma once

#include <filesystem>
#include <vector>

namespace redscale {

/// The versions that the runtime accepts, as major * 100 + minor. Target::oldestHip may be higher.
inline constexpr unsigned oldestHip = 603, firstUnknownHip = 800;

/// The names to try with dlopen, in order of preference. If `privateDirectory`, which is
/// lib/redscale, has its own HIP, the system's is not considered.
[[nodiscard]] inline std::vector<std::filesystem::path>
hipCandidates(const std::filesystem::path &privateDirectory) {
  const std::vector<std::filesystem::path> sonames = {"libamdhip64.so.7", "libamdhip64.so.6"};
  std::vector<std::filesystem::path> bundled;
  for (const std::filesystem::path &soname : sonames)
    if (std::error_code error; exists(privateDirectory / "rocm/lib" / soname, error))
      bundled.push_back(privateDirectory / "rocm/lib" / soname);
  return bundled.empty() ? sonames : bundled;
}

} // namespace redscale
