// Launching a kernel.
#pragma once

#include "runtime/context/launch_attributes.h"
#include "runtime/module/module.h"

#include <llvm/ADT/SmallVector.h>

#include <span>

namespace redscale {

struct Launch {
  /// Only a kernel with more parameters than this makes a launch allocate.
  using Pointers = llvm::SmallVector<void *, 128>;

  dim3 grid, block;
  size_t sharedBytes = 0;
  /// One pointer per parameter.
  void **arguments = nullptr;
  LaunchAttributes attributes = {};
  /// These may be signalled as soon as the kernel's blocks have started. Ours wait for its end.
  struct Signal {
    CUevent event;
    unsigned flags;
  } programmaticEvent{}, completionEvent{};

  /// Whether the grid and the block are of sizes that a device allows.
  [[nodiscard]] bool hasValidShape() const;

  Status apply(const CUlaunchAttribute *list, unsigned count);

  /// Takes the arguments from the packed buffer that the driver API's `extra` names, if it names
  /// one. The array of pointers is kept in `storage`.
  Status unpack(void **extra, const Function &function, Pointers &storage);

  /// Checks the launch, and then enqueues or captures it.
  Status submit(Function &function, Stream &stream) const;
  /// The same, after unpack().
  Status submitPacked(void **extra, Function &function, Stream &stream) const;
  Status check(Function &function, Context &context) const;
  Status enqueue(Function &function, Stream &stream) const;
};

/// Calls `submit` for work that needs all of its blocks to run at once. Two such grids could each
/// take half of what the other needs, so they take turns wherever their SMs overlap.
Status serializeCooperativeWork(Stream &stream, llvm::function_ref<Status()> submit);

} // namespace redscale
