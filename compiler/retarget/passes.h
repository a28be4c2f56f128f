// The passes over one translation unit. retarget.cpp puts them in order.
#pragma once

#include "compiler/retarget/retarget.h"

namespace llvm {
class TargetMachine;
}

namespace redscale::passes {

/// One translation unit.
struct Unit {
  llvm::Module &module;
  const Target &target;
  llvm::TargetMachine &machine;
  const RetargetOptions &options;
};

llvm::Error lowerLongDouble(const Unit &unit);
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

} // namespace redscale::passes
