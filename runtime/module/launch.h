// Kernel launches: checking one, and then submitting it to a stream or to its capture.
#pragma once

#include "runtime/context/launch_attributes.h"
#include "runtime/module/module.h"

#include <llvm/ADT/SmallVector.h>

#include <span>

namespace redscale {

struct Launch {
  /// An array of argument pointers. It allocates only for a kernel with more than 128 parameters.
  using Pointers = llvm::SmallVector<void *, 128>;

  dim3 grid, block;
  size_t sharedBytes = 0;
  /// One pointer per parameter.
  void **arguments = nullptr;
  LaunchAttributes attributes = {};
  /// Events that CUDA allows to be signalled as soon as the kernel's blocks have started. We record
  /// them when the kernel ends.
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
  /// Like submit(), for a caller that has already found hasValidShape() true.
  Status submitWithValidShape(Function &function, Stream &stream) const;
  /// Like submit(), but calls unpack() first.
  Status submitPacked(void **extra, Function &function, Stream &stream) const;
  Status check(Function &function, Context &context) const;
  Status enqueue(Function &function, Stream &stream) const;

private:
  Status checkAgainstKernel(Function &function, Context &context) const;
};

/// Calls `submit` for work whose blocks must all be resident at once. Two such grids could deadlock
/// by each taking half of the SMs that the other needs. So this work first waits for any earlier
/// cooperative work whose SMs overlap its own.
Status serializeCooperativeWork(Stream &stream, llvm::function_ref<Status()> submit);

} // namespace redscale
