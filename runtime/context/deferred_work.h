// Work in a stream that the host can issue only once the stream has got that far: the body of a
// conditional node.
#pragma once

#include "runtime/device/marker.h"

#include <functional>
#include <mutex>

namespace redscale {

class Context;
class Stream;

/// Is given a stream of the Aside role, and returns when the work that it put there has finished.
using DeferredWork = std::function<Status(Stream &)>;

/// Returns at once. Later work in `stream` waits for the step, whose failure becomes the sticky
/// error. In a stream that is itself aside, the caller waits and runs the step.
Status submitDeferredWork(Stream &stream, DeferredWork work);

/// Hold this around a HIP call that uses HIP's null stream, such as hipMemMap. That stream waits
/// for every masked one and they wait for it, so it would come between a step and its own work.
[[nodiscard]] std::unique_lock<std::mutex> pauseMaskedDeferredWork();

} // namespace redscale
