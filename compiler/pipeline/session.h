// What one call of compile() or link() works with.
#pragma once

#include "compiler/pipeline/pipeline.h"
#include "compiler/support/diagnostic_log.h"

namespace redscale::pipeline {

struct Session {
  const Options &options;
  DiagnosticLog &log;
  /// Its errors go to `log`.
  llvm::LLVMContext &context;
};

/// Checks the options and runs `steps`, which fill in the result's output and dependencies. An
/// error that they return, and a fatal error inside LLVM, become diagnostics.
Result runSession(const Options &options, Product product,
                  llvm::function_ref<llvm::Error(const Session &, Result &)> steps);

} // namespace redscale::pipeline
