// The AMD GPUs of this machine, as the kernel driver lists them. No device is opened.
#pragma once

#include <vector>

namespace redscale {

/// Each GPU's Target::version, supported or not. REDSCALE_SYSFS names a tree to read in place of
/// /sys.
[[nodiscard]] std::vector<unsigned> installedGpuVersions();

} // namespace redscale
