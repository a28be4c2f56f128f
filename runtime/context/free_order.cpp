#include "runtime/context/free_order.h"

#include "runtime/base/handles.h"

#include <algorithm>

namespace redscale {

std::vector<FreePoint> FreeOrder::snapshot() const {
  std::lock_guard lock(mutex);
  return latest;
}

void FreeOrder::add(FreePoint point) {
  constexpr size_t maxStreams = 64;
  std::lock_guard lock(mutex);
  version = newId();
  auto entry = std::ranges::find(latest, point.stream, &FreePoint::stream);
  if (entry == latest.end() && latest.size() < maxStreams) {
    latest.push_back(point);
    return;
  }
  if (entry == latest.end())
    entry = std::ranges::min_element(latest, {}, &FreePoint::time);
  if (entry->time < point.time)
    *entry = point;
}

FreePoint FreeOrder::append(uint64_t stream) {
  FreePoint point{stream, newId()};
  add(point);
  return point;
}

void FreeOrder::copy(const FreeOrder &other) {
  std::unique_lock lock(other.mutex);
  std::vector<FreePoint> points = other.latest;
  uint64_t theirs = other.version;
  lock.unlock();
  lock = std::unique_lock(mutex);
  latest = std::move(points);
  version = theirs;
}

void FreeOrder::merge(const FreeOrder &other) {
  for (FreePoint point : other.snapshot())
    add(point);
}

bool FreeOrder::follows(FreePoint point) const {
  std::lock_guard lock(mutex);
  auto entry = std::ranges::find(latest, point.stream, &FreePoint::stream);
  return entry != latest.end() && entry->time >= point.time;
}

} // namespace redscale
