// A device's primary context: a handle that lasts for the life of the process, a count of its
// users, and the Context while it is active.
#pragma once

#include "runtime/base/handles.h"

#include <mutex>

namespace redscale {

class Context;
class Device;

class PrimaryContext {
public:
  static PrimaryContext &of(const Device &device);

  explicit PrimaryContext(Device &device);

  [[nodiscard]] CUcontext handle() const { return reinterpret_cast<CUcontext>(number); }

  Found<Context> retain();
  Status release();

  /// Like retain(), but the runtime API holds only one reference, however often it calls this.
  Found<Context> retainForRuntime();

  /// Destroys the context but keeps its users' references.
  Status reset();

  Status setFlags(unsigned value);
  struct State {
    unsigned flags;
    bool active;
  };
  State state();

private:
  Found<Context> activate();
  void deactivate();

  Device &device;
  const uint64_t number;
  std::mutex mutex;
  Ref<Context> context;
  unsigned references = 0;
  bool heldByRuntime = false;
  unsigned flags = 0;
};

/// The device whose primary context has this handle, whether or not that context is active. Null
/// for any other handle.
Device *deviceWithPrimary(CUcontext context);

} // namespace redscale
