#include "common/installed_gpus.h"

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <map>
#include <sstream>

namespace redscale {
namespace {

InstalledGpu readNode(const std::filesystem::path &node) {
  std::map<std::string, unsigned> properties;
  std::ifstream file(node / "properties");
  for (std::string line, name; std::getline(file, line);)
    if (unsigned value = 0; std::istringstream(line) >> name >> value)
      properties[name] = value;
  return {.node = unsigned(std::strtoul(node.filename().c_str(), nullptr, 10)),
          .version = properties["gfx_target_version"],
          .computeUnits =
              properties["simd_per_cu"] ? properties["simd_count"] / properties["simd_per_cu"] : 0,
          .pciDeviceId = properties["device_id"],
          .renderMinor = properties["drm_render_minor"]};
}

} // namespace

std::string sysfsRoot() {
  const char *root = std::getenv("REDSCALE_SYSFS");
  return root && *root ? root : "/sys";
}

std::vector<InstalledGpu> installedGpus() {
  std::vector<InstalledGpu> gpus;
  std::error_code error;
  for (std::filesystem::directory_iterator
           node(sysfsRoot() + "/class/kfd/kfd/topology/nodes", error),
       end;
       node != end; node.increment(error))
    // CPUs are nodes too, and have version 0.
    if (InstalledGpu gpu = readNode(node->path()); gpu.version != 0)
      gpus.push_back(gpu);
  std::ranges::sort(gpus, {}, &InstalledGpu::node);
  return gpus;
}

std::vector<unsigned> installedGpuVersions() {
  std::vector<unsigned> versions;
  for (const InstalledGpu &gpu : installedGpus())
    versions.push_back(gpu.version);
  std::ranges::sort(versions);
  return versions;
}

} // namespace redscale
