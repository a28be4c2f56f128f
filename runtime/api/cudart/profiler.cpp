// The profiler calls, which delimit the part of a run that REDSCALE_TRACE_RANGE=profiler traces.
#include "generated/cudart_bodies.h"

#include "runtime/base/trace.h"

namespace redscale::cudart {

Status impl::cudaProfilerStart(Context &) {
  trace::setProfiling(true);
  return success;
}

Status impl::cudaProfilerStop(Context &) {
  trace::setProfiling(false);
  return success;
}

} // namespace redscale::cudart
