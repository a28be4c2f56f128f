// What every step of a run is planned from, and the options that each tool gets.
#pragma once

#include "compiler/frontend/cuda_source.h"
#include "compiler/nvcc/api_level.h"
#include "compiler/nvcc/architectures.h"
#include "compiler/nvcc/host_compiler.h"
#include "compiler/nvcc/toolkit.h"
#include "compiler/retarget/retarget.h"

namespace redscale::nvcc {

struct Settings {
  const CommandLine &commandLine;
  Toolkit toolkit;
  ApiVersion api;
  Architectures architectures;
  HostCompiler hostCompiler;

  bool isRelocatable() const;
  bool printsResourceUsage() const;
  RetargetOptions retargetOptions() const;
  BackEndOptions backEndOptions() const;

  /// For every .cu file of the run; setSource finishes a copy for one of them.
  llvm::Expected<frontend::SourceOptions> sourceOptions() const;
  void setSource(frontend::SourceOptions &options, llvm::StringRef source) const;

  /// The host compiler and its options for a C or C++ file, without the phase and the files.
  Strings hostCompileCommand(bool isC) const;
};

} // namespace redscale::nvcc
