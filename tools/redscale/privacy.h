// Removes personal information from a report, so that it can be posted in public.
#pragma once

#include "llvm/ADT/StringRef.h"

#include <string>

namespace redscale::tool {

/// Replaces this tree's prefix with <redscale>, and every other directory that is not the same on
/// most machines with <private>.
std::string withoutPersonalPaths(llvm::StringRef text);

} // namespace redscale::tool
