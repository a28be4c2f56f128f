// A vector clock of stream-ordered frees. It says which frees are ordered before a stream's later
// work, or before an event. With it, a pool can reuse memory before the GPU has finished with it.
#pragma once

#include <atomic>
#include <cstdint>
#include <mutex>
#include <vector>

namespace redscale {

/// Identifies a free by its stream's id and a logical time.
struct FreePoint {
  uint64_t stream = 0, time = 0;
};

class FreeOrder {
public:
  FreeOrder() = default;
  FreeOrder(const FreeOrder &) = delete;

  /// Adds a new free in `stream`, which must be the stream that this clock belongs to.
  FreePoint append(uint64_t stream);

  /// Recording an event assigns the stream's clock to the event. Waiting for an event merges its
  /// clock into the stream's.
  void assign(const FreeOrder &other) {
    if (version.load(std::memory_order_relaxed) != other.version.load(std::memory_order_relaxed))
      copy(other);
  }
  void merge(const FreeOrder &other);

  /// Whether the free at `point` is known to be ordered before this. Old frees of other streams may
  /// be forgotten, which only delays the reuse of their memory.
  [[nodiscard]] bool follows(FreePoint point) const;

private:
  [[nodiscard]] std::vector<FreePoint> snapshot() const;
  void copy(const FreeOrder &other);
  void add(FreePoint point);

  mutable std::mutex mutex;
  /// For each stream, the latest of its frees that is ordered before this.
  std::vector<FreePoint> latest;
  /// Two clocks with the same version have the same contents, which lets assign() skip the copy.
  std::atomic<uint64_t> version{0};
};

} // namespace redscale
