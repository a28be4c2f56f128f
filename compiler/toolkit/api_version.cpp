#include "compiler/toolkit/api_version.h"
#include "compiler/support/error.h"
#include "generated/api_levels.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace redscale {

Expected<ApiVersion> ApiVersion::find(StringRef name, const Twine &option) {
  for (const ApiLevel &level : apiLevels) {
    ApiVersion version{level.version};
    if (name != version.release() && name != std::to_string(level.version))
      continue;
    if (*level.obstacles)
      return fail("'" + option + "': CUDA " + version.release() +
                  " is not offered, because these features are missing: " + level.obstacles);
    return version;
  }
  return fail("'" + option + "' names no release that the manifest describes; those are " +
              ApiVersion{apiLevels[0].version}.release() + " to " +
              ApiVersion{std::end(apiLevels)[-1].version}.release());
}

Expected<ApiVersion> ApiVersion::defaultFor(int cudaMajor) {
  for (const ApiLevel &level : reverse(apiLevels))
    if (ApiVersion version{level.version, false};
        version.majorPart() == cudaMajor && !*level.obstacles)
      return version;
  return fail("this toolkit root is for CUDA " + Twine(cudaMajor) + ", which is not offered");
}

} // namespace redscale
