// Recursion cannot be inlined, so it becomes a loop with a stack of its own.
#pragma once

#include "llvm/ADT/ArrayRef.h"

namespace llvm {
class Function;
class Value;
} // namespace llvm

namespace redscale::convergence {

/// Gives the kernel the variable that points to its threads' current frames.
llvm::Value *addFramePointer(llvm::Function &kernel);

/// Makes a function that does what `first` does, with jumps in place of calls to any of `cycle`.
/// It takes the address of the frame pointer as a last parameter.
llvm::Function *makeIterative(llvm::Function &first, llvm::ArrayRef<llvm::Function *> cycle);

} // namespace redscale::convergence
