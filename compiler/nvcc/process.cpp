#include "compiler/nvcc/process.h"
#include "compiler/support/error.h"

#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Signals.h"

#include <atomic>
#include <csignal>
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;

namespace redscale::nvcc {
namespace {

// What the signal handler has to clean up.
std::atomic<pid_t> runningChild;
std::atomic<const char *> childOutput;
std::atomic<const char *> temporaryDirectory;

void handleInterrupt(int signal) {
  if (pid_t child = runningChild.exchange(0)) {
    kill(child, signal);
    waitpid(child, nullptr, 0);
  }
  if (const char *path = childOutput)
    unlink(path);
  sys::RunInterruptHandlers();
  if (const char *path = temporaryDirectory)
    rmdir(path);
  std::signal(signal, SIG_DFL);
  raise(signal);
}

/// What it prints goes to `descriptor`, if that is not negative. `output` may be null.
Error start(const Strings &command, int descriptor, const char *output) {
  std::vector<char *> arguments;
  for (const std::string &word : command)
    arguments.push_back(const_cast<char *>(word.c_str()));
  arguments.push_back(nullptr);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  if (descriptor >= 0)
    for (int stream : {STDOUT_FILENO, STDERR_FILENO})
      posix_spawn_file_actions_adddup2(&actions, descriptor, stream);
  // No interrupt may come between the start of the child and our noting it.
  sigset_t all, previous;
  sigfillset(&all);
  sigprocmask(SIG_BLOCK, &all, &previous);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigmask(&attributes, &previous);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);
  pid_t child = 0;
  int problem =
      posix_spawnp(&child, arguments[0], &actions, &attributes, arguments.data(), environ);
  if (!problem) {
    runningChild = child;
    childOutput = output;
  }
  sigprocmask(SIG_SETMASK, &previous, nullptr);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  return problem ? fail("cannot run '" + command[0] + "': " + std::strerror(problem))
                 : Error::success();
}

Error wait(StringRef name) {
  int status = 0;
  pid_t ended = sys::RetryAfterSignal(-1, waitpid, runningChild.load(), &status, 0);
  runningChild = 0;
  if (ended < 0)
    return fail("cannot wait for '" + name + "': " + std::strerror(errno));
  if (WIFSIGNALED(status))
    return fail("'" + name + "' was ended by a signal: " + strsignal(WTERMSIG(status)));
  return WEXITSTATUS(status) ? make_error<ReportedError>(WEXITSTATUS(status)) : Error::success();
}

} // namespace

void cleanUpOnInterrupt() {
  SmallVector<int> signals;
  for (int signal : {SIGHUP, SIGINT, SIGPIPE, SIGTERM})
    if (struct sigaction inherited{};
        sigaction(signal, nullptr, &inherited) == 0 && inherited.sa_handler != SIG_IGN)
      signals.push_back(signal);
  // Has LLVM install its handlers now, so that ours replace them. Its own can be cut short by a
  // second signal, as `timeout` and `make` send.
  sys::SetInterruptFunction(nullptr);
  struct sigaction action{};
  action.sa_handler = handleInterrupt;
  sigfillset(&action.sa_mask);
  for (int signal : signals)
    sigaction(signal, &action, nullptr);
}

Error runProgram(const Strings &command, StringRef output) {
  std::string path = output.str();
  // Never /dev/null or the like.
  bool isRemovable = !path.empty() && (!sys::fs::exists(path) || sys::fs::is_regular_file(path));
  if (Error error = start(command, -1, isRemovable ? path.c_str() : nullptr))
    return error;
  Error error = wait(command[0]);
  childOutput = nullptr;
  if (error && isRemovable)
    unlink(path.c_str());
  return error;
}

Expected<std::string> captureOutput(const Strings &command) {
  int ends[2];
  if (pipe2(ends, O_CLOEXEC) != 0)
    return errorCodeToError(errnoAsErrorCode());
  Error started = start(command, ends[1], nullptr);
  close(ends[1]);
  SmallString<256> text;
  consumeError(sys::fs::readNativeFileToEOF(ends[0], text));
  close(ends[0]);
  if (started)
    return started;
  if (Error error = wait(command[0]))
    return handleErrors(std::move(error),
                        [&](const ReportedError &) { return fail(text.str().rtrim()); });
  return std::string(text);
}

static std::error_code writeAll(raw_fd_ostream &stream, StringRef contents) {
  (stream << contents).flush();
  std::error_code problem = stream.error();
  stream.clear_error();
  return problem;
}

static Error replaceFile(StringRef path, StringRef contents) {
  if (path == "-" || (sys::fs::exists(path) && !sys::fs::is_regular_file(path))) {
    std::error_code problem;
    raw_fd_ostream stream(path, problem);
    return errorCodeToError(problem ? problem : writeAll(stream, contents));
  }
  Expected<sys::fs::TempFile> file = sys::fs::TempFile::create(path + "-%%%%%%.tmp");
  if (!file)
    return file.takeError();
  raw_fd_ostream stream(file->FD, /*shouldClose=*/false);
  if (std::error_code problem = writeAll(stream, contents))
    return joinErrors(errorCodeToError(problem), file->discard());
  return file->keep(path);
}

Error writeFile(StringRef path, StringRef contents) {
  if (Error error = replaceFile(path, contents))
    return fail("cannot write '" + path + "': " + toString(std::move(error)));
  return Error::success();
}

Workspace::Workspace(StringRef parent, bool isKept) : directory(parent), kept(isKept) {
  if (isKept)
    return;
  SmallString<128> unique;
  sys::fs::createUniquePath("redscale-%%%%%%%%%%%%", unique, /*MakeAbsolute=*/false);
  directory += "/" + std::string(unique);
}

Workspace::~Workspace() {
  temporaryDirectory = nullptr;
  if (isCreated && !kept)
    std::ignore = sys::fs::remove_directories(directory);
}

std::string Workspace::reserve(StringRef source, const Twine &suffix) {
  std::string stem = directory + "/" + sys::path::stem(source).str();
  std::string path = (stem + suffix).str();
  for (unsigned count = 2; is_contained(reserved, path); ++count)
    path = (stem + "-" + Twine(count) + suffix).str();
  return reserved.emplace_back(path);
}

Error Workspace::create() {
  if (reserved.empty())
    return Error::success();
  if (!kept) {
    temporaryDirectory = directory.c_str();
    for (const std::string &path : reserved)
      sys::RemoveFileOnSignal(path);
  }
  std::error_code problem =
      kept ? sys::fs::create_directories(directory)
           : sys::fs::create_directory(directory, /*IgnoreExisting=*/false, sys::fs::owner_all);
  if (problem)
    return fail("cannot make '" + directory + "' for intermediate files: " + problem.message() +
                (kept ? "" : "; set TMPDIR to a writable directory"));
  isCreated = true;
  return Error::success();
}

} // namespace redscale::nvcc
