// The user's own compiler, usually GCC. It compiles C and C++ files and links. The host side of a
// .cu file goes through clang, on that compiler's C++ library and with that compiler's options.
#pragma once

#include "compiler/frontend/clang_command.h"
#include "compiler/nvcc/command_line.h"

namespace redscale::nvcc {

struct HostCompiler {
  /// From -ccbin, NVCC_CCBIN or PATH.
  static llvm::Expected<HostCompiler> find(const CommandLine &commandLine);

  std::string program;
  /// -Xcompiler and forwarded options, in order.
  Strings options;
};

/// Adds to both sides' commands what makes clang read the source as `compiler` would, and to the
/// host's the rest of the compiler's options.
llvm::Error imitateHostCompiler(const HostCompiler &compiler, frontend::ClangCommand &host,
                                frontend::ClangCommand &device);

} // namespace redscale::nvcc
