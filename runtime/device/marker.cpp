#include "runtime/device/marker.h"

#include "runtime/hip/library.h"

#include <algorithm>
#include <chrono>
#include <thread>

namespace redscale {

[[gnu::noinline]] Result<Marker *> MarkerPool::takeOlderOrCreate(Marker::Timing timing) {
  {
    std::lock_guard lock(mutex);
    if (Spares &own = spares[size_t(timing)]; own.olderCount)
      return own.older[--own.olderCount];
  }
  hip::Event event = nullptr;
  unsigned flags = timing == Marker::Timing::Timed ? 0 : hip::untimedEvent;
  if (Status status = hip::check(hip::api().hipEventCreateWithFlags(&event, flags));
      status.failed())
    return status;
  return new Marker(*this, event, timing);
}

Status MarkerPool::record(hip::Stream queue, Marker::Timing timing, MarkerRef &end) {
  Marker *unused = spares[size_t(timing)].newest.exchange(nullptr);
  if (!unused) [[unlikely]]
    if (Status status = takeOlderOrCreate(timing).storeIn(unused); status.failed())
      return status;
  MarkerRef marker = unused;
  marker->seen.store(false, std::memory_order_relaxed);
  marker->serial = ++recorded;
  if (Status status = hip::check(hip::api().hipEventRecord(marker->event, queue)); status.failed())
    return status;
  end = std::move(marker);
  return success;
}

void MarkerPool::recycle(Marker *marker) noexcept {
  if (Marker *displaced = spares[size_t(marker->timing)].newest.exchange(marker))
    keepAsOlder(displaced);
}

[[gnu::noinline]] void MarkerPool::keepAsOlder(Marker *marker) noexcept {
  // A forked child must not take the lock, which a thread of the parent may have held during the
  // fork.
  if (hip::checkAlive().ok()) {
    std::lock_guard lock(mutex);
    if (Spares &own = spares[size_t(marker->timing)]; own.olderCount < std::size(own.older)) {
      own.older[own.olderCount++] = marker;
      return;
    }
  }
  delete marker;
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

uint64_t Marker::age() const { return pool.recorded - serial; }

void Markers::add(const MarkerRef &marker) {
  if (marker && std::ranges::find(list, marker) == list.end())
    list.push_back(marker);
}

void Markers::add(const Markers &others) {
  for (const MarkerRef &marker : others)
    add(marker);
}

void Markers::dropFinished() {
  std::erase_if(list, [](const MarkerRef &marker) { return marker->reached(); });
}

bool Markers::isFinished() {
  dropFinished();
  return list.empty();
}

Status Markers::query() {
  bool finished = isFinished();
  // After a fault a marker may appear to have been reached, so the fault is checked after the
  // markers.
  Status fault = hip::fault();
  if (!finished && fault.ok())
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
    if (Status status = hip::checkAlive(); status.failed())
      return status;
    nanoseconds waited = steady_clock::now() - start;
    if (waited < spinning)
      std::this_thread::yield();
    else
      std::this_thread::sleep_for(std::min(waited / 16, longestSleep));
  }
}

} // namespace redscale
