// Runs what may crash or hang in a process of its own.
#pragma once

#include "tools/redscale/command_line.h"

#include "llvm/ADT/STLFunctionalExtras.h"

namespace redscale::tool {

struct Outcome {
  /// The end of what it wrote to stdout and stderr.
  std::string output;
  bool timedOut = false;
  /// If it exited, the signal is 0.
  int status = 0, signal = 0;
  double seconds = 0;

  static Outcome fromWaitStatus(int waitStatus);

  bool succeeded() const { return !timedOut && !signal && !status; }

  /// Such as "exit status 1".
  std::string ending() const;

  /// The line of output that best says what went wrong, or else the ending.
  std::string complaint() const;
};

/// Called several times a second, with the time so far.
using Progress = llvm::function_ref<void(double seconds)>;

/// `body` runs in the child and gives its exit status. At the limit, the child and those that it
/// started are killed.
Outcome runIsolated(llvm::function_ref<int()> body, double limit, Progress progress = {});

Outcome runCommand(const Strings &command, double limit, Progress progress = {});

/// Becomes the command. If that fails, complains and gives a shell's status for it.
int execute(const Strings &command);

/// Has the programs that we start load this tree's runtime. Otherwise one may find NVIDIA's, or
/// none.
void useOurLibraries();

/// Gives the absolute path of a new, empty file.
llvm::Expected<std::string> makeTemporaryFile(llvm::StringRef stem);

} // namespace redscale::tool
