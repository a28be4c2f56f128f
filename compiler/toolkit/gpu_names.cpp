#include "compiler/toolkit/gpu_names.h"
#include "compiler/support/error.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/TargetParser/TargetParser.h"

using namespace llvm;

namespace redscale {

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

Expected<const Target &> parseTarget(StringRef name) {
  if (const Target *target = findTarget(name))
    return *target;
  AMDGPU::GPUKind kind = AMDGPU::parseArchAMDGCN(name.split(':').first);
  bool isWave64 =
      kind != AMDGPU::GK_NONE && !(AMDGPU::getArchAttrAMDGCN(kind) & AMDGPU::FEATURE_WAVE32);
  return fail("'" + name + "' is not supported" +
              (isWave64 ? ": its waves have 64 lanes, and CUDA code relies on warps of 32" : "") +
              "; the targets are " + targetNames(", "));
}

std::string targetNames(StringRef separator) {
  SmallVector<StringRef> names;
  for (const Target &target : targets)
    names.push_back(target.name);
  sort(names);
  return join(names, separator);
}

} // namespace redscale
