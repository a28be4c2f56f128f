#pragma once

namespace llvm {
class Function;
}

namespace redscale {

/// Must come just before LLVM 22's FixIrreducible. That pass loses a phi's value where one branch
/// leads to two entries of a cycle, so this puts a block on each such edge. Returns whether the
/// function has an irreducible cycle.
bool prepareForFixIrreducible(llvm::Function &function);

} // namespace redscale
