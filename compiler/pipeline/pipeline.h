// The compiler as a library: CUDA source in, code and diagnostics out. A front end such as nvcc
// fills in Options, calls compile() or link(), and decides what to print and which files to write.
//
// A call keeps nothing for the next one, apart from the optional cache on disk. It prints nothing,
// runs no other program, and leaves the environment, the working directory and the signal handlers
// as they are. Any number of threads may call at once, each with its own options. clang expects a
// thread to have 8 MiB of stack.
//
// A fatal error in LLVM or lld becomes a diagnostic, though the memory of that call is then leaked.
// A crash or a failed assertion inside the compiler, or running out of memory, ends the process.
#pragma once

#include "compiler/frontend/clang_command.h"
#include "compiler/support/diagnostic.h"
#include "compiler/toolkit/api_version.h"
#include "compiler/toolkit/toolkit.h"

#include <functional>

namespace redscale::pipeline {

using Strings = std::vector<std::string>;

/// An input, in memory or on disk.
struct File {
  /// The path of a file on disk, or the name that diagnostics and #include use for one in memory.
  std::string name;
  /// Nothing if the file is on disk. The bytes must stay valid until the call returns.
  std::optional<llvm::StringRef> contents = std::nullopt;
};

enum class DebugInfo { None, LineTables, Full };

enum class Intermediate { OptimizedIr, DeviceObject, CodeObject, FatBinary };

/// Unless a member says otherwise, it is the nvcc option of a similar name, with nvcc's default.
struct Options {
  /// The options of a plain compile with `toolkit`, for its own target and its default release.
  static llvm::Expected<Options> defaults(const Toolkit &toolkit);

  Toolkit toolkit;
  /// Must be a release of the toolkit's major version.
  ApiVersion api;
  /// The GPUs to generate code for.
  std::vector<const Target *> targets;
  /// __CUDA_ARCH__ is ten times this.
  unsigned cudaArch = computeCapability;

  // How the source is read, on both the host and the device side.
  std::string standard = "gnu++17";
  /// -DNAME=VALUE and -UNAME, in order.
  Strings macros = {};
  /// Those that hold the headers of a CUDA toolkit are skipped.
  frontend::IncludeDirectories includeDirectories = {};
  Strings preIncludes = {};
  /// If false, cuda_runtime.h is not included, and neither the system's directories nor those in
  /// CPATH are searched. The compile then needs no C or C++ library on the machine.
  bool usesSystemHeaders = true;
  bool isRelocatable = false;
  bool perThreadDefaultStream = false;
  bool requireImplemented = false;
  bool extendedLambda = false;
  bool relaxedConstexpr = false;
  bool rejectCrossSpaceCalls = false;

  // Device code.
  bool fastMath = false;
  /// fastMath decides each of these that is not set.
  std::optional<bool> flushDenormals = {}, preciseDivision = {}, preciseSquareRoot = {};
  bool fuseMultiplyAdd = true;
  bool restrictKernelPointers = false;
  bool deviceMemoryAtomics = false;
  DebugInfo debugInfo = DebugInfo::None;
  /// Optimise fully even with DebugInfo::Full, as -dopt=on asks.
  bool optimizeDebugBuild = false;
  /// The kernels to keep, by mangled name. If it is empty, all are kept.
  Strings entries = {};

  // Options that clang gets as they are. One that makes clang print or write a file will do so.
  /// For both sides, such as -fno-exceptions.
  Strings languageOptions = {};
  /// For both sides, such as -w or -Werror.
  Strings warningOptions = {};
  /// For the host side, such as -O2 or -fPIC.
  Strings hostCodeOptions = {};
  /// These come after our own options for each side, and so can override them.
  frontend::ClangOptions extraDeviceOptions = {}, extraHostOptions = {};

  // What is reported.
  /// Starts the text of a diagnostic that has no source position.
  std::string programName = "redscale";
  bool usesColor = false;
  /// Adds a Severity::Info diagnostic for each kernel.
  bool reportsResourceUsage = false;
  /// Whether Result::dependencies includes system headers.
  bool listsSystemHeaders = true;
  /// Receives each intermediate result as soon as it exists. A fat binary has no target.
  std::function<void(Intermediate, const Target *, llvm::StringRef)> onIntermediate = nullptr;

  /// Where precompiled headers are kept, which threads and processes may share. If it is empty,
  /// every compile parses cuda_runtime.h again.
  std::string cacheDirectory = {};
};

struct Source {
  File file;
  /// Found by `#include "name"` and `#include <name>`, before any header on disk.
  std::vector<File> headers = {};
  /// Tells apart two relocatable objects that come from the same source with the same macros, so
  /// that their static kernels and variables get different names. nvcc gives its -o option.
  std::string objectName = {};
};

/// What a call is to make.
enum class Product {
  Dependencies, ///< Only Result::dependencies.
  Preprocessed, ///< The source as the device side sees it.
  Bitcode,      ///< Unoptimised AMDGPU IR, for exactly one target.
  CodeObject,   ///< What HIP loads, for exactly one target.
  FatBinary,    ///< For each target a code object, or bitcode if the compile is relocatable.
  HostObject,   ///< An x86-64 object that holds that fat binary and registers it with the runtime.
};

struct [[nodiscard]] Result {
  bool succeeded = false;
  /// The product. After a failure it is empty, except that preprocessed text is kept.
  std::string output;
  /// In the order in which they should be shown. A failure has at least one error.
  std::vector<Diagnostic> diagnostics;
  /// The source, followed by every header that it included.
  Strings dependencies;
};

Result compile(const Options &options, const Source &source, Product product);

/// Links the relocatable device code in `inputs`, which are host objects, archives and fat
/// binaries, to a CodeObject, FatBinary or HostObject. Any other input is ignored.
Result link(const Options &options, llvm::ArrayRef<File> inputs, Product product);

/// The -D and -U options that a C or C++ file needs to see CUDA's headers as a CUDA source does.
Strings macroOptions(const Options &options);

// The command lines that clang and lld get inside this process, for --dryrun.
Strings deviceCommand(const Options &options, const Source &source);
Strings hostCommand(const Options &options, const Source &source);
Strings linkerCommand(llvm::StringRef objectPath, llvm::StringRef outputPath);

} // namespace redscale::pipeline
