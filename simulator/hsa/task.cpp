#include "simulator/hsa/task.h"

#include "simulator/device/support.h"

#include <llvm/Support/Threading.h>

#include <cfenv>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace redscale::sim {

class Workers {
public:
  void wake(Task &task) {
    std::unique_lock lock(mutex);
    if (task.state == Task::State::Running)
      task.state = Task::State::WokenWhileRunning;
    if (task.state != Task::State::Idle)
      return;
    task.state = Task::State::Queued;
    ready.push_back(task.shared_from_this());
    if (idle < ready.size() && started < Task::workerCount()) {
      ++started;
      std::thread([this] { work(); }).detach();
    }
    lock.unlock();
    available.notify_one();
  }

private:
  [[noreturn]] void work() {
    pthread_setname_np(pthread_self(), "sim-worker");
    // A thread inherits its creator's rounding mode, and -ffast-math's flushing of denormals.
    std::fesetenv(FE_DFL_ENV);
    for (;;) {
      std::shared_ptr<Task> task = next();
      task->runSlice();
      std::lock_guard lock(mutex);
      bool again = task->state == Task::State::WokenWhileRunning;
      task->state = again ? Task::State::Queued : Task::State::Idle;
      if (again)
        ready.push_back(task);
    }
  }

  std::shared_ptr<Task> next() {
    std::unique_lock lock(mutex);
    ++idle;
    available.wait(lock, [&] { return !ready.empty(); });
    --idle;
    std::shared_ptr<Task> task = std::move(ready.front());
    ready.pop_front();
    task->state = Task::State::Running;
    return task;
  }

  std::mutex mutex;
  std::condition_variable available;
  std::deque<std::shared_ptr<Task>> ready;
  size_t started = 0, idle = 0;
};

void Task::wake() { immortal<Workers>().wake(*this); }

unsigned Task::workerCount() {
  static const unsigned count = llvm::hardware_concurrency().compute_thread_count();
  return count;
}

} // namespace redscale::sim
