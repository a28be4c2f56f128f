// cuda_runtime.h and the standard headers below it take most of a small file's compile time, so
// they are precompiled and kept in the user's cache.
#pragma once

#include "compiler/frontend/clang_command.h"

#include "llvm/Support/MemoryBuffer.h"

#include <optional>

namespace redscale::frontend {

struct PrecompiledPrelude {
  /// Owns the views below.
  std::unique_ptr<llvm::MemoryBuffer> storage;
  llvm::StringRef ast;
  /// The headers that went into it.
  std::vector<llvm::StringRef> headers;
  /// The command's macros that it does not look at, and so was built without.
  std::vector<std::string> remainingMacros;
};

/// Nothing if the prelude has to be parsed as text. That includes errors in it, which that parse
/// will report. `processor` tells apart what -march=native can mean.
std::optional<PrecompiledPrelude> precompilePrelude(const ClangCommand &command,
                                                    llvm::StringRef processor);

} // namespace redscale::frontend
