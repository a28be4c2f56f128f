#include "common/installed_gpus.h"

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>

namespace redscale {

std::vector<unsigned> installedGpuVersions() {
  const char *sysfs = std::getenv("REDSCALE_SYSFS");
  std::filesystem::path nodes =
      std::filesystem::path(sysfs ? sysfs : "/sys") / "class/kfd/kfd/topology/nodes";
  std::vector<unsigned> versions;
  std::error_code error;
  for (std::filesystem::directory_iterator node(nodes, error), end; node != end;
       node.increment(error)) {
    std::ifstream properties(node->path() / "properties");
    // Processors are nodes too, with a version of 0.
    for (std::string word; properties >> word;)
      if (unsigned version = 0;
          word == "gfx_target_version" && properties >> version && version != 0)
        versions.push_back(version);
  }
  std::ranges::sort(versions);
  return versions;
}

} // namespace redscale
