// A slot of the handle table, and Pinned, with which a call keeps a slot's object alive without
// taking a lock.
#pragma once

#include <llvm/ADT/SmallVector.h>

#include <array>
#include <atomic>
#include <cstdint>
#include <memory>
#include <mutex>
#include <utility>

namespace redscale {

template <class T> using Ref = std::shared_ptr<T>;

namespace handles {

/// Why a handle was removed. The slot remembers this until it is reused, so that a later call with
/// the stale handle gets the right error.
enum class RemovalReason : uint8_t { Destroyed, ContextDestroyed, Detached };

// From its highest bits down, a handle holds a generation, a slot index, a kind and four zero bits.
// The zeros make it look like an aligned pointer, which PyTorch needs: it tells its own stream ids
// from external streams by the lowest bit.
inline constexpr unsigned kindShift = 4, indexShift = 9, generationShift = 32;
inline constexpr uint32_t indexLimit = 1U << (generationShift - indexShift), chunkSize = 1024;

/// A reader increments `pins` and then reads `live`. A thread that removes the object clears `live`
/// and then reads `pins`. So either the reader sees that the object is gone, or the remover sees
/// the pin and leaves the object in `retired`.
struct alignas(64) Slot {
  /// This bit is set in `pins` while the slot needs a call of drain() after the last pin is gone.
  static constexpr int32_t draining = INT32_MIN;

  void unpin() noexcept {
    if (pins.fetch_sub(1) - 1 < 0) [[unlikely]]
      drain();
  }

  /// If no pin is left, destroys the references in `retired`, and frees the slot if its handle has
  /// been removed.
  void drain() noexcept;

  std::atomic<int32_t> pins{0};
  /// The slot's handle while that has an object, and otherwise 0.
  std::atomic<uint64_t> live{0};
  std::atomic<void *> address{nullptr};

  /// Guards the members below.
  std::mutex mutex;
  enum class Use : uint8_t { Free, Taken, Ended } use = Use::Free;
  RemovalReason reason = RemovalReason::Destroyed;
  uint64_t handle = 0;
  Ref<void> object;
  /// Objects that have left the slot, but that a pin may still be using.
  llvm::SmallVector<Ref<void>, 1> retired;
};

extern std::array<std::atomic<Slot *>, indexLimit / chunkSize> chunks;

inline uint32_t indexOf(uint64_t handle) { return handle >> indexShift & (indexLimit - 1); }

/// Returns the slot that a handle's index names, or null if that part of the table does not exist.
inline Slot *slotOf(uint64_t handle) {
  Slot *chunk = chunks[indexOf(handle) / chunkSize].load(std::memory_order_acquire);
  return chunk ? &chunk[indexOf(handle) % chunkSize] : nullptr;
}

} // namespace handles

/// Keeps an object alive for the length of one call. Pinning costs a fraction of what finding a Ref
/// does, so the most frequent calls use it.
template <class T> class Pinned {
public:
  Pinned() = default;
  /// The result is empty unless the handle is live. The handle must be of T's kind.
  explicit Pinned(uint64_t handle) : slot(handles::slotOf(handle)) {
    if (!slot)
      return;
    ++slot->pins;
    if (slot->live == handle)
      object = static_cast<T *>(slot->address.load());
  }
  Pinned(Pinned &&other) noexcept
      : slot(std::exchange(other.slot, nullptr)), object(other.object) {}
  ~Pinned() {
    if (slot)
      slot->unpin();
  }

  explicit operator bool() const { return object; }
  T &operator*() const { return *object; }
  T *operator->() const { return object; }

  /// Converts to a counted reference, which may be kept after the call.
  operator Ref<T>() const { return object ? object->shared_from_this() : nullptr; }

private:
  handles::Slot *slot = nullptr;
  T *object = nullptr;
};

} // namespace redscale
