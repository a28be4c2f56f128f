#include "runtime/context/memory_reclaimer.h"

namespace redscale {

constinit MemoryReclaimer *memoryReclaimer = nullptr;

} // namespace redscale
