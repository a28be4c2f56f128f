#include "compiler/nvcc/toolkit.h"
#include "compiler/support/error.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Program.h"

#include <filesystem>

using namespace llvm;

namespace redscale::nvcc {

// The libraries of NVIDIA's toolkit, without suffixes such as _static.
constexpr StringLiteral nvidiaLibraries[] = {
    "cublas",   "cublasLt",  "cuda",   "cudadevrt",     "cudart",    "cufft",          "cufftw",
    "cufile",   "culibos",   "cupti",  "curand",        "cusolver",  "cusolverMg",     "cusparse",
    "nppc",     "nppial",    "nppicc", "nppidei",       "nppif",     "nppig",          "nppim",
    "nppist",   "nppisu",    "nppitc", "npps",          "nvJitLink", "nvToolsExt",     "nvblas",
    "nvfatbin", "nvidia-ml", "nvjpeg", "nvptxcompiler", "nvrtc",     "nvrtc-builtins", "nvvm",
};

static std::filesystem::path startingPath(const char *programName) {
  std::string executable = sys::fs::getMainExecutable(programName, nullptr);
  ErrorOr<std::string> named = sys::findProgramByName(programName);
  return named && sys::fs::equivalent(*named, executable) ? *named : executable;
}

Expected<Toolkit> locateToolkit(const char *programName) {
  std::filesystem::path program = startingPath(programName);
  // Follow symbolic links one at a time, until one of them is in a toolkit root.
  for (std::error_code error; !error;) {
    std::filesystem::path directory = canonical(absolute(program, error).parent_path(), error);
    if (std::optional<Toolkit> toolkit = Toolkit::at(directory.parent_path()))
      return *toolkit;
    if (std::filesystem::path next = read_symlink(program, error); !error)
      program = directory / next;
  }
  return fail("'" + program.string() +
              "' is not in a toolkit root such as targets/gfx1100/bin; link to nvcc rather than "
              "copying it");
}

static bool holdsLibrary(StringRef directory, StringRef name) {
  return sys::fs::exists(directory + "/lib" + name + ".so") ||
         sys::fs::exists(directory + "/lib" + name + ".a");
}

Error checkLibrary(const Toolkit &toolkit, StringRef name, const Strings &directories) {
  if (!is_contained(nvidiaLibraries, name.split('_').first) ||
      holdsLibrary(toolkit.libraryDirectory(), name))
    return Error::success();
  for (const std::string &directory : directories)
    if (holdsLibrary(directory, name) && !holdsLibrary(directory, "cudart") &&
        !holdsLibrary(directory, "cuda"))
      return Error::success();
  return fail("cannot link '-l" + name + "': " + toolkit.libraryDirectory() +
              " has no such library, and NVIDIA's does not work with AMD's GPUs");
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
