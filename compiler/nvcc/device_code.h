// From device IR to what a fat binary holds.
#pragma once

#include "compiler/nvcc/process.h"
#include "compiler/nvcc/settings.h"

namespace llvm {
class LLVMContext;
}

namespace redscale::nvcc {

/// Makes the code objects of one source or one device link.
class CodeObjectBuilder {
public:
  /// Reserves intermediate files that are named after `source`.
  CodeObjectBuilder(const Settings &settings, Workspace &workspace, llvm::StringRef source);

  /// `program` is all the retargeted code for the `index`th target.
  llvm::Expected<std::string> build(llvm::Module &program, size_t index) const;

  /// What `build` does for each target, for --dryrun.
  std::vector<Strings> describe() const;

private:
  struct Files {
    std::string object;
    std::string codeObject;
    /// Empty without --keep.
    std::string optimizedIr;
  };

  Strings linkCommand(const Files &files) const;

  const Settings &settings;
  std::vector<Files> filesByTarget;
};

/// The bytes for each target: bitcode if `builder` is null, or else code objects.
llvm::Expected<Strings> compileForTargets(const Settings &settings,
                                          std::unique_ptr<llvm::Module> module,
                                          const CodeObjectBuilder *builder);

std::string packFatBinary(const Settings &settings, const Strings &bytesByTarget, bool isBitcode,
                          unsigned cudaArch);

/// What --resource-usage prints.
llvm::Error printResourceUsage(llvm::StringRef codeObject, const Target &target);

} // namespace redscale::nvcc
