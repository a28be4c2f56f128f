#include "runtime/core/handles.h"

#include <array>
#include <deque>
#include <mutex>

namespace redscale {
namespace handles {
namespace {

// From the top: generation, index, kind, and four zero bits. Handles must look aligned: PyTorch
// tells its own stream ids from a foreign stream by the lowest bit.
constexpr unsigned kindShift = 4, indexShift = 9, generationShift = 32;
constexpr uint32_t indexLimit = 1U << (generationShift - indexShift), chunkSize = 1024;
/// So many slots rest before one is used again, and remember how their handles ended.
constexpr size_t restingSlots = 1024;

struct Slot {
  std::mutex mutex;
  uint64_t handle = 0;
  Ref<void> object;
  bool inUse = false;
  Ending ending = Ending::Destroyed;
};

struct Table {
  std::array<std::atomic<Slot *>, indexLimit / chunkSize> chunks{};
  std::mutex mutex;
  uint32_t used = 0;
  std::deque<uint32_t> free;
};

Table &table() {
  static auto *all = new Table;
  return *all;
}

uint32_t indexOf(uint64_t handle) { return handle >> indexShift & (indexLimit - 1); }

Slot *slotAt(uint32_t index) {
  Slot *chunk = table().chunks[index / chunkSize].load(std::memory_order_acquire);
  return chunk ? &chunk[index % chunkSize] : nullptr;
}

uint32_t takeIndex() {
  Table &all = table();
  std::lock_guard lock(all.mutex);
  if (all.free.size() > restingSlots) {
    uint32_t index = all.free.front();
    all.free.pop_front();
    return index;
  }
  if (all.used == indexLimit)
    throw std::bad_alloc();
  if (all.used % chunkSize == 0)
    all.chunks[all.used / chunkSize] = new Slot[chunkSize];
  return all.used++;
}

} // namespace

Kind kindOf(uint64_t handle) { return Kind((handle & ((1U << indexShift) - 1)) >> kindShift); }

uint64_t add(Kind kind, Ref<void> object) {
  uint32_t index = takeIndex();
  Slot &slot = *slotAt(index);
  std::lock_guard lock(slot.mutex);
  uint64_t generation = (slot.handle >> generationShift) % INT32_MAX + 1;
  slot.handle = generation << generationShift | index << indexShift | uint64_t(kind) << kindShift;
  slot.object = std::move(object);
  slot.inUse = true;
  slot.ending = Ending::ContextDestroyed;
  return slot.handle;
}

Found<void> find(Kind kind, uint64_t handle, CUresult invalid) {
  Slot *slot = slotAt(indexOf(handle));
  if (slot && kindOf(handle) == kind) {
    std::lock_guard lock(slot->mutex);
    if (slot->handle == handle && slot->object)
      return slot->object;
    if (slot->handle == handle && slot->ending == Ending::ContextDestroyed)
      return fail(CUDA_ERROR_CONTEXT_IS_DESTROYED, "the handle's context has been destroyed");
    if (slot->handle == handle && slot->ending == Ending::Detached)
      return fail(CUDA_ERROR_STREAM_DETACHED, "the stream's context has been destroyed");
  }
  return fail(invalid, handle ? "the handle is destroyed, or of another kind" : "null handle");
}

void replace(uint64_t handle, Ref<void> object) {
  Slot &slot = *slotAt(indexOf(handle));
  std::lock_guard lock(slot.mutex);
  slot.object.swap(object);
}

void detach(uint64_t handle) {
  Ref<void> object;
  Slot &slot = *slotAt(indexOf(handle));
  std::lock_guard lock(slot.mutex);
  if (slot.handle == handle && slot.inUse) {
    object.swap(slot.object);
    slot.ending = Ending::Detached;
  }
}

bool remove(uint64_t handle, Ending ending) {
  // Its destructor may remove other handles, so it runs after the locks are gone.
  Ref<void> object;
  {
    Slot &slot = *slotAt(indexOf(handle));
    std::lock_guard lock(slot.mutex);
    if (slot.handle != handle || !std::exchange(slot.inUse, false))
      return false;
    object.swap(slot.object);
    slot.ending = ending;
  }
  std::lock_guard lock(table().mutex);
  table().free.push_back(indexOf(handle));
  return true;
}

} // namespace handles

uint64_t newId() {
  static std::atomic<uint64_t> last{0};
  return ++last;
}

} // namespace redscale
