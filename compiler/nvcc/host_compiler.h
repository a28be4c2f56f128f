// The user's own compiler, usually GCC. It compiles C and C++ files and links. The host side of a
// .cu file goes through clang, on that compiler's C++ library and with that compiler's options.
#pragma once

#include "compiler/frontend/clang_command.h"
#include "compiler/nvcc/command_line.h"

namespace redscale::nvcc {

struct HostCompiler {
  /// Takes the program that -ccbin or NVCC_CCBIN names, or else g++ from PATH.
  static llvm::Expected<HostCompiler> find(const CommandLine &commandLine);

  std::string program;
  /// -Xcompiler and forwarded options, in order.
  Strings options;
};

/// Translates the options of `compiler` for clang. Both sides get those that decide how the source
/// is read, and the host side gets the rest.
llvm::Error translateHostOptions(const HostCompiler &compiler, frontend::ClangOptions &host,
                                 frontend::ClangOptions &device);

} // namespace redscale::nvcc
