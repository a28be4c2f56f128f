// The checks of `redscale doctor` for what is needed to compile a program.
#include "common/temporary_directory.h"
#include "tools/redscale/checkup.h"
#include "tools/redscale/process.h"
#include "tools/redscale/tree.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"

#include <unistd.h>

using namespace llvm;
namespace fs = std::filesystem;

namespace redscale::tool {
namespace {

constexpr double secondsForNvcc = 300;
constexpr const char *useOurToolkit = "run `eval \"$(redscale env)\"`";

std::string ourNvcc() { return toolkitRoot() / "bin/nvcc"; }

std::string installLlvm() {
  std::string major = std::to_string(LLVM_VERSION_MAJOR);
  return "run `sudo apt-get install clang-" + major + " libclang-cpp" + major + " libllvm" + major +
         " g++`, or the same for your distribution";
}

Finding checkLlvm() {
  if (access(ourNvcc().c_str(), X_OK) != 0)
    return {Severity::Problem, "llvm", ourNvcc() + " cannot be run",
            "build or install Redscale again"};
  Outcome outcome = runIsolated({ourNvcc(), "--version"}, secondsForNvcc);
  if (!outcome.succeeded())
    return {Severity::Problem, "llvm", "nvcc does not start: " + outcome.errorSummary(),
            installLlvm()};
  StringRef version = StringRef(outcome.output).split("with LLVM ").second.split('\n').first;
  return {Severity::Ok, "llvm", "nvcc starts, with LLVM " + version.str()};
}

Error checkBitcode(const fs::path &path) {
  auto file = MemoryBuffer::getFile(path.string());
  if (!file)
    return errorCodeToError(file.getError());
  Expected<std::vector<BitcodeModule>> modules = getBitcodeModuleList(**file);
  if (!modules)
    return modules.takeError();
  return modules->empty() ? createStringError("it holds no code") : Error::success();
}

Finding checkDeviceLibraries() {
  for (StringRef name : {"builtins.bc", "bitcode/ocml.bc", "bitcode/ockl.bc"}) {
    fs::path path = privateDirectory() / name.str();
    if (Error error = checkBitcode(path))
      return {Severity::Problem, "device-libraries",
              path.string() + " is not usable: " + toString(std::move(error)),
              name.starts_with("bitcode/")
                  ? "install rocm-device-libs, and make " + path.parent_path().string() +
                        " a link to its amdgcn/bitcode"
                  : "build or install Redscale again"};
  }
  return {Severity::Ok, "device-libraries", "builtins.bc, ocml.bc and ockl.bc can be read"};
}

fs::path absolutePath(StringRef path) {
  std::error_code ignored;
  return fs::absolute(path.empty() ? "." : path.str(), ignored);
}

Finding checkTemporaryDirectory() {
  std::string subject = "the temporary directory " + absolutePath(temporaryDirectory()).string();
  if (std::error_code error = tryTemporaryDirectory())
    return {Severity::Problem, "temp", subject + " is not writable: " + error.message(),
            "set TMPDIR to a writable directory with free space"};
  return {Severity::Ok, "temp", subject + " is writable"};
}

/// Compiles an empty file, which shows that clang's headers, the C++ library's and ours are all
/// there.
Finding checkCompiling() {
  Outcome outcome = runIsolated(
      {ourNvcc(), "--no-precompiled-header", "-x", "cu", "-c", "/dev/null", "-o", "/dev/null"},
      secondsForNvcc);
  if (!outcome.succeeded())
    return {Severity::Problem, "compiler", "nvcc cannot compile: " + outcome.errorSummary(),
            installLlvm()};
  return {Severity::Ok, "compiler", "nvcc compiles a CUDA file"};
}

struct Match {
  fs::path path;
  /// Such as "entry 2 of PATH", which helps where the path itself is private.
  std::string place;
};

std::optional<Match> search(const char *variable, const char *name, int mode) {
  StringRef directories = std::getenv(variable);
  if (directories.empty())
    return std::nullopt;
  for (auto [index, directory] : enumerate(to_vector(split(directories, ':'))))
    if (fs::path path = absolutePath(directory) / name;
        sys::fs::is_regular_file(path.string()) && access(path.c_str(), mode) == 0)
      return Match{path, "entry " + std::to_string(index + 1) + " of " + variable};
  return std::nullopt;
}

Finding checkPath() {
  std::optional<Match> first = search("PATH", "nvcc", X_OK);
  if (!first)
    return {Severity::Warning, "path", "there is no nvcc in PATH", useOurToolkit};
  if (sys::fs::equivalent(first->path.string(), ourNvcc()))
    return {Severity::Ok, "path", "the first nvcc in PATH is this one"};
  return {Severity::Problem, "path",
          "another nvcc comes first, from " + first->place + ": " + first->path.string(),
          useOurToolkit};
}

std::optional<Finding> checkLibraryPath() {
  for (const char *name : {"libcuda.so.1", "libcudart.so.12", "libcudart.so.13"})
    if (std::optional<Match> first = search("LD_LIBRARY_PATH", name, R_OK);
        first &&
        !sys::fs::equivalent(first->path.string(), (toolkitRoot() / "lib64" / name).string()))
      return Finding{Severity::Warning, "library-path",
                     "programs may load another CUDA library, from " + first->place + ": " +
                         first->path.string(),
                     useOurToolkit};
  return std::nullopt;
}

} // namespace

Findings checkToolchain() {
  Findings findings = {checkLlvm(), checkDeviceLibraries(), checkTemporaryDirectory()};
  if (all_of(findings, [](const Finding &finding) { return finding.severity == Severity::Ok; }))
    findings.push_back(checkCompiling());
  findings.push_back(checkPath());
  if (std::optional<Finding> finding = checkLibraryPath())
    findings.push_back(*finding);
  return findings;
}

} // namespace redscale::tool
