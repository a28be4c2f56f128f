#include "runtime/module/known_functions.h"

#include <llvm/ADT/DenseMap.h>

namespace redscale::knownFunctions {
namespace {

/// The entries of destroyed contexts go only when all do.
constexpr unsigned mostEntries = 1 << 16;

std::atomic<uint64_t> currentEpoch{0};

/// A static destructor runs after this thread's own, and may still launch.
thread_local bool threadHasEnded = false;

struct Memory {
  Memory() noexcept = default;
  ~Memory() { threadHasEnded = true; }

  uint64_t epoch = 0;
  /// By the kernel and the id of the context that owns its module.
  llvm::DenseMap<std::pair<const void *, uint64_t>, CUfunction> functions;
};
thread_local Memory memory;

} // namespace

CUfunction find(const void *kernel, Context &context) {
  if (threadHasEnded)
    return nullptr;
  Memory &own = memory;
  return own.epoch == currentEpoch ? own.functions.lookup({kernel, context.owner().id}) : nullptr;
}

Result<CUfunction> learn(const void *kernel, Context &context,
                         llvm::function_ref<Found<Function>()> load) {
  uint64_t epoch = currentEpoch;
  Found<Function> function = load();
  if (function.failed())
    return function.status();
  if (!threadHasEnded) {
    if (std::exchange(memory.epoch, epoch) != epoch || memory.functions.size() >= mostEntries)
      memory.functions.clear();
    memory.functions[{kernel, context.owner().id}] = (*function)->handle();
  }
  return (*function)->handle();
}

void forgetAll() { ++currentEpoch; }

} // namespace redscale::knownFunctions
