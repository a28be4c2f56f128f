#include "runtime/hip/completions.h"

#include "runtime/hip/imports.h"
#include "runtime/hip/library.h"

#include <chrono>
#include <mutex>
#include <thread>
#include <unistd.h>
#include <unordered_set>

namespace redscale::hip {
namespace {

std::atomic<bool> abandoned{false}, stopped{false};
std::atomic<unsigned> running{0};

struct Completion {
  hsa_signal_t signal;
  hsa_amd_signal_handler handler;
  void *argument;
  /// Later exit handlers may submit work straight to HIP and wait for it, so such work must still
  /// complete.
  bool duringExit = stopped;
};

/// The completions whose handlers have not run yet. HIP keeps each signal alive until then.
struct Pending {
  std::mutex mutex;
  std::unordered_set<Completion *> all;
};
Pending &pending() {
  static auto *list = new Pending;
  return *list;
}

void finish(hsa_signal_t signal) { api().hsa_signal_store_screlease(signal, 0); }

void expect(Completion *completion) {
  std::lock_guard lock(pending().mutex);
  pending().all.insert(completion);
  if (abandoned)
    finish(completion->signal);
}

bool complete(hsa_signal_value_t value, void *data) {
  auto *completion = static_cast<Completion *>(data);
  {
    std::lock_guard lock(pending().mutex);
    pending().all.erase(completion);
  }
  ++running;
  bool again =
      (!stopped || completion->duringExit) && completion->handler(value, completion->argument);
  --running;
  if (again)
    expect(completion);
  else
    delete completion;
  return again;
}

hsa_status_t addHandler(hsa_signal_t signal, hsa_signal_condition_t condition,
                        hsa_signal_value_t value, hsa_amd_signal_handler handler, void *argument) {
  auto *completion = new Completion{signal, handler, argument};
  expect(completion);
  return api().hsa_amd_signal_async_handler(signal, condition, value, complete, completion);
}

/// Replaces hsa_signal_wait_scacquire, waiting in slices so that a fault ends the wait. HIP waits
/// for work with the condition "less than". Other waits, such as its printf thread's, are passed
/// through.
hsa_signal_value_t wait(hsa_signal_t signal, hsa_signal_condition_t condition,
                        hsa_signal_value_t limit, uint64_t timeout, hsa_wait_state_t state) {
  constexpr uint64_t slice = 10'000'000;
  if (condition != HSA_SIGNAL_CONDITION_LT)
    return api().hsa_signal_wait_scacquire(signal, condition, limit, timeout, state);
  for (;; timeout -= slice) {
    if (abandoned)
      finish(signal);
    hsa_signal_value_t value =
        api().hsa_signal_wait_scacquire(signal, condition, limit, std::min(timeout, slice), state);
    if (value < limit || timeout <= slice)
      return value;
  }
}

/// Replaces hsa_queue_load_read_index_scacquire. HIP spins on the read index while a queue is full,
/// so after a fault every queue appears to be half full.
uint64_t loadReadIndex(const hsa_queue_t *queue) {
  if (!abandoned) [[likely]]
    return state.functions.hsa_queue_load_read_index_scacquire(queue);
  return api().hsa_queue_load_write_index_relaxed(queue) - queue->size / 2;
}

/// Replaces getpid. HIP skips its teardown in a forked child, which it recognises by a changed
/// process id, so we change the id at exit. The teardown would wait for completions that we have
/// stopped, and in HIP 6.3 it crashes unless it runs on the thread that loaded HIP.
pid_t processId() { return stopped ? 0 : getpid(); }

} // namespace

bool watchCompletions(void *library) {
  return redirectImport(library, "hsa_amd_signal_async_handler", addHandler) &&
         redirectImport(library, "hsa_signal_wait_scacquire", wait) &&
         redirectImport(library, "hsa_queue_load_read_index_scacquire", loadReadIndex) &&
         redirectImport(library, "getpid", processId);
}

void abandonWork() {
  std::lock_guard lock(pending().mutex);
  abandoned = true;
  for (Completion *completion : pending().all)
    if (!stopped || completion->duringExit)
      finish(completion->signal);
}

ExitDelay::ExitDelay() { ++running; }
ExitDelay::~ExitDelay() { --running; }

void stopCompletions() {
  using namespace std::chrono_literals;
  stopped = true;
  // The wait has a limit, since a handler may be in a host function that never returns.
  for (auto limit = std::chrono::steady_clock::now() + 2s;
       running && std::chrono::steady_clock::now() < limit;)
    std::this_thread::sleep_for(50us);
}

} // namespace redscale::hip
