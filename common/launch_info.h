// Facts about a launch that the runtime passes to device code. The compiler gives a kernel that
// needs them an extra parameter of this layout and name, just before the ABI's hidden arguments.
#pragma once

#include <cstdint>

namespace redscale {

inline constexpr char launchInfoParameter[] = "__redscale_launch_info";

struct LaunchInfo {
  /// The value of %gridid, which is unique to each launch.
  uint64_t gridId;
  uint32_t dynamicSharedBytes;
  uint32_t isCooperative;
};

} // namespace redscale
