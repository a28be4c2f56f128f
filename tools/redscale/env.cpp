// redscale env: points the variables that build systems read at one of our toolkit roots.
#include "common/installed_gpus.h"
#include "common/targets.h"
#include "tools/redscale/commands.h"

#include <filesystem>
#include <iostream>

namespace redscale::tool {
namespace {

namespace fs = std::filesystem;

std::string forShell(const fs::path &path) {
  std::string text = "'";
  for (char c : path.string())
    text += c == '\'' ? std::string("'\\''") : std::string(1, c);
  return text + "'";
}

void set(const char *name, const fs::path &value) {
  std::cout << "export " << name << '=' << forShell(value) << '\n';
}

/// An empty entry in a search path would mean the current directory.
void prepend(const char *name, const fs::path &directory) {
  std::cout << "export " << name << '=' << forShell(directory) << "\"${" << name << ":+:$" << name
            << "}\"\n";
}

const Target *firstInstalledTarget() {
  for (unsigned version : installedGpuVersions())
    for (const Target &target : targets)
      if (target.version == version)
        return &target;
  return nullptr;
}

} // namespace

int env(Arguments arguments) {
  std::string_view name = arguments.empty() ? targets[0].name : arguments[0];
  const Target *target = name == "native" ? firstInstalledTarget() : findTarget(name);
  if (arguments.size() > 1 || !target) {
    if (arguments.size() > 1)
      std::cerr << "redscale: env takes one target of:";
    else if (name == "native")
      std::cerr << "redscale: this machine has no GPU of a supported target:";
    else
      std::cerr << "redscale: '" << name << "' is not a supported target:";
    for (const Target &each : targets)
      std::cerr << ' ' << each.name;
    std::cerr << '\n';
    return name == "native" && arguments.size() == 1 ? failed : misused;
  }

  std::error_code error;
  fs::path bin = fs::canonical("/proc/self/exe", error).parent_path();
  fs::path root = bin.parent_path() / "targets" / target->name;
  if (!fs::exists(root / "bin/nvcc", error)) {
    std::cerr << "redscale: " << root.string() << " has no bin/nvcc\n";
    return failed;
  }
  for (const char *variable :
       {"CUDA_HOME", "CUDA_PATH", "CUDA_ROOT", "CUDA_TOOLKIT_ROOT_DIR", "CUDA_TOOLKIT_PATH"})
    set(variable, root);
  set("CUDACXX", root / "bin/nvcc");
  // CMake finds the root through nvcc. With this set, it would find libcuda where it adds no rpath.
  std::cout << "unset CUDAToolkit_ROOT\n";
  prepend("PATH", bin);
  prepend("PATH", root / "bin");
  prepend("LIBRARY_PATH", root / "lib64");
  prepend("LD_LIBRARY_PATH", root / "lib64");
  return 0;
}

} // namespace redscale::tool
