// cuda_runtime.h and the standard library take most of a file's compile time, so they are
// precompiled and kept in the user's cache.
#pragma once

#include "compiler/frontend/precompiled_header.h"

namespace redscale::frontend {

/// The prelude, then the standard headers that the source begins with. What is returned is taken
/// out of `command`. The rest has to be parsed as text, and that parse reports any errors in it.
std::vector<PrecompiledHeader> precompilePrelude(ClangCommand &command, llvm::StringRef processor);

} // namespace redscale::frontend
