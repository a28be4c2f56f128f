// The build tree or installed tree that this program is in.
#pragma once

#include "common/targets.h"

#include <filesystem>

namespace redscale::tool {

inline std::filesystem::path ourProgram() {
  std::error_code ignored;
  return std::filesystem::canonical("/proc/self/exe", ignored);
}

inline std::filesystem::path treePrefix() { return ourProgram().parent_path().parent_path(); }

inline std::filesystem::path toolkitRoot(const Target &target = targets[0]) {
  return treePrefix() / "targets" / target.name;
}

inline std::filesystem::path privateDirectory() { return treePrefix() / "lib/redscale"; }

} // namespace redscale::tool
