// The checks of `redscale doctor` for what is needed to run a kernel.
#include "common/hip_library.h"
#include "tools/redscale/checkup.h"
#include "tools/redscale/tree.h"

#include "llvm/ADT/StringExtras.h"

#include <fcntl.h>
#include <fstream>
#include <grp.h>
#include <sys/stat.h>
#include <unistd.h>

using namespace llvm;
namespace fs = std::filesystem;

namespace redscale::tool {
namespace {

constexpr const char *useSimulator =
    "to use the simulator, set REDSCALE_DEVICE=sim or run `redscale run --sim PROGRAM`";
constexpr const char *passDevices = "start a container with `--device /dev/kfd --device /dev/dri`";

unsigned readHex(const fs::path &path) {
  unsigned value = 0;
  std::ifstream(path) >> std::hex >> value;
  return value;
}

/// The device ids of AMD's display controllers and accelerators that the compute driver lacks.
std::vector<unsigned> cardsWithoutDriver(const Machine &machine) {
  constexpr unsigned amd = 0x1002, display = 0x03, accelerator = 0x12;
  std::vector<unsigned> cards;
  std::error_code error;
  for (fs::directory_iterator entry(sysfsRoot() + "/bus/pci/devices", error), end; entry != end;
       entry.increment(error)) {
    unsigned kind = readHex(entry->path() / "class") >> 16, id = readHex(entry->path() / "device");
    if (readHex(entry->path() / "vendor") == amd && (kind == display || kind == accelerator) &&
        none_of(machine.gpus, [&](const InstalledGpu &gpu) { return gpu.pciDeviceId == id; }))
      cards.push_back(id);
  }
  sort(cards);
  return cards;
}

class DeviceCheckup {
public:
  DeviceCheckup(const Machine &machine, bool forSimulator)
      : machine(machine), forSimulator(forSimulator),
        gpuSeverity(forSimulator ? Severity::Warning : Severity::Problem) {
    copy_if(machine.gpus, std::back_inserter(supported),
            [](const InstalledGpu &gpu) { return findTarget(gpu.version); });
  }

  Findings run() {
    checkSettings();
    checkGpus();
    if (!supported.empty())
      checkAccess("kfd");
    for (const InstalledGpu &gpu : supported)
      if (gpu.renderMinor)
        checkAccess("dri/renderD" + std::to_string(gpu.renderMinor));
    checkHip();
    if (forSimulator)
      checkSimulator();
    return findings;
  }

private:
  void checkSettings() {
    if (!is_contained({"", "sim", "gpu"}, StringRef(std::getenv("REDSCALE_DEVICE"))))
      findings.push_back({Severity::Problem, "settings",
                          "REDSCALE_DEVICE is neither 'sim' nor 'gpu'", "unset REDSCALE_DEVICE"});
    if (std::getenv("HSA_OVERRIDE_GFX_VERSION"))
      findings.push_back({Severity::Warning, "settings",
                          "HSA_OVERRIDE_GFX_VERSION makes HIP take each GPU for another target",
                          "unset HSA_OVERRIDE_GFX_VERSION"});
  }

  void checkGpus() {
    // An unsupported GPU, such as an integrated one, is only a warning if there is a supported one
    // too.
    Severity unusable = supported.empty() ? gpuSeverity : Severity::Warning;
    for (const InstalledGpu &gpu : machine.gpus)
      if (findTarget(gpu.version))
        findings.push_back({Severity::Ok, "gpu", describe(gpu) + " is supported"});
      else
        findings.push_back({unusable, "gpu",
                            describe(gpu) + " is not supported" +
                                (gpu.version < 100000 ? ": its waves have 64 lanes" : ""),
                            "use one of " + targetNames() + "; " + useSimulator});
    std::vector<unsigned> cards = cardsWithoutDriver(machine);
    for (unsigned card : cards)
      findings.push_back({unusable, "gpu",
                          "the kernel's compute driver does not list the card " + pciId(card),
                          "run `sudo modprobe amdgpu`, with a kernel that knows the card; " +
                              std::string(passDevices)});
    if (!machine.gpus.empty() || !cards.empty())
      return;
    if (forSimulator)
      findings.push_back(
          {Severity::Ok, "gpu", "there is no AMD GPU, and the simulator needs none"});
    else
      findings.push_back({Severity::Problem, "gpu", "there is no AMD GPU", useSimulator});
  }

