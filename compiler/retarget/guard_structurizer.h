#pragma once

namespace llvm {
class TargetPassConfig;
}

namespace redscale::passes {

/// Keeps LLVM's StructurizeCFG from a transformation that gives wrong values.
void guardStructurizer(llvm::TargetPassConfig &config);

} // namespace redscale::passes
