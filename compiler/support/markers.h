// Markers are calls of undefined functions that stand for an operation until the whole program is
// linked and optimised. Relocatable objects store them, so their names must not change.
#pragma once

#include "llvm/ADT/StringRef.h"
#include "llvm/ADT/Twine.h"

namespace llvm {
class IRBuilderBase;
}

namespace redscale {

/// The error's message is in the call's string attribute of the same name.
inline constexpr llvm::StringLiteral deferredErrorMarker = "__redscale_refusal";
inline constexpr llvm::StringLiteral exitMarker = "__redscale_exit";
inline constexpr llvm::StringLiteral returnMarker = "__redscale_return";
/// Takes a generic pointer, and returns whether it points into a __constant__ variable.
inline constexpr llvm::StringLiteral isConstantMarker = "__redscale_is_constant";

/// Makes `message` an error at the builder's source location, if a kernel can reach that point.
void emitDeferredError(llvm::IRBuilderBase &ir, const llvm::Twine &message);

/// Ends the calling thread, from any depth of calls. Does not terminate the block.
void emitExit(llvm::IRBuilderBase &ir);

/// Returns from the nearest kernel or __noinline__ function. Does not terminate the block.
void emitReturn(llvm::IRBuilderBase &ir);

} // namespace redscale
