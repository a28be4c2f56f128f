// The places at which lanes wait for other threads, and what the lanes that are elsewhere could do
// for them.
#pragma once

#include "compiler/convergence/flow.h"
#include "compiler/support/meetings.h"

namespace redscale::convergence {

/// A meeting, or else the header of a waiting loop.
struct Wait {
  llvm::BasicBlock *block;
  std::optional<Meeting> meeting;
};

/// Waits with equal keys have the same helpers.
using WaitKey = std::tuple<llvm::Value *, llvm::Value *, llvm::Value *>;
WaitKey keyOf(const Wait &wait);

class Helpers {
public:
  explicit Helpers(const Flow &flow);

  /// Follows a lane from `starts` until it must stop for the lanes at `wait`, and gives the blocks
  /// in which it may do something that those are waiting for.
  [[nodiscard]] llvm::SmallVector<llvm::BasicBlock *>
  find(const Wait &wait, llvm::ArrayRef<llvm::BasicBlock *> starts) const;

private:
  const Flow &flow;
  /// The blocks that may write memory which other threads can read.
  BlockSet writers;
};

} // namespace redscale::convergence
