// Calls that stand for something until the whole program is known and optimised.
#pragma once

#include "llvm/ADT/StringRef.h"
#include "llvm/ADT/Twine.h"

namespace llvm {
class IRBuilderBase;
}

namespace redscale {

/// A call's string attribute of the same name holds the message.
inline constexpr llvm::StringLiteral refusalMarker = "__redscale_refusal";
inline constexpr llvm::StringLiteral exitMarker = "__redscale_exit";
inline constexpr llvm::StringLiteral returnMarker = "__redscale_return";
/// Takes a generic pointer, and says whether it points into a __constant__ variable.
inline constexpr llvm::StringLiteral isConstantMarker = "__redscale_is_constant";

/// Makes `message` an error at the builder's source location, if a kernel can reach that point.
void emitRefusal(llvm::IRBuilderBase &ir, const llvm::Twine &message);

/// Ends the calling thread, from any depth of calls. Does not terminate the block.
void emitExit(llvm::IRBuilderBase &ir);

/// Returns from the nearest kernel or __noinline__ function. Does not terminate the block.
void emitReturn(llvm::IRBuilderBase &ir);

} // namespace redscale
