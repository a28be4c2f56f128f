// Workarounds for bugs in LLVM 22's AMDGPU back end. Each source file describes its bug, so that
// the file can be deleted when LLVM has fixed it.
#pragma once

namespace llvm {
class Module;
class TargetPassConfig;
} // namespace llvm

namespace redscale {
struct Target;
}

namespace redscale::workarounds {

// These run on optimised IR.
void padTraps(llvm::Module &module);
void lowerDynamicStack(llvm::Module &module, const Target &target);

// These insert a pass into the code generator.
void addIrreducibleCycleWorkaround(llvm::TargetPassConfig &config);
void addStructurizerWorkaround(llvm::TargetPassConfig &config);
void addLoopBooleanWorkaround(llvm::TargetPassConfig &config);
void addConditionCodeWorkaround(llvm::TargetPassConfig &config);
void addDebugSubregisterWorkaround(llvm::TargetPassConfig &config);

} // namespace redscale::workarounds
