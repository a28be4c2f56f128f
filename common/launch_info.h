// What the runtime tells device code about its launch. A kernel that needs it has one more
// parameter than its source says, of this layout and name. Device code finds it just below the
// hidden arguments.
#pragma once

#include <cstdint>

namespace redscale {

inline constexpr char launchInfoParameter[] = "__redscale_launch_info";

struct LaunchInfo {
  /// %gridid: no two launches have the same.
  uint64_t gridId;
  uint32_t dynamicSharedBytes;
  uint32_t isCooperative;
};

} // namespace redscale
