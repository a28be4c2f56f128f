// The one thread that calls back into the application, as in ROCr. A callback may block or call
// HSA without holding up any queue.
#pragma once

#include "simulator/check/finding.h"
#include "simulator/device/agent.h"

#include <functional>

namespace redscale::sim {

void postToEventThread(std::function<void()> callback);

// Each halts the device, publishes the finding and tells the system event handlers. If none claims
// the event, the process aborts.
void raiseMemoryFault(Agent &device, const isa::Fault &fault, const Finding &finding);
void raiseHang(Agent &device, const Finding &finding);

} // namespace redscale::sim
