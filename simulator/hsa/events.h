// The one thread that calls back into the application, as in ROCr. A callback may block or call
// HSA without holding up any queue.
#pragma once

#include "simulator/hsa/agent.h"

#include <functional>

namespace redscale::sim {

void postToEventThread(std::function<void()> callback);

// Halts the device, prints the fault and tells the system event handlers. If none claims it, the
// process aborts.
void raiseMemoryFault(Agent &device, const isa::Fault &fault, const std::string &description);

} // namespace redscale::sim
