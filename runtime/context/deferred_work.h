// Deferred work: work in a stream that the host can submit only once the GPU has reached that point
// of the stream. The body of a conditional graph node is the one example, since a kernel decides
// whether it runs.
#pragma once

#include "runtime/device/marker.h"

#include <functional>
#include <mutex>

namespace redscale {

class Context;
class Stream;

/// Submits the work to the stream that it is given, whose role is DeferredWork, and returns when
/// that work has finished.
using DeferredWork = std::function<Status(Stream &)>;

/// Schedules `work` and returns at once. Later work in `stream` waits for it, and its failure
/// becomes the sticky error. If `stream` is itself running deferred work, this call waits for the
/// stream and runs `work` directly.
Status submitDeferredWork(Stream &stream, DeferredWork work);

/// Waits for the deferred work of green contexts, and blocks more until the returned lock is
/// released. Hold the lock around a HIP call that uses HIP's null stream, such as hipMemMap. That
/// stream synchronises with every CU-masked stream, so it could wait for a gate while the work that
/// opens the gate waits for it.
[[nodiscard]] std::unique_lock<std::mutex> pauseMaskedDeferredWork();

} // namespace redscale
