// A lock for what every launch passes through. The C library's takes 57 instructions to lock and
// unlock, which is more than 1% of a launch; this one takes 8.
#pragma once

#include <atomic>
#include <cstdint>
#include <mutex>

namespace redscale {

#if __has_feature(thread_sanitizer)
/// ThreadSanitizer checks the order of only the locks that it knows.
using Mutex = std::mutex;
#else
class Mutex {
public:
  [[nodiscard]] bool try_lock() { // NOLINT(readability-identifier-naming): unique_lock calls it.
    int expected = Free;
    return state.compare_exchange_strong(expected, Held, std::memory_order_acquire);
  }

  void lock() {
    if (!try_lock()) [[unlikely]]
      wait();
  }

  void unlock() {
    if (state.exchange(Free, std::memory_order_release) == Awaited) [[unlikely]]
      wakeOne();
  }

private:
  enum : uint8_t { Free, Held, Awaited };

  void wait() noexcept;
  void wakeOne() noexcept;

  std::atomic<int> state{Free};
};
#endif

} // namespace redscale
