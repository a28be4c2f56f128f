// Child processes. nvcc, the runtime and the redscale command all start theirs through this class.
// A target that uses it must link LLVM's Support library.
#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

#include <chrono>
#include <optional>
#include <string>
#include <sys/types.h>

namespace redscale {

/// How a process ended.
struct ExitStatus {
  /// The code that it exited with, or 0 if a signal killed it.
  int code = 0;
  /// The signal that killed it, or 0 if it exited.
  int signal = 0;

  [[nodiscard]] bool succeeded() const { return code == 0 && signal == 0; }
};

class Process {
public:
  enum class Streams {
    /// The child shares our standard input, output and error.
    Inherit,
    /// The child reads from /dev/null, and its standard output and error are collected in output().
    Capture,
  };

  /// Starts `command`, whose first word is a path or a name to look up in PATH. The child inherits
  /// the environment and the calling thread's signal mask. An error's text is the system's reason.
  static llvm::Expected<Process> start(llvm::ArrayRef<std::string> command, Streams streams);

  Process(Process &&other) noexcept;
  /// Neither kills the child nor waits for it.
  ~Process();

  [[nodiscard]] pid_t id() const { return pid; }

  /// Waits for the child to end. If this process ignores SIGCHLD, the kernel discards the exit
  /// status: the call then fails once the child has ended, and output() is still complete.
  llvm::Expected<ExitStatus> wait();

  /// Like wait(), but gives nothing if the child is still running. It may block for up to `timeout`
  /// in that case, and returns sooner if there is new output.
  llvm::Expected<std::optional<ExitStatus>> poll(std::chrono::milliseconds timeout);

  /// The captured output so far. A caller may shorten it between calls of poll().
  std::string &output() { return captured; }

private:
  Process() = default;

  llvm::Expected<std::optional<ExitStatus>> reap(int options);
  void readOutput(std::chrono::milliseconds timeout);
  void closePipe();

  pid_t pid = 0;
  /// Our end of the pipe that the child writes to, or -1.
  int pipe = -1;
  std::string captured;
};

} // namespace redscale
