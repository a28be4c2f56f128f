#include "compiler/toolkit/toolkit.h"
#include "compiler/support/error.h"
#include "generated/api_levels.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace redscale {

constexpr int defaultMajor = defaultApiVersion / 1000;
constexpr StringLiteral majorSuffix = "-cuda";

std::optional<Toolkit> Toolkit::at(const std::string &root) {
  auto [name, number] = sys::path::filename(root).split(majorSuffix);
  int cudaMajor = defaultMajor;
  const Target *target = findTarget(name);
  if (!target || (!number.empty() && number.getAsInteger(10, cudaMajor)) ||
      !holdsOurHeaders(root + "/include"))
    return std::nullopt;
  return Toolkit{root, target, cudaMajor};
}

Expected<Toolkit> Toolkit::forMajor(int wanted) const {
  std::string sibling = (sys::path::parent_path(root) + "/" + target->name).str();
  if (wanted != defaultMajor)
    sibling += (majorSuffix + Twine(wanted)).str();
  if (std::optional<Toolkit> toolkit = at(sibling))
    return *toolkit;
  return fail("CUDA " + Twine(wanted) + " needs the toolkit root '" + sibling +
              "', which is missing");
}

std::string Toolkit::privateFile(StringRef name) const {
  return (sys::path::parent_path(sys::path::parent_path(root)) + "/lib/redscale/" + name).str();
}

std::vector<std::string> Toolkit::deviceLibraries() const {
  return {privateFile("builtins.bc"), privateFile("bitcode/ocml.bc"),
          privateFile("bitcode/ockl.bc")};
}

bool holdsToolkitHeaders(StringRef directory) {
  // A distribution may put NVIDIA's headers in the C library's directory, which every compile
  // needs.
  return sys::fs::exists(directory + "/cuda_runtime.h") &&
         sys::fs::exists(directory + "/driver_types.h") && !sys::fs::exists(directory + "/stdio.h");
}

bool holdsOurHeaders(StringRef directory) {
  return sys::fs::is_directory(directory + "/redscale_impl");
}

} // namespace redscale