  /// The group to join for access. No other name is printed, since it might be a person's.
  static std::string groupOf(const struct stat &device) {
    const group *owner = getgrgid(device.st_gid);
    return owner && StringRef(owner->gr_name) == "video" ? "video" : "render";
  }

  void checkAccess(const std::string &name) {
    const char *root = std::getenv("REDSCALE_DEVFS");
    std::string shown = "/dev/" + name, path = root && *root ? root + ("/" + name) : shown;
    struct stat device{};
    if (stat(path.c_str(), &device) != 0 && errno == ENOENT)
      findings.push_back({gpuSeverity, "permissions", shown + " does not exist",
                          std::string(passDevices) + "; elsewhere, run `sudo udevadm trigger`"});
    else if (faccessat(AT_FDCWD, path.c_str(), R_OK | W_OK, AT_EACCESS) != 0)
      findings.push_back(
          {gpuSeverity, "permissions", "you may not read and write " + shown,
           "run `sudo usermod -aG " + groupOf(device) + " $USER`, and log in again"});
    else
      findings.push_back({Severity::Ok, "permissions", "you may read and write " + shown});
  }

  static std::string installHip(unsigned oldest) {
    return "install ROCm " + hipName(oldest) + " or later, up to 7.x, and make " +
           (privateDirectory() / "rocm").string() + " a link to it";
  }

  /// Whether HIP is new enough for `what`.
  bool checkHipFor(const std::string &what, const Target &target, Severity severity) {
    if (machine.hip < target.oldestHip)
      findings.push_back({severity, "hip",
                          "HIP " + hipName(machine.hip) + " is too old: " + what + " needs " +
                              hipName(target.oldestHip),
                          installHip(target.oldestHip)});
    return machine.hip >= target.oldestHip;
  }

  void checkHip() {
    std::vector<const Target *> wanted;
    unsigned oldest = oldestHip;
    for (const InstalledGpu &gpu : supported)
      if (const Target *target = findTarget(gpu.version); !is_contained(wanted, target)) {
        wanted.push_back(target);
        oldest = std::max(oldest, target->oldestHip);
      }
    if (!machine.hip) {
      findings.push_back({Severity::Problem, "hip", "HIP cannot be loaded: " + machine.hipProblem,
                          installHip(oldest)});
      return;
    }
    if (machine.hip >= firstUnknownHip) {
      findings.push_back({Severity::Problem, "hip",
                          "HIP " + hipName(machine.hip) + " is newer than this Redscale knows",
                          installHip(oldest)});
      return;
    }
    bool isNewEnough = true;
    if (forSimulator || wanted.empty())
      isNewEnough = checkHipFor("the simulator", targets[0], Severity::Problem);
    for (const Target *target : wanted)
      isNewEnough &= checkHipFor(std::string(target->name), *target, gpuSeverity);
    if (isNewEnough)
      findings.push_back(
          {Severity::Ok, "hip",
           "HIP " + hipName(machine.hip) + " loads, and " + hipName(oldest) + " is needed"});
  }

  void checkSimulator() {
    fs::path library = privateDirectory() / "sim/libhsa-runtime64.so.1";
    if (access(library.c_str(), R_OK) == 0)
      findings.push_back({Severity::Ok, "simulator", "the simulator is installed"});
    else
      findings.push_back({Severity::Problem, "simulator", library.string() + " cannot be read",
                          "build or install Redscale again"});
  }

  const Machine &machine;
  const bool forSimulator;
  const Severity gpuSeverity;
  std::vector<InstalledGpu> supported;
  Findings findings;
};

} // namespace

Findings checkDevices(const Machine &machine, bool forSimulator) {
  return DeviceCheckup(machine, forSimulator).run();
}

} // namespace redscale::tool
