// Gives each thread of a warp its own progress, as CUDA does since Volta, on a GPU whose lanes run
// in step. docs/internals/scheduler.md gives the design. These run on a whole program, in this
// order.
#pragma once

#include "llvm/ADT/StringRef.h"

namespace llvm {
class Module;
class TargetMachine;
} // namespace llvm

namespace redscale::convergence {

/// Marks a function that was written for lanes that run in step. It is never scheduled.
inline constexpr llvm::StringLiteral inStepAttribute = "redscale-in-step";

/// scheduleThreads gives this to each kernel that may wait for other threads in a loop.
inline constexpr llvm::StringLiteral waitsAttribute = "redscale-waits";

/// Before the libraries are linked: asks for the builtins that lowerMeetings will call.
void holdMeetingBuiltins(llvm::Module &module);

/// Before the optimiser: keeps the rounds of each loop in which threads meet.
void anchorLoops(llvm::Module &module);

/// After the optimiser: finds the code that may go wrong in step, and gives it a scheduler.
void scheduleThreads(llvm::Module &module, llvm::TargetMachine &machine);

/// Replaces meetings by the GPU's instructions. No pass may change control flow after this.
void lowerMeetings(llvm::Module &module, llvm::TargetMachine &machine);

} // namespace redscale::convergence
