// The standard headers that a source file begins with.
#pragma once

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"

#include <string>

namespace redscale::frontend {

/// The file's first `#include <...>` lines, up to anything but a comment or a header that is
/// standard or already known. Empty if they name only known headers.
std::string leadingStandardIncludes(llvm::StringRef path,
                                    llvm::function_ref<bool(llvm::StringRef)> isKnown);

} // namespace redscale::frontend
