// All simulated work, of queues, copies and workgroups alike, takes short turns on one pool of
// threads. So nothing starves, and an idle queue has no thread.
#pragma once

#include <memory>

namespace redscale::sim {

class Task : public std::enable_shared_from_this<Task> {
public:
  virtual ~Task() = default;

  // Makes sure that a turn starts after this call. A task never has two turns at once.
  void wake();

  static unsigned workerCount();

protected:
  virtual void takeTurn() = 0;

private:
  friend class Workers;
  enum class State { Idle, Queued, Running, WokenWhileRunning };
  State state = State::Idle;
};

} // namespace redscale::sim
