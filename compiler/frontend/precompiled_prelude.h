// cuda_runtime.h and the standard library take most of a file's compile time, so they are
// precompiled and kept in the user's cache.
#pragma once

#include "compiler/frontend/precompiled_header.h"

namespace redscale::frontend {

/// Finds or makes up to two precompiled headers: the prelude, and the standard headers that the
/// source begins with. The options that they replace are removed from `command`. Whatever could not
/// be precompiled is parsed with the source, and that parse reports any errors in it.
std::vector<PrecompiledHeader> precompilePrelude(ClangCommand &command, const Cache &cache,
                                                 llvm::vfs::FileSystem &files,
                                                 llvm::StringRef environment);

} // namespace redscale::frontend
