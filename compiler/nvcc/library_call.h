// nvcc's side of one call of the compiler library: the steps that --dryrun shows, the files that
// are written, and the printing of diagnostics.
#pragma once

#include "compiler/nvcc/plan.h"

#include <map>

namespace redscale::nvcc {

class LibraryCall {
public:
  /// The intermediate files are named after `stem`.
  LibraryCall(pipeline::Options options, Workspace &workspace, std::string stem)
      : options(std::move(options)), workspace(workspace), stem(std::move(stem)) {}

  /// Names the files on the way to each target's code object, and returns the steps that make them.
  std::vector<Strings> planCodeObjects();

  /// Names the fat binary that goes into a host object, and returns its path.
  std::string planFatBinary();

  /// Runs `call`, writes its product to `output` and prints its diagnostics. The library works in
  /// memory, so the intermediate files are written only with --keep.
  llvm::Expected<pipeline::Result>
  run(std::optional<llvm::StringRef> output,
      llvm::function_ref<pipeline::Result(const pipeline::Options &)> call) const;

private:
  pipeline::Options options;
  Workspace &workspace;
  std::string stem;
  std::map<std::pair<pipeline::Intermediate, const Target *>, std::string> paths;

  std::string reserve(pipeline::Intermediate kind, const Target *target, const llvm::Twine &suffix);
};

} // namespace redscale::nvcc
