// HIP calls back on a thread of its own, which may belong to a different C library than the
// program's. So the program's function runs on a worker thread of ours, while HIP's thread waits.
#include "runtime/context/host_function.h"

#include "runtime/context/stream.h"
#include "runtime/hip/library.h"

#include <thread>

namespace redscale {
namespace {

using Job = std::function<void(Status)>;

/// The job being run; null while the worker is free.
std::atomic<Job *> running{nullptr};

[[noreturn]] void work() {
  thisThread.runsHostFunctions = true;
  for (;;) {
    running.wait(nullptr);
    Job *job = running;
    (*job)(hip::fault());
    delete job;
    running = nullptr;
    running.notify_all();
  }
}

void handToWorker(void *data) {
  auto *job = static_cast<Job *>(data);
  for (Job *other = nullptr; !running.compare_exchange_strong(other, job); other = nullptr)
    running.wait(other);
  running.notify_all();
  running.wait(job);
}

Status enqueue(Stream &stream, Job function) {
  static std::once_flag started;
  std::call_once(started, [] { std::thread(work).detach(); });
  auto *job = new Job(std::move(function));
  Status status = stream.submit(
      [job](hip::Stream queue) { return hip::api().hipLaunchHostFunc(queue, handToWorker, job); });
  if (status.failed())
    delete job;
  return status;
}

} // namespace

Status addStreamCallback(Found<Stream> stream, unsigned flags, Job callback) {
  if (stream.failed())
    return stream.status();
  return flags ? invalidValue("the flags must be 0") : enqueue(**stream, std::move(callback));
}

Status launchHostFunction(Stream &stream, void (*function)(void *), void *data) {
  if (stream.isCapturing()) {
    CUgraphNodeParams node = nodeParameters(CU_GRAPH_NODE_TYPE_HOST);
    node.host = {function, data};
    return captureRecorder->addNode(stream, node);
  }
  return enqueue(stream, [function, data](Status fault) {
    if (fault.ok())
      function(data);
  });
}

} // namespace redscale
