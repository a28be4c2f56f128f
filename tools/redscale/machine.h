// What the reports of doctor and selftest say about the machine.
#pragma once

#include "common/installed_gpus.h"

#include "llvm/Support/JSON.h"

namespace redscale::tool {

struct Machine {
  /// Collects the facts without opening a GPU.
  static Machine examine();

  std::string kernel;
  std::vector<InstalledGpu> gpus;
  /// HIP's version as major * 100 + minor, or 0 with the reason in hipProblem.
  unsigned hip = 0;
  std::string hipProblem;

  /// Such as "Redscale 0.1.0, HIP 6.3, Linux 6.8.0".
  std::string versions() const;

  /// The members that every JSON report has.
  llvm::json::Object toJson() const;
};

inline constexpr char hipVersionSubcommand[] = "__hip-version";

/// The hidden subcommand that Machine::examine runs in a process of its own, since loading HIP may
/// crash or hang.
[[noreturn]] void printHipVersion();

/// The GPU's target, such as "gfx90a", whether we support it or not.
std::string targetName(const InstalledGpu &gpu);

/// Such as "gfx1100 (RDNA3, 48 SMs, PCI 1002:744c)".
std::string describe(const InstalledGpu &gpu);

std::string pciId(unsigned amdDevice);

/// Such as "6.3".
std::string hipName(unsigned version);

/// The names of the supported targets, separated by spaces.
std::string targetNames();

} // namespace redscale::tool
