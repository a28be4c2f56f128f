// The settings that HIP reads only from the environment. They are set when this library is loaded,
// because setenv is not safe once the program has started threads.
#include <cstdlib>

namespace redscale::hip {
namespace {

/// HIP maps memory through its null stream. With HIP's default of four hardware queues, that stream
/// would share a queue with one of our four, and cuMemMap would wait for its kernels. So we ask for
/// a fifth, and a sixth for HIP's transfer queue. HIP creates each only when it is needed.
[[gnu::constructor]] void makeRoomForOwnQueues() { setenv("GPU_MAX_HW_QUEUES", "6", 0); }

/// By default HIP refuses an allocation of more than 85% of the device's memory.
[[gnu::constructor]] void allowLargeAllocations() { setenv("GPU_SINGLE_ALLOC_PERCENT", "100", 0); }

} // namespace
} // namespace redscale::hip
