// Lets one thread sleep until another rings. A ring that comes early is not lost.
#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>

namespace redscale::sim {

class Alarm {
public:
  void ring() {
    {
      std::lock_guard lock(mutex);
      rung = true;
    }
    condition.notify_one();
  }

  void wait(std::chrono::nanoseconds limit = std::chrono::hours(1)) {
    std::unique_lock lock(mutex);
    condition.wait_for(lock, limit, [&] { return rung; });
    rung = false;
  }

private:
  std::mutex mutex;
  std::condition_variable condition;
  bool rung = false;
};

} // namespace redscale::sim
