// The supported GPUs, as data. The rows are in targets.def.
#pragma once

#include <string_view>

namespace redscale {

struct Target {
  std::string_view name;
  /// major * 10000 + minor * 100 + stepping, as sysfs gives it in gfx_target_version.
  unsigned version;
  std::string_view architecture;
  /// The size of the register file, in registers of 32 lanes. A wave gets its registers in
  /// multiples of 1/64 of this.
  unsigned vgprsPerSimd;
  /// The oldest HIP that supports this GPU, as major * 100 + minor.
  unsigned oldestHip;

  [[nodiscard]] constexpr unsigned major() const { return version / 10000; }
  [[nodiscard]] constexpr unsigned minor() const { return version / 100 % 100; }
  [[nodiscard]] constexpr unsigned stepping() const { return version % 100; }
};

inline constexpr Target targets[] = {
#define REDSCALE_TARGET(name, ...) {#name, __VA_ARGS__},
#include "common/targets.def"
#undef REDSCALE_TARGET
};

/// The compute capability that every target reports, as 10 * major + minor.
inline constexpr unsigned computeCapability = 86;

/// Null if the target is not supported.
[[nodiscard]] constexpr const Target *findTarget(std::string_view name) {
  for (const Target &target : targets)
    if (target.name == name)
      return &target;
  return nullptr;
}

/// Looks a target up by Target::version. Null if it is not supported.
[[nodiscard]] constexpr const Target *findTarget(unsigned version) {
  for (const Target &target : targets)
    if (target.version == version)
      return &target;
  return nullptr;
}

} // namespace redscale
