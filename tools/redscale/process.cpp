#include "tools/redscale/process.h"
#include "tools/redscale/output.h"
#include "tools/redscale/tree.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"

#include <chrono>
#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;

namespace redscale::tool {
namespace {

constexpr int cannotRun = 126, notFound = 127;
constexpr size_t keptOutput = 64 << 10;
/// A process that is stuck in the GPU's driver outlives SIGKILL, and is left behind after this.
constexpr double secondsToDie = 10;

[[noreturn]] void becomeChild(function_ref<int()> body, int output) {
  setpgid(0, 0);
  // Outside the terminal's process group, it would not hear of an interrupt.
  prctl(PR_SET_PDEATHSIG, SIGTERM);
  rlimit noCore{0, 0};
  setrlimit(RLIMIT_CORE, &noCore);
  dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
  dup2(output, STDOUT_FILENO);
  dup2(output, STDERR_FILENO);
  int status = body();
  outs().flush();
  _exit(status);
}

/// Whether there was anything to read. At the end of the pipe, makes poll() pass over it.
bool readSome(pollfd &pipe, int milliseconds, std::string &output) {
  if (poll(&pipe, 1, milliseconds) <= 0)
    return false;
  char buffer[keptOutput];
  ssize_t size = read(pipe.fd, buffer, sizeof buffer);
  if (size <= 0) {
    pipe.fd = -1;
    return false;
  }
  output.append(buffer, size);
  output.erase(0, output.size() - std::min(output.size(), keptOutput));
  return true;
}

Outcome watch(pid_t child, int descriptor, double limit, Progress progress) {
  auto start = std::chrono::steady_clock::now();
  pollfd pipe{descriptor, POLLIN, 0};
  std::string output;
  int waitStatus = 0;
  double seconds = 0;
  bool timedOut = false;
  while (waitpid(child, &waitStatus, WNOHANG) == 0 && seconds < limit + secondsToDie) {
    if (seconds >= limit && !std::exchange(timedOut, true))
      kill(-child, SIGKILL);
    if (progress)
      progress(seconds);
    readSome(pipe, pipe.fd < 0 ? 5 : 100, output);
    seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  }
  // The buffer is as large as a pipe.
  readSome(pipe, 0, output);
  Outcome outcome = Outcome::fromWaitStatus(waitStatus);
  outcome.output = std::move(output);
  outcome.timedOut = timedOut;
  outcome.seconds = seconds;
  return outcome;
}

Outcome notStarted() {
  return {.output = std::string("cannot start a process: ") + std::strerror(errno),
          .status = cannotRun};
}

} // namespace

Outcome Outcome::fromWaitStatus(int waitStatus) {
  Outcome outcome;
  if (WIFSIGNALED(waitStatus))
    outcome.signal = WTERMSIG(waitStatus);
  else
    outcome.status = WEXITSTATUS(waitStatus);
  return outcome;
}

std::string Outcome::ending() const {
  if (timedOut)
    return "no end after " + std::to_string(int(seconds)) + " s";
  return signal ? "signal " + std::to_string(signal) + " (" + strsignal(signal) + ")"
                : "exit status " + std::to_string(status);
}

std::string Outcome::complaint() const {
  StringRef text = StringRef(output).trim();
  for (StringRef line : split(text, '\n'))
    if (line.contains("error"))
      return line.str();
  return text.empty() ? ending() : text.split('\n').first.str();
}

Outcome runIsolated(function_ref<int()> body, double limit, Progress progress) {
  int ends[2];
  if (pipe2(ends, O_CLOEXEC) != 0)
    return notStarted();
  // If it were ignored, the child's status would be thrown away.
  std::signal(SIGCHLD, SIG_DFL);
  outs().flush();
  pid_t child = fork();
  if (child == 0)
    becomeChild(body, ends[1]);
  Outcome outcome = child < 0 ? notStarted() : Outcome();
  close(ends[1]);
  if (child > 0) {
    setpgid(child, child);
    outcome = watch(child, ends[0], limit, progress);
  }
  close(ends[0]);
  return outcome;
}

Outcome runCommand(const Strings &command, double limit, Progress progress) {
  return runIsolated([&] { return execute(command); }, limit, progress);
}

int execute(const Strings &command) {
  Strings words = command;
  std::vector<char *> pointers;
  for (std::string &word : words)
    pointers.push_back(word.data());
  pointers.push_back(nullptr);
  execvp(pointers[0], pointers.data());
  int problem = errno;
  bool isHere =
      problem == ENOENT && !StringRef(command[0]).contains('/') && access(pointers[0], X_OK) == 0;
  complain("cannot run '" + command[0] + "': " +
           (isHere ? "it is not in PATH; write './" + command[0] + "'" : std::strerror(problem)));
  return problem == ENOENT ? notFound : cannotRun;
}

void useOurLibraries() {
  std::string path = toolkitRoot() / "lib64";
  if (StringRef others = std::getenv("LD_LIBRARY_PATH"); !others.empty())
    path += ":" + others.str();
  setenv("LD_LIBRARY_PATH", path.c_str(), /*overwrite=*/true);
}

Expected<std::string> makeTemporaryFile(StringRef stem) {
  SmallString<128> path;
  std::error_code problem = sys::fs::createTemporaryFile(stem, "", path);
  if (!problem)
    problem = sys::fs::make_absolute(path);
  if (problem)
    return createStringError("cannot make a temporary file: " + problem.message() +
                             "; set TMPDIR to a writable directory");
  return path.str().str();
}

} // namespace redscale::tool
