// LLVM ends the process after report_fatal_error. This turns such an error into a diagnostic.
#pragma once

#include "compiler/support/diagnostic_log.h"

namespace redscale {

/// Installs a process-wide handler in LLVM. Call it once, before any other thread uses LLVM.
void initializeFatalErrorRecovery();

/// Runs `work`. A fatal error on this thread goes to `log`, and leaves `work` by longjmp, so the
/// objects on its stack are not destroyed. A signal such as SIGSEGV is not caught.
void runWithFatalErrorRecovery(DiagnosticLog &log, llvm::function_ref<void()> work);

} // namespace redscale
