// All that the rest of the compiler sees of PTX.
#pragma once

namespace llvm {
class Function;
class Module;
} // namespace llvm

namespace redscale::ptx {

/// Replaces each inline asm call in `function`, whose module already has AMDGPU's data layout, with
/// IR. What cannot be translated becomes a refusal (compiler/support/markers.h).
///
/// An operand with the constraint "X" is nvcc's "C": a constant string to paste into the text.
void lowerInlinePtx(llvm::Function &function);

/// Inlines the functions that pass a carry flag to or from their callers. Must come first.
void inlineCarryChains(llvm::Module &module);

} // namespace redscale::ptx
