// The REDSCALE_SIM_ variables, which docs/reference/simulator.md describes.
#pragma once

#include <cstdint>
#include <string>

namespace redscale::sim {

struct Settings {
  uint64_t wgpCount = 0, megabytes = 0, deviceCount = 0;
  bool sharedVirtualMemory = false;
  bool checks = false, abortsOnBug = false;
  double timeoutSeconds = 0; // 0 for none
  std::string reportPath, countsPath;
};

// Reads the environment. Prints a message for each variable with a bad value, and then returns
// false.
[[nodiscard]] bool readSettings();
const Settings &settings();

} // namespace redscale::sim
