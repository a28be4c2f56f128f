#include "compiler/nvcc/toolkit.h"
#include "common/targets.h"
#include "compiler/support/error.h"
#include "generated/api_levels.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"

#include <filesystem>

using namespace llvm;

namespace redscale::nvcc {

// Without a suffix such as _static.
constexpr StringLiteral nvidiaLibraries[] = {
    "cublas",   "cublasLt",  "cuda",   "cudadevrt",     "cudart",    "cufft",          "cufftw",
    "cufile",   "culibos",   "cupti",  "curand",        "cusolver",  "cusolverMg",     "cusparse",
    "nppc",     "nppial",    "nppicc", "nppidei",       "nppif",     "nppig",          "nppim",
    "nppist",   "nppisu",    "nppitc", "npps",          "nvJitLink", "nvToolsExt",     "nvblas",
    "nvfatbin", "nvidia-ml", "nvjpeg", "nvptxcompiler", "nvrtc",     "nvrtc-builtins", "nvvm",
};

constexpr int defaultMajor = defaultApiVersion / 1000;
constexpr StringLiteral majorSuffix = "-cuda";

static std::optional<Toolkit> toolkitAt(const std::string &root) {
  auto [name, number] = sys::path::filename(root).split(majorSuffix);
  int cudaMajor = defaultMajor;
  const Target *target = findTarget(name);
  if (!target || (!number.empty() && number.getAsInteger(10, cudaMajor)) ||
      !holdsOurHeaders(root + "/include"))
    return std::nullopt;
  return Toolkit{root, target, cudaMajor};
}

static std::filesystem::path startingPath(const char *programName) {
  std::string executable = sys::fs::getMainExecutable(programName, nullptr);
  ErrorOr<std::string> named = sys::findProgramByName(programName);
  return named && sys::fs::equivalent(*named, executable) ? *named : executable;
}

Expected<Toolkit> Toolkit::locate(const char *programName) {
  std::filesystem::path program = startingPath(programName);
  // The first link on the way that lies in a toolkit root decides.
  for (std::error_code error; !error;) {
    std::filesystem::path directory = canonical(absolute(program, error).parent_path(), error);
    if (std::optional<Toolkit> toolkit = toolkitAt(directory.parent_path()))
      return *toolkit;
    if (std::filesystem::path next = read_symlink(program, error); !error)
      program = directory / next;
  }
  return fail("'" + program.string() +
              "' is not in a toolkit root such as targets/gfx1100/bin; link to nvcc rather than "
              "copying it");
}

Expected<Toolkit> Toolkit::forMajor(int wanted) const {
  std::string sibling = (sys::path::parent_path(root) + "/" + target->name).str();
  if (wanted != defaultMajor)
    sibling += (majorSuffix + Twine(wanted)).str();
  if (std::optional<Toolkit> toolkit = toolkitAt(sibling))
    return *toolkit;
  return fail("CUDA " + Twine(wanted) + " needs the toolkit root '" + sibling +
              "', which is missing");
}

std::string Toolkit::privateFile(StringRef name) const {
  return (sys::path::parent_path(sys::path::parent_path(root)) + "/lib/redscale/" + name).str();
}

Strings Toolkit::deviceLibraries() const {
  return {privateFile("builtins.bc"), privateFile("bitcode/ocml.bc"),
          privateFile("bitcode/ockl.bc")};
}

static bool holdsLibrary(StringRef directory, StringRef name) {
  return sys::fs::exists(directory + "/lib" + name + ".so") ||
         sys::fs::exists(directory + "/lib" + name + ".a");
}

Error Toolkit::checkLibrary(StringRef name, const Strings &directories) const {
  if (!is_contained(nvidiaLibraries, name.split('_').first) ||
      holdsLibrary(libraryDirectory(), name))
    return Error::success();
  for (const std::string &directory : directories)
    if (holdsLibrary(directory, name) && !holdsLibrary(directory, "cudart") &&
        !holdsLibrary(directory, "cuda"))
      return Error::success();
  return fail("cannot link '-l" + name + "': " + libraryDirectory() +
              " has no such library, and NVIDIA's does not work with AMD's GPUs");
}

bool holdsToolkitHeaders(StringRef directory) {
  // A distribution may put NVIDIA's headers among the C library's, which we cannot do without.
  return sys::fs::exists(directory + "/cuda_runtime.h") &&
         sys::fs::exists(directory + "/driver_types.h") && !sys::fs::exists(directory + "/stdio.h");
}

bool holdsOurHeaders(StringRef directory) {
  return sys::fs::is_directory(directory + "/redscale_impl");
}

void removeToolkitsFromEnvironment() {
  for (const char *variable : {"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"}) {
    SmallVector<StringRef> directories(split(std::getenv(variable), ':'));
    if (none_of(directories, holdsToolkitHeaders))
      continue;
    erase_if(directories, holdsToolkitHeaders);
    setenv(variable, join(directories, ":").c_str(), /*overwrite=*/true);
  }
}

} // namespace redscale::nvcc
