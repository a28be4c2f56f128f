// A collective is an operation in which threads wait for each other: a barrier, shuffle, vote,
// match or reduction. Until the whole program is optimised it is a marker call that keeps its lane
// mask, so that compiler/convergence can tell which lanes must take part.
// docs/internals/scheduler.md gives the design.
#pragma once

#include "llvm/IR/Instructions.h"

#include <optional>

namespace llvm {
class IRBuilderBase;
}

namespace redscale {

inline constexpr llvm::StringLiteral collectivePrefix = "__redscale_meet_";
/// The marker for __activemask(). It is not a collective, because it waits for no other lane.
inline constexpr llvm::StringLiteral activeLanesMarker = "__redscale_active_lanes";

/// Which threads take part in a collective. Threads that have exited never do.
enum class Participants : uint8_t {
  Lanes,   ///< the lanes in the mask, each from any call of the same operation
  Aligned, ///< the whole warp, all from the same call
  Block,   ///< the whole warp, each lane from any barrier, and then other warps
};

/// Relocatable objects store these calls, so an operation's name and operands must not change.
/// convergence/lower_collectives.cpp lists the operations.
llvm::CallInst *emitCollective(llvm::IRBuilderBase &ir, Participants participants,
                               const llvm::Twine &operation, llvm::Type *result, llvm::Value *mask,
                               llvm::ArrayRef<llvm::Value *> operands = {});

llvm::Value *emitActiveLanes(llvm::IRBuilderBase &ir);
bool isActiveLanes(const llvm::Value *value);

/// A view of a call that emitCollective made.
struct Collective {
  llvm::CallInst *call;

  static std::optional<Collective> of(llvm::Value *value);

  [[nodiscard]] Participants participants() const;
  [[nodiscard]] llvm::StringRef operation() const;
  [[nodiscard]] llvm::Value *mask() const { return call->getArgOperand(0); }
  [[nodiscard]] llvm::Value *operand(unsigned index) const {
    return call->getArgOperand(index + 1);
  }
};

} // namespace redscale
