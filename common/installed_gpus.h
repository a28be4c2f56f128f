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

/// The GPUs in the kernel driver's order. In a container, the driver lists only those passed in.
[[nodiscard]] std::vector<InstalledGpu> installedGpus();

/// The versions of the installed GPUs, in ascending order.
[[nodiscard]] std::vector<unsigned> installedGpuVersions();

} // namespace redscale
