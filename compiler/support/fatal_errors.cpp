#include "compiler/support/fatal_errors.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/CrashRecoveryContext.h"
#include "llvm/Support/PrettyStackTrace.h"
#include "llvm/Support/SaveAndRestore.h"

#include <csignal>

using namespace llvm;

namespace redscale {

/// Not null while this thread is inside runWithFatalErrorRecovery.
static thread_local DiagnosticLog *currentLog = nullptr;

static void handleFatalError(void *, const char *reason, bool) {
  if (currentLog) {
    currentLog->report(Severity::Error, "LLVM cannot compile this code: " + StringRef(reason));
    CrashRecoveryContext::GetCurrent()->HandleExit(1);
  }
  // There is nowhere to return to, so LLVM is about to end the process. This is its usual message.
  errs() << "LLVM ERROR: " << reason << '\n';
}

void initializeFatalErrorRecovery() {
  // A CrashRecoveryContext, ours or lld's, works only after Enable(). That also installs handlers
  // for these signals. Signals belong to the program, so its own handlers are put back.
  constexpr int signals[] = {SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGTRAP};
  struct sigaction actions[std::size(signals)];
  for (auto [signal, action] : zip(signals, actions))
    sigaction(signal, nullptr, &action);
  CrashRecoveryContext::Enable();
  for (auto [signal, action] : zip(signals, actions))
    sigaction(signal, &action, nullptr);

  install_fatal_error_handler(handleFatalError);
}

void runWithFatalErrorRecovery(DiagnosticLog &log, function_ref<void()> work) {
  SaveAndRestore restoreLog(currentLog, &log);
  const void *stackTrace = SavePrettyStackState();
  CrashRecoveryContext().RunSafely(work);
  RestorePrettyStackState(stackTrace);
}

} // namespace redscale
