#include "tools/redscale/machine.h"
#include "common/hip_library.h"
#include "tools/redscale/output.h"
#include "tools/redscale/process.h"
#include "tools/redscale/tree.h"

#include "llvm/ADT/StringExtras.h"

#include <dlfcn.h>
#include <sys/utsname.h>

using namespace llvm;

namespace redscale::tool {
namespace {

constexpr StringLiteral versionLabel = "HIP version ";
constexpr double secondsForHip = 60;

/// Only the numbers of the kernel's release, since the rest may name the person who built it.
std::string kernelVersion() {
  utsname names{};
  uname(&names);
  return StringRef(names.release).take_while([](char c) { return isDigit(c) || c == '.'; }).str();
}

} // namespace

void printHipVersion() {
  // HIP starts ROCr even to report its version, so hide the GPUs from it.
  setenv("ROCR_VISIBLE_DEVICES", "", /*overwrite=*/true);
  void *library = nullptr;
  for (const std::filesystem::path &candidate : hipCandidates(privateDirectory()))
    if (!library)
      library = dlopen(candidate.c_str(), RTLD_NOW | RTLD_LOCAL);
  void *query = library ? dlsym(library, "hipRuntimeGetVersion") : nullptr;
  if (query) {
    // The call stores the version even if it fails. The last five digits are the build number.
    int version = 0;
    reinterpret_cast<int (*)(int *)>(query)(&version);
    outs() << versionLabel << version / 100000;
  } else {
    outs() << dlerror();
  }
  // Skip HIP's exit handlers, which may hang or crash on a broken installation.
  outs().flush();
  std::_Exit(query ? 0 : 1);
}

Machine Machine::examine() {
  Machine machine{kernelVersion(), installedGpus(), 0, ""};
  Outcome outcome = runIsolated({ourProgram(), hipVersionSubcommand}, secondsForHip);
  StringRef number = StringRef(outcome.output).rsplit(versionLabel).second;
  if (number.consumeInteger(10, machine.hip) || !machine.hip)
    machine.hipProblem = outcome.errorSummary();
  return machine;
}

std::string Machine::versions() const {
  return "Redscale " REDSCALE_VERSION ", " + (hip ? "HIP " + hipName(hip) : "no HIP") + ", Linux " +
         kernel;
}

json::Object Machine::toJson() const {
  json::Array list;
  for (const InstalledGpu &gpu : gpus) {
    const Target *target = findTarget(gpu.version);
    list.push_back(
        json::Object{{"target", targetName(gpu)},
                     {"supported", target != nullptr},
                     {"oldest_hip", jsonTextOrNull(target ? hipName(target->oldestHip) : "")},
                     {"compute_units", gpu.computeUnits},
                     {"pci_id", pciId(gpu.pciDeviceId)}});
  }
  return json::Object{{"redscale", REDSCALE_VERSION},
                      {"linux", kernel},
                      {"hip", jsonTextOrNull(hip ? hipName(hip) : "")},
                      {"gpus", std::move(list)}};
}

std::string targetName(const InstalledGpu &gpu) {
  return "gfx" + std::to_string(gpu.version / 10000) + utohexstr(gpu.version / 100 % 100, true) +
         utohexstr(gpu.version % 100, true);
}

std::string describe(const InstalledGpu &gpu) {
  Strings facts;
  if (const Target *target = findTarget(gpu.version)) {
    facts.emplace_back(target->architecture);
    if (gpu.computeUnits)
      facts.push_back(counted(gpu.computeUnits / 2, "SM"));
  }
  if (gpu.pciDeviceId)
    facts.push_back("PCI " + pciId(gpu.pciDeviceId));
  return targetName(gpu) + (facts.empty() ? "" : " (" + join(facts, ", ") + ")");
}

std::string pciId(unsigned amdDevice) { return "1002:" + utohexstr(amdDevice, true, 4); }

std::string hipName(unsigned version) {
  return std::to_string(version / 100) + "." + std::to_string(version % 100);
}

std::string targetNames() {
  return join(map_range(targets, [](const Target &target) { return StringRef(target.name); }), " ");
}

} // namespace redscale::tool
