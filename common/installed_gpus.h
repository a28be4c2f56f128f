// The AMD GPUs of this machine, as the kernel driver lists them. No device is opened.
#pragma once

#include <string>
#include <vector>

namespace redscale {

struct InstalledGpu {
  unsigned node;    ///< Its number in the kernel driver's topology.
  unsigned version; ///< As Target::version, supported or not.
  unsigned computeUnits, pciDeviceId;
  unsigned renderMinor; ///< The N of /dev/dri/renderDN.
};

/// /sys, or the tree that REDSCALE_SYSFS names.
[[nodiscard]] std::string sysfsRoot();

/// In the kernel driver's order. It leaves out those that a container was not given.
[[nodiscard]] std::vector<InstalledGpu> installedGpus();

/// Each one's version, in ascending order.
[[nodiscard]] std::vector<unsigned> installedGpuVersions();

} // namespace redscale
