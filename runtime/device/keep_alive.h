// Keeps an object alive until the GPU work that uses it has finished, without making anyone wait.
#pragma once

#include "runtime/device/marker.h"

namespace redscale {

/// Drops the reference to `object` once `users` have finished: at once if they already have, and
/// otherwise on a background thread.
void keepAliveUntil(Markers users, Ref<void> object);

} // namespace redscale
