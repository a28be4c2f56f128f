#include "compiler/nvcc/api_level.h"

using namespace llvm;

namespace redscale::nvcc {

Expected<ApiVersion> selectApiVersion(const CommandLine &commandLine, int rootMajor) {
  if (commandLine.has(OPT_cuda_api))
    return ApiVersion::find(commandLine.value(OPT_cuda_api),
                            "--cuda-api=" + commandLine.value(OPT_cuda_api));
  Strings macros = commandLine.list(OPT_define);
  for (StringRef macro : reverse(macros))
    if (auto [name, value] = macro.split('='); name == "REDSCALE_CUDA_API")
      return ApiVersion::find(value, "-D" + macro);
  if (StringRef setting = std::getenv("REDSCALE_CUDA_API"); !setting.empty()) {
    Expected<ApiVersion> version = ApiVersion::find(setting, "REDSCALE_CUDA_API=" + setting);
    if (!version || version->majorPart() == rootMajor)
      return version;
  }
  return ApiVersion::defaultFor(rootMajor);
}

} // namespace redscale::nvcc
