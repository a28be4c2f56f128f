// A wait is a place at which lanes wait for other threads. An unblocker is a block in which another
// lane may do what they are waiting for: reach the matching collective, or write to memory.
#pragma once

#include "compiler/convergence/flow.h"
#include "compiler/support/collectives.h"

namespace redscale::convergence {

/// A collective, or else the header of a waiting loop.
struct Wait {
  llvm::BasicBlock *block;
  std::optional<Collective> collective;
};

/// Waits with equal keys have the same unblockers.
using WaitKey = std::tuple<llvm::Value *, llvm::Value *, llvm::Value *>;
WaitKey keyOf(const Wait &wait);

class Unblockers {
public:
  explicit Unblockers(const Flow &flow);

  /// Follows a lane from `starts` until it must stop for the lanes at `wait`, and returns the
  /// blocks in which it may do something that those are waiting for.
  [[nodiscard]] llvm::SmallVector<llvm::BasicBlock *>
  find(const Wait &wait, llvm::ArrayRef<llvm::BasicBlock *> starts) const;

private:
  const Flow &flow;
  /// The blocks that may write memory which other threads can read.
  BlockSet writers;
};

} // namespace redscale::convergence
