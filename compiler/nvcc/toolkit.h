// Where this toolkit's files are, and how another toolkit's are kept out.
#pragma once

#include "compiler/nvcc/command_line.h"

namespace redscale {
struct Target;
}

namespace redscale::nvcc {

struct Toolkit {
  /// From the path that nvcc was started by: the roots of all targets link to one program.
  static llvm::Expected<Toolkit> locate(const char *programName);

  /// The same target's root for that major of CUDA.
  llvm::Expected<Toolkit> forMajor(int wanted) const;

  /// <prefix>/targets/<target>, with -cuda<major> unless that is the default one.
  std::string root;
  const Target *target;
  int cudaMajor;

  std::string includeDirectory() const { return root + "/include"; }
  std::string libraryDirectory() const { return root + "/lib64"; }
  /// Below <prefix>/lib/redscale.
  std::string privateFile(llvm::StringRef name) const;

  /// Each before those that it calls.
  Strings deviceLibraries() const;

  /// Fails for a library of NVIDIA's toolkit that neither we nor one of the user's `directories`
  /// have. The host linker might find NVIDIA's own.
  llvm::Error checkLibrary(llvm::StringRef name, const Strings &directories) const;
};

/// Whether `directory` holds the headers of a CUDA toolkit: ours, or another that must not mix with
/// ours.
bool holdsToolkitHeaders(llvm::StringRef directory);
bool holdsOurHeaders(llvm::StringRef directory);

/// Takes such directories out of CPATH and its kin, for clang and for the programs that we run.
void removeToolkitsFromEnvironment();

} // namespace redscale::nvcc
