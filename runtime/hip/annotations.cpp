#include "runtime/hip/annotations.h"

#include "common/arena_hooks.h"
#include "runtime/hip/library.h"

#include <dlfcn.h>
#include <memory>

namespace redscale::hip {
namespace {

const ArenaHooks *hooks = nullptr;

struct Part {
  uintptr_t base;
  size_t size;
};

void removePart(void *data) {
  std::unique_ptr<Part> part(static_cast<Part *>(data));
  hooks->removePart(part->base, part->size);
}

} // namespace

void findChecker(void *library) {
  if (void *getHooks = dlsym(library, "redscaleSimArenaHooks"))
    hooks = reinterpret_cast<const ArenaHooks *(*)()>(getHooks)();
}

bool isChecked() { return hooks; }

void noteArena(uintptr_t base, size_t size) {
  if (hooks)
    hooks->addArena(base, size);
}

void noteAllocated(uintptr_t base, size_t size) {
  if (hooks)
    hooks->addPart(base, size);
}

Error noteFreed(uintptr_t base, size_t size, Stream queue) {
  if (!hooks)
    return CUDA_SUCCESS;
  if (!queue) {
    hooks->removePart(base, size);
    return CUDA_SUCCESS;
  }
  auto *part = new Part{base, size};
  Error error = api().hipLaunchHostFunc(queue, removePart, part);
  if (error)
    delete part;
  return error;
}

} // namespace redscale::hip
