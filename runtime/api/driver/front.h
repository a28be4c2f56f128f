// The lookups and conversions that the generated entry points of libcuda.so.1 call.
#pragma once

#include "runtime/api/objects.h"
#include "runtime/context/context_stack.h"

namespace redscale::driver {

inline CUresult resultOf(Status status) { return static_cast<CUresult>(status.code()); }

inline Status requireDriver() { return checkInitialized(); }
inline Found<Context> findCurrentContext() { return contextStack::current(); }
[[gnu::always_inline]] inline Held<Stream> findStream(CUstream handle, NullStream meaning) {
  return Stream::resolve(handle, meaning, contextStack::pinCurrent);
}

struct EntryPoint {
  std::string_view name;
  int since;
  bool perThread;
  void *address;
};

/// Every export, sorted by name and then by version.
std::span<const EntryPoint> entryPoints();

} // namespace redscale::driver
