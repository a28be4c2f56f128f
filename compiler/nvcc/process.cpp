#include "compiler/nvcc/process.h"
#include "common/process.h"
#include "compiler/support/error.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Signals.h"

#include <atomic>
#include <csignal>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;

namespace redscale::nvcc {
namespace {

// What the signal handler has to clean up.
std::atomic<pid_t> runningChild;
std::atomic<const char *> childOutput;
std::atomic<const char *> temporaryDirectory;

// While a child is being started its id is unknown, so the handler leaves an interrupt pending.
// Blocking signals instead would not do, because the child inherits the signal mask.
std::atomic<bool> isStartingChild;
std::atomic<int> pendingInterrupt;

void handleInterrupt(int signal) {
  pendingInterrupt = signal;
  if (isStartingChild)
    return;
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

/// An interrupt removes the file `output`, unless that is null.
Expected<Process> start(const Strings &command, Process::Streams streams, const char *output) {
  isStartingChild = true;
  Expected<Process> child = Process::start(command, streams);
  if (child) {
    runningChild = child->id();
    childOutput = output;
  }
  isStartingChild = false;
  if (int signal = pendingInterrupt)
    raise(signal);
  if (!child)
    return fail("cannot run '" + command[0] + "': " + toString(child.takeError()));
  return child;
}

Error wait(Process &child, StringRef name) {
  Expected<ExitStatus> status = child.wait();
  runningChild = 0;
  if (!status)
    return fail("cannot wait for '" + name + "': " + toString(status.takeError()));
  if (status->signal)
    return fail("'" + name + "' was ended by a signal: " + strsignal(status->signal));
  return status->code ? make_error<ReportedError>(status->code) : Error::success();
}

} // namespace

void cleanUpOnInterrupt() {
  SmallVector<int> signals;
  for (int signal : {SIGHUP, SIGINT, SIGPIPE, SIGTERM})
    if (struct sigaction inherited{};
        sigaction(signal, nullptr, &inherited) == 0 && inherited.sa_handler != SIG_IGN)
      signals.push_back(signal);
  // Make LLVM install its handlers now, so that ours replace them. A second signal, such as
  // `timeout` and `make` send, would interrupt LLVM's handler before it had removed the files.
  sys::SetInterruptFunction(nullptr);
  struct sigaction action{};
  action.sa_handler = handleInterrupt;
  sigfillset(&action.sa_mask);
  for (int signal : signals)
    sigaction(signal, &action, nullptr);
}

Error runProgram(const Strings &command, StringRef output) {
  std::string path = output.str();
  // A special file such as /dev/null must never be removed.
  bool isRemovable = !path.empty() && (!sys::fs::exists(path) || sys::fs::is_regular_file(path));
  Expected<Process> child =
      start(command, Process::Streams::Inherit, isRemovable ? path.c_str() : nullptr);
  if (!child)
    return child.takeError();
  Error error = wait(*child, command[0]);
  childOutput = nullptr;
  if (error && isRemovable)
    unlink(path.c_str());
  return error;
}

Expected<std::string> captureOutput(const Strings &command) {
  Expected<Process> child = start(command, Process::Streams::Capture, /*output=*/nullptr);
  if (!child)
    return child.takeError();
  if (Error error = wait(*child, command[0]))
    return handleErrors(std::move(error), [&](const ReportedError &) {
      return fail(StringRef(child->output()).rtrim());
    });
  return std::move(child->output());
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
