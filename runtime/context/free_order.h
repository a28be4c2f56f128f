// Which stream-ordered frees come before a stream's later work, or before an event: a vector clock.
// It lets a pool hand out memory whose last user the GPU has not finished.
#pragma once

#include <atomic>
#include <cstdint>
#include <mutex>
#include <vector>

namespace redscale {

/// A free's place in its stream.
struct FreePoint {
  uint64_t stream = 0, time = 0;
};

class FreeOrder {
public:
  FreeOrder() = default;
  FreeOrder(const FreeOrder &) = delete;

  /// Puts a new free at the end of the stream that has this order.
  FreePoint append(uint64_t stream);

  /// For recording an event, and for waiting for one.
  void assign(const FreeOrder &other) {
    if (version.load(std::memory_order_relaxed) != other.version.load(std::memory_order_relaxed))
      copy(other);
  }
  void merge(const FreeOrder &other);

  /// Old frees of other streams may be forgotten, which only delays the reuse of their memory.
  [[nodiscard]] bool follows(FreePoint point) const;

private:
  [[nodiscard]] std::vector<FreePoint> snapshot() const;
  void copy(const FreeOrder &other);
  void add(FreePoint point);

  mutable std::mutex mutex;
  /// The latest free that is known of each stream.
  std::vector<FreePoint> latest;
  /// Two orders of one version have the same points.
  std::atomic<uint64_t> version{0};
};

} // namespace redscale
