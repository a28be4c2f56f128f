// Passes within LLVM's code generator that keep it from faults of its own.
#pragma once

namespace llvm {
class TargetPassConfig;
}

namespace redscale::passes {

void guardIrreducibleCycles(llvm::TargetPassConfig &config);
void guardStructurizer(llvm::TargetPassConfig &config);
void guardConditionCode(llvm::TargetPassConfig &config);

} // namespace redscale::passes
