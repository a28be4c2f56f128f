// Deferred work puts a marker and then a gate in its stream's queue. The gate is a wait for a word
// in host memory. A helper thread waits for the marker, runs the work, and opens the gate by
// writing the word.
//
// Any stream's work may end up queued behind a gate. So the deferred work itself goes to separate
// queues, which contain no gates and never wait for a queue that does.
#include "runtime/context/deferred_work.h"

#include "runtime/context/context.h"
#include "runtime/device/device.h"
#include "runtime/device/pinned_words.h"
#include "runtime/hip/completions.h"
#include "runtime/hip/faults.h"
#include "runtime/hip/library.h"

#include <algorithm>
#include <condition_variable>
#include <thread>

namespace redscale {
namespace {

struct Job {
  Ref<Context> context;
  DeferredWork work;
  Markers start;
  /// The gate is open once its word is at least `ticket`. Tickets only increase, so the word can be
  /// reused for another job before the GPU has read it.
  uint64_t *gate = nullptr;
  uint64_t ticket = 0;
};

struct State {
  PinnedWords gates;
  /// Held while a green context's job is added, and by pauseMaskedDeferredWork().
  std::mutex maskedAdmission;

  std::mutex mutex;
  /// The jobs of each queue. A queue reaches its gates in order, so one thread for each queue is
  /// enough.
  std::unordered_map<hip::Stream, std::deque<Job>> jobs;
  unsigned maskedJobs = 0;
  std::condition_variable maskedJobEnded;
};

State &state() {
  static auto *all = new State;
  return *all;
}

void open(const Job &job) {
  std::atomic_ref(*job.gate).store(job.ticket, std::memory_order_release);
  state().gates.release(job.gate);
}

void run(Job job) {
  Status outcome = guarded("a graph's launch", [&] {
    if (Status status = hip::checkAlive(); status.failed())
      return status;
    if (Status status = job.start.wait(); status.failed())
      return status;
    return job.work(*job.context->deferredWorkStream());
  });
  if (outcome.failed() && hip::checkAlive().ok())
    hip::noteFault(CUresult(outcome.code()), outcome.reason());
  open(job);
  std::lock_guard lock(state().mutex);
  if (job.context->parent && --state().maskedJobs == 0)
    state().maskedJobEnded.notify_all();
}

void serve(hip::Stream queue) {
  hip::ExitDelay delay;
  std::unique_lock lock(state().mutex);
  for (std::deque<Job> &jobs = state().jobs[queue]; !jobs.empty();) {
    Job job = std::move(jobs.front());
    jobs.pop_front();
    lock.unlock();
    run(std::move(job));
    lock.lock();
  }
  state().jobs.erase(queue);
}

void admit(hip::Stream queue, Job job) {
  std::lock_guard lock(state().mutex);
  if (!state().jobs.contains(queue))
    std::thread(serve, queue).detach();
  state().maskedJobs += job.context->parent != nullptr;
  state().jobs[queue].push_back(std::move(job));
}

} // namespace

Status submitDeferredWork(Stream &stream, DeferredWork work) {
  if (stream.role == Stream::Role::DeferredWork) {
    Status status = stream.waitForOwnWork();
    return status.failed() ? status : work(stream);
  }
  std::unique_lock admission(state().maskedAdmission, std::defer_lock);
  if (stream.context->parent)
    admission.lock();
  return stream.submit([&](hip::Stream queue) -> hip::Error {
    Device &device = stream.context->device;
    MarkerRef start;
    Status status = device.markers.record(queue, Marker::Timing::Untimed, start);
    Result<uint64_t *> gate = status.failed() ? status : state().gates.acquire(device);
    if (gate.failed())
      return gate.status().code();
    uint64_t ticket = newId();
    Job job{stream.context, std::move(work), {}, *gate, ticket};
    job.start.add(start);
    // The job is added before the gate, so that no gate stays closed if the thread cannot be
    // started.
    admit(queue, std::move(job));
    return hip::api().hipStreamWaitValue64(queue, *gate, ticket, CU_STREAM_WAIT_VALUE_GEQ,
                                           UINT64_MAX);
  });
}

std::unique_lock<std::mutex> pauseMaskedDeferredWork() {
  std::unique_lock admission(state().maskedAdmission);
  std::unique_lock lock(state().mutex);
  state().maskedJobEnded.wait(lock, [] { return state().maskedJobs == 0; });
  return admission;
}

} // namespace redscale
