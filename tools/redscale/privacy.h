// Makes a report fit to be posted in public.
#pragma once

#include "llvm/ADT/StringRef.h"

#include <string>

namespace redscale::tool {

/// Puts <redscale> for the place of this tree, and <private> for every other directory that is not
/// the same on most machines.
std::string withoutPersonalPaths(llvm::StringRef text);

} // namespace redscale::tool
