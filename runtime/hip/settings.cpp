// What HIP reads from the environment and has no call for. It is set when this library is loaded,
// because setenv is not safe once the program has started threads.
#include <cstdlib>

namespace redscale::hip {
namespace {

/// HIP maps memory through its null stream. With its default of four hardware queues that would
/// share one with our four, and cuMemMap would wait for their kernels. Its transfer queue is the
/// sixth. Each is made only when it is needed.
[[gnu::constructor]] void makeRoomForOwnQueues() { setenv("GPU_MAX_HW_QUEUES", "6", 0); }

/// By default HIP refuses an allocation of more than 85% of the device's memory.
[[gnu::constructor]] void allowLargeAllocations() { setenv("GPU_SINGLE_ALLOC_PERCENT", "100", 0); }

} // namespace
} // namespace redscale::hip
