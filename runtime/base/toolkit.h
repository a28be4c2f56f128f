// Where the rest of Redscale is, found from this library in targets/<name>/lib64.
#pragma once

#include <filesystem>

namespace redscale {

/// targets/<name>.
const std::filesystem::path &toolkitRoot();

/// lib/redscale.
std::filesystem::path privateDirectory();

} // namespace redscale
