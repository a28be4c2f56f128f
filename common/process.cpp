#include "common/process.h"

#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/Program.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

using namespace llvm;
using namespace std::chrono_literals;

namespace redscale {

static Error lastError() { return errorCodeToError(errnoAsErrorCode()); }

Expected<Process> Process::start(ArrayRef<std::string> command, Streams streams) {
  ErrorOr<std::string> program = command[0].empty() ? std::errc::no_such_file_or_directory
                                                    : sys::findProgramByName(command[0]);
  if (!program)
    return errorCodeToError(program.getError());

  Process process;
  int writeEnd = -1;
  scope_exit closeWriteEnd([&] {
    if (writeEnd >= 0)
      close(writeEnd);
  });
  std::string pipePath;
  SmallVector<std::optional<StringRef>, 3> redirects;
  if (streams == Streams::Capture) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
      return lastError();
    process.pipe = ends[0];
    // LLVM redirects to paths, which the child opens before it calls exec. By then it has closed
    // its standard streams, so the descriptor that the path names must not be one of those.
    writeEnd = fcntl(ends[1], F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    close(ends[1]);
    if (writeEnd < 0)
      return lastError();
    pipePath = "/proc/self/fd/" + std::to_string(writeEnd);
    redirects = {"/dev/null", pipePath, pipePath};
  }

  std::string message;
  process.pid = sys::ExecuteNoWait(*program, to_vector_of<StringRef>(command), std::nullopt,
                                   redirects, /*MemoryLimit=*/0, &message)
                    .Pid;
  // LLVM's message is the name of the call that failed, a colon, and the reason.
  if (process.pid == sys::ProcessInfo::InvalidPid)
    return createStringError(StringRef(message).rsplit(": ").second);
  return process;
}

Process::Process(Process &&other) noexcept
    : pid(other.pid), pipe(std::exchange(other.pipe, -1)), captured(std::move(other.captured)) {}

Process::~Process() { closePipe(); }

Expected<ExitStatus> Process::wait() {
  for (;;) {
    // The pipe need not close when the child ends, since a process that it started may hold it.
    Expected<std::optional<ExitStatus>> status = pipe >= 0 ? poll(100ms) : reap(/*options=*/0);
    if (!status)
      return status.takeError();
    if (std::optional<ExitStatus> ended = *status)
      return *ended;
  }
}

Expected<std::optional<ExitStatus>> Process::poll(std::chrono::milliseconds timeout) {
  Expected<std::optional<ExitStatus>> status = reap(WNOHANG);
  bool isRunning = status && !*status;
  if (pipe >= 0)
    readOutput(isRunning ? timeout : 0ms);
  else if (isRunning)
    std::this_thread::sleep_for(std::min(timeout, 5ms));
  return status;
}

// llvm::sys::Wait would lose the number of a signal, and takes the exit codes 126 and 127 for a
// failure to start.
Expected<std::optional<ExitStatus>> Process::reap(int options) {
  int status = 0;
  pid_t ended = sys::RetryAfterSignal(-1, waitpid, pid, &status, options);
  if (ended < 0)
    return lastError();
  if (ended == 0)
    return std::nullopt;
  return WIFSIGNALED(status) ? ExitStatus{.signal = WTERMSIG(status)}
                             : ExitStatus{.code = WEXITSTATUS(status)};
}

/// Takes all that is in the pipe, and closes the pipe once every writer has.
void Process::readOutput(std::chrono::milliseconds timeout) {
  pollfd request{pipe, POLLIN, 0};
  if (::poll(&request, 1, int(timeout.count())) <= 0)
    return;
  int available = 0;
  ioctl(pipe, FIONREAD, &available);
  std::string text(available, '\0');
  if (ssize_t size = read(pipe, text.data(), text.size()); size > 0)
    captured.append(text, 0, size);
  else
    closePipe();
}

void Process::closePipe() {
  if (pipe >= 0)
    close(std::exchange(pipe, -1));
}

} // namespace redscale
