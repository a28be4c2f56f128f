#include "runtime/core/marker.h"

#include "runtime/hip/faults.h"
#include "runtime/hip/library.h"

#include <algorithm>
#include <thread>

namespace redscale {

Found<Marker> Marker::record(hip::Stream queue, Timing timing) {
  hip::Event event = nullptr;
  unsigned flags = timing == Timing::Timed ? 0 : hip::untimedEvent;
  if (Status failed = hip::check(hip::api().hipEventCreateWithFlags(&event, flags)))
    return failed;
  auto marker = std::make_shared<Marker>(event);
  if (Status failed = hip::check(hip::api().hipEventRecord(event, queue)))
    return failed;
  return marker;
}

Marker::~Marker() {
  if (hip::canRelease())
    hip::release(hip::api().hipEventDestroy(event));
}

bool Marker::reached() {
  if (!seen && hip::api().hipEventQuery(event) == CUDA_SUCCESS)
    seen = true;
  return seen;
}

void Markers::add(const Ref<Marker> &marker) {
  if (marker && std::ranges::find(list, marker) == list.end())
    list.push_back(marker);
}

void Markers::add(const Markers &others) {
  for (const Ref<Marker> &marker : others)
    add(marker);
}

bool Markers::settle() {
  std::erase_if(list, [](const Ref<Marker> &marker) { return marker->reached(); });
  return list.empty();
}

Status Markers::query() {
  bool finished = settle();
  // After a fault a marker may read as reached, so the fault is looked at last.
  Status fault = hip::fault();
  if (!finished && !fault)
    return fail(CUDA_ERROR_NOT_READY, "the work is not finished");
  hip::flushDeviceOutput();
  return fault;
}

Status Markers::wait() {
  return pollUntilReady([this] { return query(); });
}

Status pollUntilReady(llvm::function_ref<Status()> query) {
  // HIP's own wait locks the event against other threads, so we poll. Short waits spin. Long ones
  // sleep for a sixteenth of the time so far, which bounds what sleeping adds to them.
  using namespace std::chrono;
  constexpr nanoseconds spinning = 100us, longestSleep = 1ms;
  for (auto start = steady_clock::now();;) {
    if (Status status = query(); status.code() != CUDA_ERROR_NOT_READY)
      return status;
    if (Status failed = hip::checkAlive())
      return failed;
    nanoseconds waited = steady_clock::now() - start;
    if (waited < spinning)
      std::this_thread::yield();
    else
      std::this_thread::sleep_for(std::min(waited / 16, longestSleep));
  }
}

} // namespace redscale
