// A green context: a Context on some of a device's SMs, under a second kind of handle.
#pragma once

#include "runtime/core/context.h"

namespace redscale {

class GreenContext : public Handled<GreenContext, CUgreenCtx, handles::Kind::GreenContext,
                                    CUDA_ERROR_INVALID_CONTEXT> {
public:
  /// Retains the primary context. Makes no queue: those come when streams need them.
  static Result<CUgreenCtx> create(Device &device, SmSet sms);

  explicit GreenContext(Ref<Context> context) : context(std::move(context)) {}

  /// Its streams end with it, but what they were given still runs.
  Status destroy();

  const Ref<Context> context;
};

} // namespace redscale
