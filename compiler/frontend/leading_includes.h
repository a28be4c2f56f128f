// The standard headers that a source file begins with.
#pragma once

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"

#include <string>

namespace redscale::frontend {

/// The `#include <...>` lines at the start of `text`, as long as each names a standard header or
/// one that `isKnown`. Empty if all of them are known. A zero byte must follow `text`.
std::string leadingStandardIncludes(llvm::StringRef text,
                                    llvm::function_ref<bool(llvm::StringRef)> isKnown);

} // namespace redscale::frontend
