// Provides independent thread scheduling, which CUDA has had since Volta, on a GPU whose lanes run
// in lockstep. docs/internals/scheduler.md gives the design. These passes run on a whole program,
// in this order.
#pragma once

#include "llvm/ADT/StringRef.h"

namespace llvm {
class Module;
class TargetMachine;
} // namespace llvm

namespace redscale::convergence {

/// Marks a function that was written for lanes that run in lockstep. It is never scheduled.
inline constexpr llvm::StringLiteral lockstepAttribute = "redscale-in-step";

/// scheduleThreads gives this to each kernel that may wait for other threads in a loop.
inline constexpr llvm::StringLiteral waitsAttribute = "redscale-waits";

/// Declares the builtins that lowerCollectives will call. It runs before the libraries are linked.
void declareCollectiveBuiltins(llvm::Module &module);

/// Keeps the optimiser from mixing the iterations of a loop that contains a collective.
void anchorLoops(llvm::Module &module);

/// Finds the optimised code that may go wrong in lockstep, and gives it a scheduler.
void scheduleThreads(llvm::Module &module, llvm::TargetMachine &machine);

/// Replaces collectives by the GPU's instructions. No pass may change control flow after this.
void lowerCollectives(llvm::Module &module, llvm::TargetMachine &machine);

} // namespace redscale::convergence
