// The profiler calls, which delimit the part of a run that REDSCALE_TRACE_RANGE=profiler traces.
#include "generated/driver_bodies.h"

#include "runtime/base/trace.h"

namespace redscale::driver {

Status impl::cuProfilerStart(Context &) {
  trace::setProfiling(true);
  return success;
}

Status impl::cuProfilerStop(Context &) {
  trace::setProfiling(false);
  return success;
}

} // namespace redscale::driver
