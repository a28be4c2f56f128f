#include "simulator/device/settings.h"

#include "simulator/device/limits.h"
#include "simulator/device/support.h"

#include <llvm/ADT/StringExtras.h>

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cinttypes>
#include <cstdlib>
#include <filesystem>

namespace redscale::sim {
namespace {

// The defaults are those of a Radeon RX 7900 XTX.
constexpr uint64_t defaultWgps = 48, defaultMegabytes = 24 << 10;
// HW_ID1 has four bits for a WGP's place in its array.
constexpr uint64_t maxWgps = shaderEngines * arraysPerEngine * 16;

// An empty variable counts as unset.
const char *textOf(const char *name) {
  const char *text = std::getenv(name);
  return text && *text ? text : nullptr;
}

struct Reader {
  bool allGood = true;

  uint64_t number(const char *name, uint64_t value, uint64_t least, uint64_t most) {
    const char *text = textOf(name);
    if (text && !(llvm::to_integer(text, value, 10) && value >= least && value <= most)) {
      report("%s must be a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'", name, least,
             most, text);
      allGood = false;
    }
    return value;
  }

  std::string_view checking(const char *name) {
    std::string_view text = textOf(name) ? textOf(name) : "0";
    if (text != "0" && text != "1" && text != "abort") {
      report("%s must be 0, 1 or abort, not '%s'", name, textOf(name));
      allGood = false;
    }
    return text;
  }

  double seconds(const char *name) {
    double value = 0;
    const char *text = textOf(name);
    if (text && (llvm::StringRef(text).getAsDouble(value) || !(value > 0))) {
      report("%s must be a positive number of seconds, not '%s'", name, text);
      allGood = false;
    }
    return value;
  }

  // Checks that the file can be written. Returns an absolute path, since the program may change
  // directory.
  std::string fileToAppendTo(const char *name) {
    const char *text = textOf(name);
    if (!text)
      return {};
    int file = open(text, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0666);
    if (file < 0) {
      report("cannot write to %s, which %s names: %s", text, name, std::strerror(errno));
      allGood = false;
      return {};
    }
    close(file);
    std::error_code error;
    std::string path = std::filesystem::absolute(text, error);
    return error ? text : path;
  }
};

} // namespace

bool readSettings() {
  Reader read;
  std::string_view checking = read.checking("REDSCALE_SIM_CHECK");
  immortal<Settings>() = {
      .wgpCount = read.number("REDSCALE_SIM_SMS", defaultWgps, 1, maxWgps),
      .megabytes = read.number("REDSCALE_SIM_MEMORY_MB", defaultMegabytes, 64, 1 << 20),
      .deviceCount = read.number("REDSCALE_SIM_DEVICES", 1, 1, 16),
      .sharedVirtualMemory = read.number("REDSCALE_SIM_SVM", 0, 0, 1) != 0,
      .checks = checking != "0",
      .abortsOnBug = checking == "abort",
      .timeoutSeconds = read.seconds("REDSCALE_SIM_TIMEOUT"),
      .reportPath = read.fileToAppendTo("REDSCALE_SIM_REPORT"),
      .countsPath = read.fileToAppendTo("REDSCALE_SIM_COUNTS"),
  };
  return read.allGood;
}

const Settings &settings() { return immortal<Settings>(); }

} // namespace redscale::sim
