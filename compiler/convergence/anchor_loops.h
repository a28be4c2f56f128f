#pragma once

namespace llvm {
class Module;
}

namespace redscale::convergence {

/// Removes what anchorLoops placed.
void removeAnchors(llvm::Module &module);

} // namespace redscale::convergence
