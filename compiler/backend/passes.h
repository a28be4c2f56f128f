// The passes over a whole program. backend.cpp puts them in order.
#pragma once

#include "compiler/backend/backend.h"

namespace llvm {
class TargetMachine;
}

namespace redscale::backend {

/// All the device code of one code object.
struct Program {
  llvm::Module &module;
  const Target &target;
  llvm::TargetMachine &machine;
  const Options &options;
  DiagnosticLog &log;
};

llvm::Error returnPadding(const Program &program);
llvm::Error linkDeviceLibraries(const Program &program);
llvm::Error internalize(const Program &program);
llvm::Error keepOldKernelsInLockstep(const Program &program);
llvm::Error resetNamedBarriers(const Program &program);
llvm::Error appendLaunchInfo(const Program &program);
llvm::Error denyUnusedHeap(const Program &program);
llvm::Error defineIsConstant(const Program &program);
llvm::Error specializeSampler(const Program &program);
llvm::Error allocateSharedVariables(const Program &program);
llvm::Error lowerThreadExit(const Program &program);
llvm::Error optimize(const Program &program);
llvm::Error inferKernelAttributes(const Program &program);
llvm::Error reserveSharedMemory(const Program &program);
llvm::Error selectLaneMoves(const Program &program);
llvm::Error expandSaturatingCasts(const Program &program);
llvm::Error expandDivisions(const Program &program);
llvm::Error simplifyExponentials(const Program &program);
llvm::Error refineAtomics(const Program &program);
llvm::Error defineDeviceState(const Program &program);
llvm::Error reportErrors(const Program &program);

} // namespace redscale::backend
