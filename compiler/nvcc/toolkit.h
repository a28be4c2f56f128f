// Finds the toolkit root that nvcc was started in, and keeps other toolkits' files out of a build.
#pragma once

#include "compiler/nvcc/command_line.h"
#include "compiler/toolkit/toolkit.h"

namespace redscale::nvcc {

/// The roots of all targets have links to one nvcc, so the path that it was started by decides.
llvm::Expected<Toolkit> locateToolkit(const char *programName);

/// Fails if -l`name` is a library of NVIDIA's toolkit that is neither in `toolkit` nor in one of
/// the user's `directories`. The host linker might otherwise find NVIDIA's own.
llvm::Error checkLibrary(const Toolkit &toolkit, llvm::StringRef name, const Strings &directories);

/// Removes every toolkit's header directory from CPATH and similar variables, which both clang and
/// the host compiler read.
void removeToolkitsFromEnvironment();

} // namespace redscale::nvcc
