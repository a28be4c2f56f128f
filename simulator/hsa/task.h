// All simulated work (queues, copies and workgroups) runs in short time slices on one thread pool,
// so that nothing starves and an idle queue needs no thread.
#pragma once

#include <memory>

namespace redscale::sim {

class Task : public std::enable_shared_from_this<Task> {
public:
  virtual ~Task() = default;

  // Ensures that a time slice starts after this call. A task never runs on two threads at once.
  void wake();

  static unsigned workerCount();

protected:
  virtual void runSlice() = 0;

private:
  friend class Workers;
  enum class State { Idle, Queued, Running, WokenWhileRunning };
  State state = State::Idle;
};

} // namespace redscale::sim
