// Gives memory back when a context ends, when the program synchronises, and when a device runs out.
#include "runtime/context/memory_reclaimer.h"
#include "runtime/hip/library.h"
#include "runtime/memory/deferred_free.h"
#include "runtime/memory/memory.h"
#include "runtime/memory/memory_pool.h"

namespace redscale {
namespace {

class Reclaimer final : public MemoryReclaimer {
public:
  void freeAllOf(Context &context) override {
    freeAllocationsOf(context);
    releaseUnused();
  }

  void releaseUnused() override {
    if (!hip::canRelease())
      return;
    for (const Ref<MemoryPool> &pool : MemoryPool::all())
      pool->shrinkToThreshold();
    runReadyFrees();
  }

  void reclaim(Device &device) override {
    for (const Ref<MemoryPool> &pool : MemoryPool::all())
      if (&pool->device == &device)
        (void)pool->trim(0);
    forceDeferredFrees(device);
  }
};

constinit Reclaimer reclaimer;

[[gnu::constructor]] void installReclaimer() { memoryReclaimer = &reclaimer; }

} // namespace
} // namespace redscale
