// Finds the rest of the Redscale installation, relative to libredscale.so in targets/<name>/lib64.
#pragma once

#include <filesystem>

namespace redscale {

/// The directory targets/<name>.
const std::filesystem::path &toolkitRoot();

/// The directory lib/redscale, which holds the simulator and the link to ROCm.
std::filesystem::path privateDirectory();

} // namespace redscale
