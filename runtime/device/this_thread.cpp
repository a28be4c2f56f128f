#include "runtime/device/this_thread.h"

namespace redscale {

[[gnu::tls_model("initial-exec")]] thread_local constinit ThreadState thisThread{};

} // namespace redscale
