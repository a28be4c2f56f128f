#include "runtime/base/version.h"

#include "generated/api_levels.h"
#include "runtime/base/status.h"

#include <algorithm>
#include <cstdlib>
#include <string>

namespace redscale {

int driverVersion() {
  static const int version = [] {
    const char *setting = std::getenv("REDSCALE_CUDA_API");
    if (!setting || !*setting)
      return defaultApiVersion;
    for (const ApiLevel &level : apiLevels)
      if (!*level.obstacles && std::to_string(level.version) == setting)
        return std::max(level.version, defaultApiVersion);
    tellUser("ignoring REDSCALE_CUDA_API=%s: it must name a release from %d to %d", setting,
             apiLevels[0].version, newestApiVersion);
    return defaultApiVersion;
  }();
  return version;
}

} // namespace redscale
