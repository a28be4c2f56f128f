#include "compiler/nvcc/architectures.h"
#include "common/installed_gpus.h"
#include "common/targets.h"
#include "compiler/support/error.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/TargetParser/TargetParser.h"

#include <set>

using namespace llvm;

namespace redscale::nvcc {
namespace {

/// The suffixes of sm_90a and sm_100f ask for features that no AMD GPU has; code then sees plain
/// sm_90.
Expected<unsigned> parseCudaArchitecture(StringRef name) {
  StringRef rest = name;
  unsigned number = 0;
  if ((rest.consume_front("sm_") || rest.consume_front("compute_") || rest.consume_front("lto_")) &&
      !rest.consumeInteger(10, number) && is_contained({"", "a", "f"}, rest) &&
      is_contained(cudaArchitectures, number))
    return number;
  return fail("unsupported GPU architecture '" + name +
              "'; see --list-gpu-code and --list-gpu-targets");
}

class Selection {
public:
  explicit Selection(const CommandLine &commandLine, const Target &rootTarget)
      : commandLine(commandLine), rootTarget(rootTarget) {}

  Expected<Architectures> select() {
    // As under NVIDIA's nvcc, a later -arch=sm_NN replaces an earlier one.
    std::set<unsigned> fromArch;
    for (const opt::Arg *argument : commandLine.each(OPT_arch)) {
      if (Error error = addList(argument->getValue(), /*setsCudaArch=*/true))
        return error;
      if (!wanted.empty())
        fromArch = std::exchange(wanted, {});
    }
    wanted = fromArch;
    for (const opt::Arg *argument : commandLine.each(OPT_gpu_code, OPT_gencode))
      if (Error error = argument->getOption().matches(OPT_gencode)
                            ? addGencode(argument->getValue())
                            : addList(argument->getValue(), /*setsCudaArch=*/false))
        return error;
    if (selected.empty())
      selected.insert(&rootTarget);
    return Architectures{bestCudaArchitecture(), {selected.begin(), selected.end()}};
  }

private:
  const CommandLine &commandLine;
  const Target &rootTarget;
  std::set<unsigned> wanted;
  SetVector<const Target *> selected;

  /// The one that a device of our compute capability would load, or else the nearest.
  unsigned bestCudaArchitecture() const {
    if (wanted.empty())
      return computeCapability;
    auto above = wanted.upper_bound(computeCapability);
    return above == wanted.begin() ? *above : *std::prev(above);
  }

  Error addTarget(StringRef name) {
    if (const Target *target = findTarget(name)) {
      selected.insert(target);
      return Error::success();
    }
    AMDGPU::GPUKind kind = AMDGPU::parseArchAMDGCN(name.split(':').first);
    bool isWave64 =
        kind != AMDGPU::GK_NONE && !(AMDGPU::getArchAttrAMDGCN(kind) & AMDGPU::FEATURE_WAVE32);
    return fail("'" + name + "' is not supported" +
                (isWave64 ? ": its waves have 64 lanes, and CUDA code relies on warps of 32" : "") +
                "; the targets are " + targetNames(", "));
  }

  void addInstalledTargets() {
    bool found = false;
    for (unsigned version : installedGpuVersions())
      for (const Target &target : targets)
        if (target.version == version) {
          selected.insert(&target);
          found = true;
        }
    if (found)
      return;
    selected.insert(&rootTarget);
    if (!commandLine.has(OPT_no_warnings))
      warn("-arch=native found no supported AMD GPU; compiling for " + StringRef(rootTarget.name));
  }

  Error add(StringRef name, bool setsCudaArch) {
    if (name.starts_with("gfx"))
      return addTarget(name);
    if (name == "native")
      addInstalledTargets();
    Expected<unsigned> number = is_contained({"native", "all", "all-major"}, name)
                                    ? computeCapability
                                    : parseCudaArchitecture(name);
    if (!number)
      return number.takeError();
    if (setsCudaArch)
      wanted.insert(*number);
    return Error::success();
  }

  Error addList(StringRef list, bool setsCudaArch) {
    for (StringRef name : split(list, ','))
      if (Error error = add(name.trim("[]\"\\' "), setsCudaArch))
        return error;
    return Error::success();
  }

  Error addGencode(StringRef specification) {
    StringRef architecture, code;
    Strings parts = splitList(specification.trim('\''));
    for (StringRef part : parts) {
      if (part.consume_front("arch="))
        architecture = part;
      else if (part.consume_front("code="))
        code = part;
      else if (Error error = addList(part, /*setsCudaArch=*/false))
        return error;
    }
    if (architecture.empty() || code.empty())
      return fail("'-gencode " + specification + "' needs the form arch=compute_NN,code=sm_NN");
    if (Error error = addList(architecture, /*setsCudaArch=*/true))
      return error;
    return addList(code, /*setsCudaArch=*/false);
  }
};

} // namespace

Expected<Architectures> selectArchitectures(const CommandLine &commandLine,
                                            const Target &rootTarget) {
  return Selection(commandLine, rootTarget).select();
}

std::string targetNames(StringRef separator) {
  SmallVector<StringRef> names;
  for (const Target &target : targets)
    names.push_back(target.name);
  sort(names);
  return join(names, separator);
}

} // namespace redscale::nvcc
