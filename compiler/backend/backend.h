// Turns the retargeted IR of a whole program into a code object. The steps are declared in the
// order in which they run.
#pragma once

#include "compiler/support/diagnostic_log.h"

#include <string>
#include <vector>

namespace llvm {
class Module;
}

namespace redscale {
struct Target;
}

namespace redscale::backend {

struct Options {
  /// The paths of the bitcode libraries, in link order: a library comes before those that it calls.
  std::vector<std::string> libraries;
  /// The kernels to keep, by mangled name. If it is empty, all are kept.
  std::vector<std::string> entries;
  /// Optimise as -O1 does, and not as -O3.
  bool forDebugging = false;
};

/// Registers LLVM's back ends and sets the LLVM options that we need. These are process-wide, so
/// call it once, before any other thread uses LLVM.
void initialize();

/// Links in the device libraries, optimises, and reports what cannot be compiled.
llvm::Error optimizeProgram(llvm::Module &module, const Target &target, const Options &options,
                            DiagnosticLog &log);

/// Generates a relocatable ELF object from an optimised program.
llvm::Expected<std::string> emitProgram(llvm::Module &module, const Target &target);

/// Links that object with lld, in memory. Calls from several threads take turns.
llvm::Expected<std::string> linkCodeObject(llvm::StringRef object, DiagnosticLog &log);

/// The command line that linkCodeObject gives lld.
std::vector<std::string> linkerCommand(llvm::StringRef objectPath, llvm::StringRef outputPath);

/// Reports the registers and memory of each kernel, as --resource-usage asks.
llvm::Error reportResourceUsage(llvm::StringRef codeObject, const Target &target,
                                DiagnosticLog &log);

} // namespace redscale::backend
