// A meeting is a barrier or a warp collective: an operation in which threads wait for each other.
// Until the whole program is optimised it is a call that keeps the mask, so that
// compiler/convergence can tell who must be there. docs/internals/scheduler.md gives the design.
#pragma once

#include "llvm/IR/Instructions.h"

#include <optional>

namespace llvm {
class IRBuilderBase;
}

namespace redscale {

inline constexpr llvm::StringLiteral meetingPrefix = "__redscale_meet_";
/// Gives the lanes that happen to run together. It waits for nobody.
inline constexpr llvm::StringLiteral activeLanesMarker = "__redscale_active_lanes";

/// Who takes part in a meeting. Threads that have exited never do.
enum class Party : uint8_t {
  Lanes,   ///< the lanes in the mask, each from any call of the same operation
  Aligned, ///< the whole warp, all from the same call
  Block,   ///< the whole warp, each lane from any barrier, and then other warps
};

/// Relocatable objects store these calls, so an operation's name and operands are a format.
/// convergence/lower_meetings.cpp lists the operations.
llvm::CallInst *emitMeeting(llvm::IRBuilderBase &ir, Party party, const llvm::Twine &operation,
                            llvm::Type *result, llvm::Value *mask,
                            llvm::ArrayRef<llvm::Value *> operands = {});

llvm::Value *emitActiveLanes(llvm::IRBuilderBase &ir);
bool isActiveLanes(const llvm::Value *value);

/// A view of a call that emitMeeting made.
struct Meeting {
  llvm::CallInst *call;

  static std::optional<Meeting> of(llvm::Value *value);

  [[nodiscard]] Party party() const;
  [[nodiscard]] llvm::StringRef operation() const;
  [[nodiscard]] llvm::Value *mask() const { return call->getArgOperand(0); }
  [[nodiscard]] llvm::Value *operand(unsigned index) const {
    return call->getArgOperand(index + 1);
  }
};

} // namespace redscale
