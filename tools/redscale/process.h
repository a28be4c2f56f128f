// The two ways in which the redscale command runs another program: isolated, with a time limit, or
// in the foreground.
//
// Both need settings that only the child itself can make, such as its process group. So the child
// is this program again, with a hidden subcommand that makes the settings and then calls exec.
#pragma once

#include "common/process.h"
#include "tools/redscale/command_line.h"

#include "llvm/ADT/STLFunctionalExtras.h"

namespace redscale::tool {

/// The result of runIsolated.
struct Outcome {
  /// The last 64 KiB that the program wrote to stdout and stderr.
  std::string output;
  ExitStatus exit;
  bool timedOut = false;
  double seconds = 0;

  bool succeeded() const { return !timedOut && exit.succeeded(); }

  /// How the program ended, such as "exit status 1".
  std::string ending() const;

  /// The line of output that best says what went wrong, or else ending().
  std::string errorSummary() const;
};

/// Called several times a second, with the time so far.
using Progress = llvm::function_ref<void(double seconds)>;

/// Runs a program that may crash or hang, and captures its output. After `limit` seconds it is
/// killed, together with the processes that it started.
Outcome runIsolated(const Strings &command, double limit, Progress progress = {});

/// Runs a program on our terminal and standard streams, and forwards our signals to it. Those
/// signals stay blocked afterwards, so that the caller can finish its report.
llvm::Expected<ExitStatus> runInForeground(const Strings &command);

/// Ends this process with the signal that killed the foreground program.
[[noreturn]] void dieBySignal(int signal);

/// Replaces this process with the command. If that fails, prints why and returns the exit status
/// that a shell would give.
int execute(const Strings &command);

inline constexpr char childSubcommand[] = "__child";

/// The hidden subcommand. It returns only if it fails.
llvm::Expected<int> startAsChild(llvm::ArrayRef<const char *> arguments);

/// Makes the programs that we start load this tree's runtime, rather than NVIDIA's or none.
void useOurLibraries();

/// Gives the absolute path of a new, empty file.
llvm::Expected<std::string> makeTemporaryFile(llvm::StringRef stem);

} // namespace redscale::tool
