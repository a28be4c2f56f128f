// redscale env: points the variables that build systems read at one of our toolkit roots.
#include "common/installed_gpus.h"
#include "generated/api_levels.h"
#include "tools/redscale/catalog.h"
#include "tools/redscale/commands.h"
#include "tools/redscale/machine.h"
#include "tools/redscale/output.h"
#include "tools/redscale/tree.h"

#include "llvm/ADT/StringExtras.h"

namespace redscale::tool {
namespace {

namespace fs = std::filesystem;

std::string quoteForShell(const fs::path &path) {
  return "'" + llvm::join(llvm::split(path.native(), '\''), "'\\''") + "'";
}

void set(const char *name, const fs::path &value) {
  llvm::outs() << "export " << name << '=' << quoteForShell(value) << '\n';
}

/// An empty entry in a search path would mean the current directory.
void prepend(const char *name, const fs::path &directory) {
  llvm::outs() << "export " << name << '=' << quoteForShell(directory) << "\"${" << name << ":+:$"
               << name << "}\"\n";
}

const Target *firstInstalledTarget() {
  for (unsigned version : installedGpuVersions())
    if (const Target *target = findTarget(version))
      return target;
  return nullptr;
}

/// "13" means the newest 13.x. Without the option, it is the default API.
llvm::Expected<int> selectApi(const CommandLine &commandLine) {
  if (!commandLine.has(OPT_cuda_api))
    return defaultApiVersion;
  std::string wanted = commandLine.value(OPT_cuda_api);
  Strings offered;
  int selected = 0;
  for (const ApiLevel &level : apiLevels) {
    if (*level.obstacles)
      continue;
    offered.push_back(catalog::releaseName(level.version));
    if (offered.back() == wanted || offered.back().starts_with(wanted + "."))
      selected = level.version;
  }
  if (!selected)
    return badValue(commandLine, OPT_cuda_api, "one of " + llvm::join(offered, " "));
  return selected;
}

/// Makes nvcc, and the driver for programs that load it by name, show that release.
void exportApi(int api) {
  if (api == defaultApiVersion)
    llvm::outs() << "unset REDSCALE_CUDA_API\n";
  else
    llvm::outs() << "export REDSCALE_CUDA_API=" << api << '\n';
}

} // namespace

llvm::Expected<int> env(const CommandLine &commandLine) {
  const Strings &operands = commandLine.operands;
  if (operands.size() > 1)
    return llvm::createStringError("env takes one target of: " + targetNames());
  std::string name(operands.empty() ? targets[0].name : operands[0]);
  const Target *target = name == "native" ? firstInstalledTarget() : findTarget(name);
  if (!target && name != "native")
    return llvm::createStringError("'" + name + "' is not a supported target: " + targetNames());
  if (!target) {
    printError("this machine has no GPU of a supported target: " + targetNames());
    return failed;
  }

  llvm::Expected<int> api = selectApi(commandLine);
  if (!api)
    return api.takeError();
  int major = *api / 1000;
  fs::path root = toolkitRoot(*target);
  if (major != defaultApiVersion / 1000)
    root += "-cuda" + std::to_string(major);
  if (std::error_code error; !fs::exists(root / "bin/nvcc", error)) {
    printError(root.string() + " has no bin/nvcc");
    return failed;
  }
  for (const char *variable :
       {"CUDA_HOME", "CUDA_PATH", "CUDA_ROOT", "CUDA_TOOLKIT_ROOT_DIR", "CUDA_TOOLKIT_PATH"})
    set(variable, root);
  set("CUDACXX", root / "bin/nvcc");
  // CMake finds the root through nvcc. With this set, it would find libcuda where it adds no rpath.
  llvm::outs() << "unset CUDAToolkit_ROOT\n";
  exportApi(*api);
  prepend("PATH", treePrefix() / "bin");
  prepend("PATH", root / "bin");
  prepend("LIBRARY_PATH", root / "lib64");
  prepend("LD_LIBRARY_PATH", root / "lib64");
  return 0;
}

} // namespace redscale::tool
