#include "runtime/base/handles.h"

#include <deque>
#include <mutex>

namespace redscale {
namespace handles {
namespace {

/// A freed slot is reused only when this many others are free too. Until then it remembers why its
/// handle was removed.
constexpr size_t quarantinedSlots = 1024;

struct Table {
  std::mutex mutex;
  uint32_t used = 0;
  std::deque<uint32_t> free;
};

Table &table() {
  static auto *all = new Table;
  return *all;
}

uint32_t takeIndex() {
  Table &all = table();
  std::lock_guard lock(all.mutex);
  if (all.free.size() > quarantinedSlots) {
    uint32_t index = all.free.front();
    all.free.pop_front();
    return index;
  }
  if (all.used == indexLimit)
    throw std::bad_alloc();
  if (all.used % chunkSize == 0)
    chunks[all.used / chunkSize] = new Slot[chunkSize];
  return all.used++;
}

/// install() and retire() need the slot's mutex held.
void install(Slot &slot, Ref<void> object) {
  if (!object)
    return;
  slot.address = object.get();
  slot.object = std::move(object);
  slot.live = slot.handle;
}

void retire(Slot &slot) {
  slot.live = 0;
  if (slot.object)
    slot.retired.push_back(std::move(slot.object));
  slot.pins |= Slot::draining;
}

} // namespace

constinit std::array<std::atomic<Slot *>, indexLimit / chunkSize> chunks{};

void Slot::drain() noexcept {
  // An object's destructor may remove other handles, so the objects are destroyed after the locks
  // have been released.
  decltype(retired) unpinned;
  std::lock_guard lock(mutex);
  if (int32_t none = draining; !pins.compare_exchange_strong(none, 0))
    return;
  unpinned = std::move(retired);
  if (use == Use::Ended) {
    use = Use::Free;
    std::lock_guard tableLock(table().mutex);
    table().free.push_back(indexOf(handle));
  }
}

uint64_t add(Kind kind, Ref<void> object) {
  uint32_t index = takeIndex();
  Slot &slot = *slotOf(uint64_t(index) << indexShift);
  std::lock_guard lock(slot.mutex);
  uint64_t generation = (slot.handle >> generationShift) % INT32_MAX + 1;
  slot.handle = generation << generationShift | index << indexShift | uint64_t(kind) << kindShift;
  slot.use = Slot::Use::Taken;
  slot.reason = RemovalReason::ContextDestroyed;
  install(slot, std::move(object));
  return slot.handle;
}

Found<void> find(Kind kind, uint64_t handle, CUresult invalid) {
  if (Slot *slot = slotOf(handle); slot && kindOf(handle) == kind) {
    std::lock_guard lock(slot->mutex);
    if (slot->live == handle)
      return slot->object;
  }
  return whyNotLive(kind, handle, invalid);
}

Status whyNotLive(Kind kind, uint64_t handle, CUresult invalid) {
  if (Slot *slot = slotOf(handle); slot && kindOf(handle) == kind) {
    std::lock_guard lock(slot->mutex);
    if (slot->handle == handle && slot->reason == RemovalReason::ContextDestroyed)
      return fail(CUDA_ERROR_CONTEXT_IS_DESTROYED, "the handle's context has been destroyed");
    if (slot->handle == handle && slot->reason == RemovalReason::Detached)
      return fail(CUDA_ERROR_STREAM_DETACHED, "the stream's context has been destroyed");
  }
  return fail(invalid, handle ? "the handle is destroyed, or of another kind" : "null handle");
}

void replace(uint64_t handle, Ref<void> object) {
  Slot &slot = *slotOf(handle);
  {
    std::lock_guard lock(slot.mutex);
    retire(slot);
    install(slot, std::move(object));
  }
  slot.drain();
}

void detach(uint64_t handle) {
  Slot &slot = *slotOf(handle);
  {
    std::lock_guard lock(slot.mutex);
    if (slot.handle != handle || slot.use != Slot::Use::Taken)
      return;
    retire(slot);
    slot.reason = RemovalReason::Detached;
  }
  slot.drain();
}

bool remove(uint64_t handle, RemovalReason reason) {
  Slot &slot = *slotOf(handle);
  {
    std::lock_guard lock(slot.mutex);
    if (slot.handle != handle || slot.use != Slot::Use::Taken)
      return false;
    retire(slot);
    slot.use = Slot::Use::Ended;
    slot.reason = reason;
  }
  slot.drain();
  return true;
}

} // namespace handles

uint64_t newId() {
  static std::atomic<uint64_t> last{0};
  return ++last;
}

} // namespace redscale
