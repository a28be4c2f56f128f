#include "runtime/module/function_cache.h"

#include <llvm/ADT/DenseMap.h>

namespace redscale::functionCache {
namespace {

/// The entries of destroyed contexts are never removed one by one, so the cache is emptied at this
/// size.
constexpr unsigned maxEntries = 1 << 16;

std::atomic<uint64_t> currentEpoch{0};

/// A static destructor runs after this thread's thread-local destructors, and may still launch a
/// kernel.
thread_local bool threadHasEnded = false;

struct Cache {
  Cache() noexcept = default;
  ~Cache() { threadHasEnded = true; }

  uint64_t epoch = 0;
  /// Keyed by the kernel and by the id of the context that owns its module.
  llvm::DenseMap<std::pair<const void *, uint64_t>, CUfunction> functions;
};
thread_local Cache cache;

} // namespace

CUfunction find(const void *kernel, Context &context) {
  if (threadHasEnded)
    return nullptr;
  Cache &own = cache;
  return own.epoch == currentEpoch ? own.functions.lookup({kernel, context.owner().id}) : nullptr;
}

Result<CUfunction> insert(const void *kernel, Context &context,
                          llvm::function_ref<Found<Function>()> load) {
  uint64_t epoch = currentEpoch;
  Found<Function> function = load();
  if (function.failed())
    return function.status();
  if (!threadHasEnded) {
    if (std::exchange(cache.epoch, epoch) != epoch || cache.functions.size() >= maxEntries)
      cache.functions.clear();
    cache.functions[{kernel, context.owner().id}] = (*function)->handle();
  }
  return (*function)->handle();
}

void invalidateAll() { ++currentEpoch; }

} // namespace redscale::functionCache
