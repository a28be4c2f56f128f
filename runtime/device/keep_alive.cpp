#include "runtime/device/keep_alive.h"

#include "runtime/hip/completions.h"
#include "runtime/hip/library.h"

#include <algorithm>
#include <thread>

namespace redscale {
namespace {

using Entries = std::vector<std::pair<Markers, Ref<void>>>;

struct State {
  std::mutex mutex;
  /// The entries that the polling thread has not picked up yet.
  Entries added;
  bool hasThread = false;
};

State &state() {
  static auto *all = new State;
  return *all;
}

void pollUntilNoneIsLeft() {
  using namespace std::chrono_literals;
  hip::ExitDelay delay;
  Entries watched;
  while (hip::checkAlive().ok()) {
    std::erase_if(watched,
                  [](auto &entry) { return entry.first.query().code() != CUDA_ERROR_NOT_READY; });
    {
      std::lock_guard lock(state().mutex);
      std::ranges::move(std::exchange(state().added, {}), std::back_inserter(watched));
      if (watched.empty()) {
        state().hasThread = false;
        return;
      }
    }
    std::this_thread::sleep_for(1ms);
  }
  // The process is exiting and the work may still be running, so these objects are never destroyed.
  std::lock_guard lock(state().mutex);
  std::ranges::move(watched, std::back_inserter(state().added));
}

} // namespace

void keepAliveUntil(Markers users, Ref<void> object) {
  if (!hip::canRelease() || users.isFinished())
    return;
  std::lock_guard lock(state().mutex);
  state().added.emplace_back(std::move(users), std::move(object));
  if (!state().hasThread)
    std::thread(pollUntilNoneIsLeft).detach();
  state().hasThread = true;
}

} // namespace redscale
