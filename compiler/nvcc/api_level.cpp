#include "compiler/nvcc/api_level.h"
#include "compiler/support/error.h"
#include "generated/api_levels.h"

using namespace llvm;

namespace redscale::nvcc {

static Expected<ApiVersion> findLevel(StringRef wanted, const Twine &option) {
  for (const ApiLevel &level : apiLevels) {
    ApiVersion version{level.version};
    if (wanted != version.release() && wanted != std::to_string(level.version))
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

Expected<ApiVersion> ApiVersion::select(const CommandLine &commandLine, int rootMajor) {
  if (commandLine.has(OPT_cuda_api))
    return findLevel(commandLine.value(OPT_cuda_api),
                     "--cuda-api=" + commandLine.value(OPT_cuda_api));
  Strings macros = commandLine.list(OPT_define);
  for (StringRef macro : reverse(macros))
    if (auto [name, value] = macro.split('='); name == "REDSCALE_CUDA_API")
      return findLevel(value, "-D" + macro);
  if (StringRef setting = std::getenv("REDSCALE_CUDA_API"); !setting.empty()) {
    Expected<ApiVersion> version = findLevel(setting, "REDSCALE_CUDA_API=" + setting);
    if (!version || version->majorPart() == rootMajor)
      return version;
  }
  for (const ApiLevel &level : reverse(apiLevels))
    if (ApiVersion version{level.version, false};
        version.majorPart() == rootMajor && !*level.obstacles)
      return version;
  return fail("this toolkit root is for CUDA " + Twine(rootMajor) + ", which is not offered");
}

} // namespace redscale::nvcc
