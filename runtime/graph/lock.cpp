#include "runtime/graph/lock.h"

#include <mutex>
#include <vector>

namespace redscale {
namespace {

struct Shared {
  std::mutex mutex;
  std::vector<std::pair<CUhostFn, void *>> calls;
};

Shared &shared() {
  static auto *all = new Shared;
  return *all;
}

thread_local unsigned depth = 0;

} // namespace

GraphLock::GraphLock() {
  if (depth++ == 0)
    shared().mutex.lock();
}

GraphLock::~GraphLock() {
  if (--depth)
    return;
  auto calls = std::exchange(shared().calls, {});
  shared().mutex.unlock();
  for (auto [function, data] : calls)
    function(data);
}

void GraphLock::callOutside(CUhostFn function, void *data) {
  if (depth)
    shared().calls.emplace_back(function, data);
  else
    function(data);
}

} // namespace redscale
