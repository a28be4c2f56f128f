// An auto-reset event: one thread sleeps until another notifies it. A notification that comes
// before the wait is not lost.
#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>

namespace redscale::sim {

class WakeupEvent {
public:
  void notify() {
    {
      std::lock_guard lock(mutex);
      notified = true;
    }
    condition.notify_one();
  }

  void wait(std::chrono::nanoseconds limit = std::chrono::hours(1)) {
    std::unique_lock lock(mutex);
    condition.wait_for(lock, limit, [&] { return notified; });
    notified = false;
  }

private:
  std::mutex mutex;
  std::condition_variable condition;
  bool notified = false;
};

} // namespace redscale::sim
