// nvcc: reads the command line, plans the jobs and runs them.
#include "compiler/nvcc/api_level.h"
#include "compiler/nvcc/plan.h"
#include "compiler/nvcc/toolkit.h"
#include "compiler/support/error.h"

#include "llvm/Config/llvm-config.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/PrettyStackTrace.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/WithColor.h"

#include <chrono>

using namespace llvm;

namespace redscale::nvcc {
namespace {

// CMake looks for the first line, and cudarc reads the release from the fourth.
void printVersion(const Toolkit &toolkit, ApiVersion api) {
  outs() << "nvcc: NVIDIA (R) Cuda compiler driver\n"
         << "That line is for build systems. This is Redscale " REDSCALE_VERSION
            ", which is not a product of NVIDIA.\n"
         << "Compiles for AMD " << toolkit.target->name << " with LLVM " LLVM_VERSION_STRING "\n"
         << "Cuda compilation tools, release " << api.release() << ", V" << api.release() << ".0\n";
}

/// Handles --help, --version and the --list options. Returns whether there was one.
bool answerQuery(const CommandLine &commandLine, const Toolkit &toolkit, ApiVersion api) {
  if (commandLine.has(OPT_help))
    printHelp(outs());
  else if (commandLine.has(OPT_version))
    printVersion(toolkit, api);
  else if (commandLine.has(OPT_list_targets))
    outs() << targetNames("\n") << '\n';
  else if (commandLine.has(OPT_list_arch, OPT_list_code))
    for (unsigned number : cudaArchitectures)
      outs() << (commandLine.has(OPT_list_arch) ? "compute_" : "sm_") << number << '\n';
  else
    return false;
  return true;
}

void printCommand(const Strings &command, StringRef prefix = " ") {
  errs() << "#$";
  for (const std::string &word : command) {
    errs() << std::exchange(prefix, " ");
    sys::printArg(errs(), word, /*Quote=*/false);
  }
  errs() << '\n';
}

// CMake finds the toolkit from these variables. It recognises the link command as the line that
// contains the value of LIBRARIES.
void printVariables(const Toolkit &toolkit) {
  errs() << "#$ TOP=" << toolkit.root << "\n#$ _HERE_=" << toolkit.root << "/bin\n"
         << "#$ NVVMIR_LIBRARY_DIR=" << toolkit.root << "/nvvm/libdevice\n"
         << "#$ PATH=" << StringRef(std::getenv("PATH")) << '\n'
         << "#$ INCLUDES=\"-I" << toolkit.includeDirectory() << "\"\n";
  printCommand({"-L" + toolkit.libraryDirectory()}, " LIBRARIES=");
}

Error recordTime(StringRef path, const Job &job,
                 std::chrono::duration<double, std::milli> elapsed) {
  std::error_code problem;
  raw_fd_ostream stream(path, problem, sys::fs::OF_Append);
  if (problem)
    return createFileError(path, problem);
  if (uint64_t size = 0; !sys::fs::file_size(path, size) && size == 0)
    stream << "step, time, unit\n";
  stream << job.name << ", " << format("%.3f", elapsed.count()) << ", ms\n";
  return Error::success();
}

Error removeOutputs(ArrayRef<Job> jobs, const Workspace &workspace) {
  Strings paths = workspace.files();
  for (const Job &job : jobs)
    append_range(paths, job.outputs);
  for (const std::string &path : paths)
    if (sys::fs::is_regular_file(path))
      if (std::error_code problem = sys::fs::remove(path))
        return createFileError(path, problem);
  return Error::success();
}

Error runJobs(const CommandLine &commandLine, ArrayRef<Job> jobs) {
  for (const Job &job : jobs) {
    if (commandLine.has(OPT_verbose, OPT_dryrun))
      for (const Strings &command : job.commands)
        printCommand(command);
    if (commandLine.has(OPT_dryrun))
      continue;
    auto start = std::chrono::steady_clock::now();
    if (Error error = job.run())
      return error;
    if (commandLine.has(OPT_time))
      if (Error error = recordTime(commandLine.value(OPT_time), job,
                                   std::chrono::steady_clock::now() - start))
        return error;
  }
  return Error::success();
}

Workspace chooseWorkspace(const CommandLine &commandLine) {
  if (commandLine.has(OPT_keep, OPT_save_temps))
    return {commandLine.value(OPT_keep_dir, "."), /*isKept=*/true};
  SmallString<128> parent;
  if (commandLine.has(OPT_objdir_as_tempdir))
    parent = sys::path::parent_path(commandLine.value(OPT_output));
  else
    sys::path::system_temp_directory(/*erasedOnReboot=*/true, parent);
  return {parent.empty() ? "." : parent.str(), /*isKept=*/false};
}

Error build(const CommandLine &commandLine, const Toolkit &toolkit, ApiVersion api) {
  Expected<Architectures> architectures = selectArchitectures(commandLine, *toolkit.target);
  if (!architectures)
    return architectures.takeError();
  Expected<HostCompiler> hostCompiler = HostCompiler::find(commandLine);
  if (!hostCompiler)
    return hostCompiler.takeError();
  Settings settings(commandLine, toolkit, api, *architectures, *hostCompiler);

  Workspace workspace = chooseWorkspace(commandLine);
  Expected<std::vector<Job>> jobs = planJobs(settings, workspace);
  if (!jobs)
    return jobs.takeError();
  if (!commandLine.has(OPT_dryrun)) {
    if (commandLine.has(OPT_clean))
      return removeOutputs(*jobs, workspace);
    if (Error error = workspace.create())
      return error;
  }
  return runJobs(commandLine, *jobs);
}

Error run(ArrayRef<const char *> arguments) {
  BumpPtrAllocator allocator;
  StringSaver saver(allocator);
  Expected<CommandLine> commandLine = CommandLine::parse(arguments.drop_front(), saver);
  if (!commandLine)
    return commandLine.takeError();
  Expected<Toolkit> home = locateToolkit(arguments.front());
  if (!home)
    return home.takeError();
  Expected<ApiVersion> api = selectApiVersion(*commandLine, home->cudaMajor);
  if (!api)
    return api.takeError();
  Expected<Toolkit> toolkit = home->forMajor(api->majorPart());
  if (!toolkit)
    return toolkit.takeError();
  if (answerQuery(*commandLine, *toolkit, *api))
    return Error::success();
  // This comes before any error, because CMake asks for it with an input that does not exist.
  if (commandLine->has(OPT_verbose, OPT_dryrun))
    printVariables(*toolkit);
  if (Error error = commandLine->checkUnknownOptions())
    return error;
  removeToolkitsFromEnvironment();
  return build(*commandLine, *toolkit, *api);
}

} // namespace
} // namespace redscale::nvcc

int main(int argc, const char **argv) {
  redscale::nvcc::cleanUpOnInterrupt();
  InitLLVM llvm(argc, argv);
  setBugReportMsg(
      "nvcc has crashed. Please report this to Redscale, with the source and this trace.\n");
  int exitCode = 0;
  handleAllErrors(
      redscale::nvcc::run(ArrayRef(argv, argc)),
      [&](const redscale::ReportedError &error) { exitCode = error.exitCode; },
      [&](const ErrorInfoBase &error) {
        WithColor::error(errs(), "nvcc") << error.message() << '\n';
        exitCode = 1;
      });
  return exitCode;
}
