// The interface of the PTX translator.
#pragma once

namespace llvm {
class Function;
class Module;
} // namespace llvm

namespace redscale::ptx {

/// Replaces each inline asm call in `function`, whose module already has AMDGPU's data layout, with
/// IR. What cannot be translated becomes a deferred error (compiler/support/markers.h).
///
/// An operand with the constraint "X" is nvcc's "C": a constant string to paste into the text.
void lowerInlinePtx(llvm::Function &function);

/// Inlines the functions that pass a carry flag to or from their callers. Run it before
/// lowerInlinePtx.
void inlineCarryChains(llvm::Module &module);

} // namespace redscale::ptx
