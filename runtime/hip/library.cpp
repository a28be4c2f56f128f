#include "runtime/hip/library.h"

#include <stdio_ext.h>

namespace redscale::hip {

constinit State state{};

void prepareThreadForForeignLibc() {
  // A C library sets up its character tables only in the threads that it starts itself.
  thread_local bool ready = false;
  if (!std::exchange(ready, true))
    state.foreignLibc.useLocale(LC_GLOBAL_LOCALE);
}

void flushDeviceOutput() {
  if (FILE *output = state.foreignLibc.output; output && __fpending(output)) {
    std::fflush(stdout);
    state.foreignLibc.flush(output);
  }
}

void release(Error error) {
  if (Status status = check(error); status.failed())
    logFailure("releasing an object", status);
}

} // namespace redscale::hip
