#pragma once

namespace llvm {
class Pass;
}

namespace redscale::backend {

/// Makes the section of common/atomic_accesses.h. It must be the last machine pass.
llvm::Pass *createAtomicAccessLister();

} // namespace redscale::backend
