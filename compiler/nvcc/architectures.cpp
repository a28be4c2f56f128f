#include "compiler/nvcc/architectures.h"
#include "common/installed_gpus.h"
#include "compiler/support/error.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"

#include <set>

using namespace llvm;

namespace redscale::nvcc {
namespace {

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

  /// Of the requested architectures, the one that a device of our compute capability would load:
  /// the highest that is not above it. If all are above it, the lowest.
  unsigned bestCudaArchitecture() const {
    if (wanted.empty())
      return computeCapability;
    auto above = wanted.upper_bound(computeCapability);
    return above == wanted.begin() ? *above : *std::prev(above);
  }

  Error addTarget(StringRef name) {
    Expected<const Target &> target = parseTarget(name);
    if (target)
      selected.insert(&*target);
    return target.takeError();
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

} // namespace redscale::nvcc
