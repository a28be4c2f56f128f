// What all the jobs of a run are planned from, and the options that each tool gets.
#pragma once

#include "compiler/nvcc/architectures.h"
#include "compiler/nvcc/host_compiler.h"
#include "compiler/pipeline/pipeline.h"

namespace redscale::nvcc {

struct Settings {
  Settings(const CommandLine &commandLine, const Toolkit &toolkit, ApiVersion api,
           const Architectures &architectures, HostCompiler hostCompiler);

  const CommandLine &commandLine;
  HostCompiler hostCompiler;
  /// The command line as the compiler library takes it, without the host compiler's options.
  pipeline::Options options;

  /// `options` completed for .cu files. This runs the host compiler and may print warnings, so
  /// call it only if there is such a file, and only once.
  [[nodiscard]] llvm::Expected<pipeline::Options> cudaOptions() const;

  /// The host compiler and its options for a C or C++ file, without the phase and the files.
  [[nodiscard]] Strings hostCompileCommand(bool isC) const;
};

} // namespace redscale::nvcc
