#include "tools/redscale/process.h"
#include "tools/redscale/output.h"
#include "tools/redscale/tree.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"

#include <chrono>
#include <csignal>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

using namespace llvm;

namespace redscale::tool {
namespace {

constexpr int cannotRun = 126, notFound = 127;
constexpr size_t keptOutput = 64 << 10;
/// A process that is stuck in the GPU's driver survives SIGKILL. We stop waiting after this long.
constexpr double secondsToDie = 10;

constexpr char isolatedMode[] = "isolated", foregroundMode[] = "foreground";

void disableCoreDumps() {
  rlimit none{0, 0};
  setrlimit(RLIMIT_CORE, &none);
}

void unblockSignal(int signal) {
  sigset_t one;
  sigemptyset(&one);
  sigaddset(&one, signal);
  sigprocmask(SIG_UNBLOCK, &one, nullptr);
}

/// `unblock` has bit N set for each signal N that the child inherits blocked and must unblock.
Expected<Process> startChild(const char *mode, uint64_t unblock, const Strings &command,
                             Process::Streams streams) {
  // If SIGCHLD were ignored, the kernel would discard the child's exit status.
  std::signal(SIGCHLD, SIG_DFL);
  outs().flush();
  Strings words = {ourProgram(), childSubcommand, mode, itostr(getpid()), utostr(unblock)};
  append_range(words, command);
  Expected<Process> child = Process::start(words, streams);
  if (!child)
    return createStringError("cannot start a process: " + toString(child.takeError()));
  return child;
}

Expected<Outcome> watch(Process &child, double limit, Progress progress) {
  auto start = std::chrono::steady_clock::now();
  Outcome outcome;
  std::string &output = child.output();
  std::optional<ExitStatus> status;
  while (!status && outcome.seconds < limit + secondsToDie) {
    if (outcome.seconds >= limit && !std::exchange(outcome.timedOut, true)) {
      // A child that has only just started does not lead its process group yet.
      kill(child.id(), SIGKILL);
      kill(-child.id(), SIGKILL);
    }
    if (progress)
      progress(outcome.seconds);
    if (Error error = child.poll(std::chrono::milliseconds(100)).moveInto(status))
      return error;
    output.erase(0, output.size() - std::min(output.size(), keptOutput));
    outcome.seconds =
        std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  }
  outcome.exit = status.value_or(ExitStatus());
  outcome.output = std::move(output);
  return outcome;
}

} // namespace

std::string Outcome::ending() const {
  if (timedOut)
    return "no end after " + std::to_string(int(seconds)) + " s";
  return exit.signal ? "signal " + std::to_string(exit.signal) + " (" + strsignal(exit.signal) + ")"
                     : "exit status " + std::to_string(exit.code);
}

std::string Outcome::errorSummary() const {
  StringRef text = StringRef(output).trim();
  for (StringRef line : split(text, '\n'))
    if (line.contains("error"))
      return line.str();
  return text.empty() ? ending() : text.split('\n').first.str();
}

Outcome runIsolated(const Strings &command, double limit, Progress progress) {
  Expected<Process> child =
      startChild(isolatedMode, /*unblock=*/0, command, Process::Streams::Capture);
  Expected<Outcome> outcome = child ? watch(*child, limit, progress) : child.takeError();
  if (!outcome)
    return {.output = toString(outcome.takeError()), .exit = {.code = cannotRun}};
  return *outcome;
}

Expected<ExitStatus> runInForeground(const Strings &command) {
  sigset_t awaited, previous;
  sigemptyset(&awaited);
  sigprocmask(SIG_BLOCK, nullptr, &previous);
  uint64_t newlyBlocked = 0;
  for (int signal : {SIGCHLD, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGALRM, SIGUSR1, SIGUSR2}) {
    sigaddset(&awaited, signal);
    if (!sigismember(&previous, signal))
      newlyBlocked |= uint64_t(1) << signal;
  }
  sigprocmask(SIG_BLOCK, &awaited, nullptr);
  Expected<Process> child =
      startChild(foregroundMode, newlyBlocked, command, Process::Streams::Inherit);
  if (!child)
    return child.takeError();
  for (;;) {
    siginfo_t info{};
    int signal = sigwaitinfo(&awaited, &info);
    // The terminal sends its signals to the whole process group, so the child already has those.
    if (signal > 0 && signal != SIGCHLD && info.si_code != SI_KERNEL)
      kill(child->id(), signal);
    std::optional<ExitStatus> status;
    if (Error error = child->poll({}).moveInto(status))
      return error;
    if (status)
      return *status;
  }
}

Expected<int> startAsChild(ArrayRef<const char *> arguments) {
  pid_t parent = 0;
  uint64_t unblock = 0;
  if (arguments.size() < 4 || !to_integer(arguments[1], parent) ||
      !to_integer(arguments[2], unblock))
    return createStringError(Twine("'") + childSubcommand + "' is for redscale's own use");

  bool isIsolated = StringRef(arguments[0]) == isolatedMode;
  if (isIsolated) {
    setpgid(0, 0);
    disableCoreDumps();
  }
  // The program must not outlive its parent. An isolated one has left the terminal's process group,
  // so this is also how Ctrl-C reaches it, and SIGTERM lets nvcc remove its files.
  prctl(PR_SET_PDEATHSIG, isIsolated ? SIGTERM : SIGKILL);
  if (getppid() != parent)
    return cannotRun;

  for (int signal = 1; signal < std::numeric_limits<uint64_t>::digits; ++signal)
    if (unblock >> signal & 1)
      unblockSignal(signal);
  return execute(Strings(arguments.begin() + 3, arguments.end()));
}

void dieBySignal(int signal) {
  outs().flush();
  // Our core file would overwrite the program's.
  disableCoreDumps();
  std::signal(signal, SIG_DFL);
  unblockSignal(signal);
  raise(signal);
  std::_Exit(128 + signal);
}

int execute(const Strings &command) {
  Strings words = command;
  std::vector<char *> pointers;
  for (std::string &word : words)
    pointers.push_back(word.data());
  pointers.push_back(nullptr);
  execvp(pointers[0], pointers.data());
  int problem = errno;
  bool isInCurrentDirectory =
      problem == ENOENT && !StringRef(command[0]).contains('/') && access(pointers[0], X_OK) == 0;
  printError("cannot run '" + command[0] + "': " +
             (isInCurrentDirectory ? "it is not in PATH; write './" + command[0] + "'"
                                   : std::strerror(problem)));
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
