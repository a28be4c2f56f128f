// Each pass has a file of its own. retarget.cpp and complete_program.cpp put them in order.
#pragma once

#include "compiler/retarget/retarget.h"

namespace llvm {
class TargetMachine;
}

namespace redscale::passes {

std::unique_ptr<llvm::TargetMachine> createMachine(const Target &target);

/// One translation unit.
struct Unit {
  llvm::Module &module;
  const Target &target;
  llvm::TargetMachine &machine;
  const RetargetOptions &options;
};

llvm::Error lowerLongDouble(const Unit &unit);
llvm::Error defineShifts(const Unit &unit);
llvm::Error defineDivisions(const Unit &unit);
llvm::Error saturateCasts(const Unit &unit);
llvm::Error defineAccesses(const Unit &unit);
llvm::Error setTarget(const Unit &unit);
llvm::Error exportVariables(const Unit &unit);
llvm::Error lowerManagedVariables(const Unit &unit);
llvm::Error lowerBuiltinVariables(const Unit &unit);
llvm::Error lowerNvvmIntrinsics(const Unit &unit);
llvm::Error moveAllocas(const Unit &unit);
llvm::Error moveGlobals(const Unit &unit);
llvm::Error convertKernels(const Unit &unit);
llvm::Error copyByValueArguments(const Unit &unit);
llvm::Error relaxMath(const Unit &unit);
llvm::Error markDeviceMemoryAtomics(const Unit &unit);

/// All the device code of one code object.
struct Program {
  llvm::Module &module;
  const Target &target;
  llvm::TargetMachine &machine;
  const BackEndOptions &options;
};

llvm::Error linkDeviceLibraries(const Program &program);
llvm::Error internalize(const Program &program);
llvm::Error keepEarlierKernelsInStep(const Program &program);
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
llvm::Error padTraps(const Program &program);
llvm::Error lowerDynamicStack(const Program &program);
llvm::Error defineDeviceState(const Program &program);
llvm::Error reportRefusals(const Program &program);

} // namespace redscale::passes
