// Checks for the tests of the compiler library, and a reader for the objects that it makes.
#pragma once

#include "compiler/pipeline/pipeline.h"

#include <source_location>

namespace harness {

using Caller = std::source_location;

// Each of these ends the process with the caller's line if the expectation fails.
void expect(bool condition, Caller caller = Caller::current());

/// Expects success without any diagnostic, and returns the output.
std::string expectOutput(const redscale::pipeline::Result &result,
                         Caller caller = Caller::current());

/// Expects a failure with one error, whose message contains `words`, and returns that error.
redscale::Diagnostic expectError(const redscale::pipeline::Result &result, llvm::StringRef words,
                                 Caller caller = Caller::current());

/// The target that an AMDGPU code object's ELF header names.
std::string targetOf(llvm::StringRef codeObject);

bool hasSymbol(llvm::StringRef object, llvm::StringRef name);

/// The first four bytes at a symbol. For a kernel's descriptor, <kernel>.kd, they are the size of
/// its shared memory.
uint32_t wordAt(llvm::StringRef object, llvm::StringRef symbol);

/// What the library promises not to change: the signal handlers, the environment, the working
/// directory and the open files.
std::string describeProcess();

} // namespace harness
