// A place in the table of handles, and how a call holds its object without a lock.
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

/// Why a handle ends. One that ends with its context says so, until its slot is used again.
enum class RemovalReason : uint8_t { Destroyed, ContextDestroyed, Detached };

// A handle has, from the top: generation, index, kind, and four zero bits. It must look aligned:
// PyTorch tells its own stream ids from a foreign stream by the lowest bit.
inline constexpr unsigned kindShift = 4, indexShift = 9, generationShift = 32;
inline constexpr uint32_t indexLimit = 1U << (generationShift - indexShift), chunkSize = 1024;

/// A caller adds a pin and then reads `live`. Whoever takes the object away clears `live` and then
/// reads the pins. So one of the two sees the other.
struct alignas(64) Slot {
  /// Added to `pins` while something is to be done after the last has gone.
  static constexpr int32_t draining = INT32_MIN;

  void unpin() noexcept {
    if (pins.fetch_sub(1) - 1 < 0) [[unlikely]]
      drain();
  }

  /// If no pin is left, lets go of `retired`, and frees the slot if its handle has ended.
  void drain() noexcept;

  std::atomic<int32_t> pins{0};
  /// The handle while it has an object, and else 0.
  std::atomic<uint64_t> live{0};
  std::atomic<void *> address{nullptr};

  /// Guards the rest.
  std::mutex mutex;
  enum class Use : uint8_t { Free, Taken, Ended } use = Use::Free;
  RemovalReason reason = RemovalReason::Destroyed;
  uint64_t handle = 0;
  Ref<void> object;
  /// What was taken away while it may have been pinned.
  llvm::SmallVector<Ref<void>, 1> retired;
};

extern std::array<std::atomic<Slot *>, indexLimit / chunkSize> chunks;

inline uint32_t indexOf(uint64_t handle) { return handle >> indexShift & (indexLimit - 1); }

/// Null if no handle has had such an index.
inline Slot *slotOf(uint64_t handle) {
  Slot *chunk = chunks[indexOf(handle) / chunkSize].load(std::memory_order_acquire);
  return chunk ? &chunk[indexOf(handle) % chunkSize] : nullptr;
}

} // namespace handles

/// Keeps an object alive for the length of a call, at a tenth of the cost of finding a Ref.
template <class T> class Pinned {
public:
  Pinned() = default;
  /// Empty unless the handle is live. It must be of T's kind.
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

  /// For keeping it beyond the call.
  operator Ref<T>() const { return object ? object->shared_from_this() : nullptr; }

private:
  handles::Slot *slot = nullptr;
  T *object = nullptr;
};

} // namespace redscale
