#include "compiler/pipeline/clang_commands.h"
#include "compiler/pipeline/memory_files.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace redscale::pipeline {
namespace {

using frontend::ClangCommand;

// NVIDIA's nvcc or GCC accepts the code that each of these is about, with at most a warning.
constexpr StringLiteral toleranceOptions[] = {
    "-Wno-c++11-narrowing",
    "-Wno-cuda-compat",
    "-Wno-duplicate-decl-specifier",
    "-Wno-gcc-compat",
    "-Wno-missing-template-arg-list-after-template-kw",
    "-Wno-pass-failed",
    "-Wno-register",
    "-Wno-reserved-user-defined-literal",
    "-Wno-unknown-warning-option",
    "-Wno-vla-cxx-extension",
};

// Only clang gives these warnings by default, so they would break a build that has -Werror. They
// come before the user's options, so that -Wall turns them on again.
constexpr StringLiteral quietOptions[] = {
    "-Wno-absolute-value",
    "-Wno-dangling-else",
    "-Wno-implicit-const-int-float-conversion",
    "-Wno-int-to-void-pointer-cast",
    "-Wno-literal-conversion",
    "-Wno-parentheses",
    "-Wno-switch",
};

std::string define(StringRef name, unsigned value) {
  return ("-D" + name + "=" + Twine(value)).str();
}

/// The macros that nvcc defines in every language.
Strings predefinedMacros(const Options &options) {
  return {"-D__NVCC__",
          "-D__NVCC_DIAG_PRAGMA_SUPPORT__",
          "-D__REDSCALE__",
          define("__CUDACC_VER_MAJOR__", options.api.majorPart()),
          define("__CUDACC_VER_MINOR__", options.api.minorPart()),
          define("__CUDACC_VER_BUILD__", 0),
          define("__CUDA_API_VER_MAJOR__", options.api.majorPart()),
          define("__CUDA_API_VER_MINOR__", options.api.minorPart()),
          define("__CUDA_ARCH_LIST__", options.cudaArch * 10)};
}

/// The user's macros, and those that announce an option to the source.
Strings requestedMacros(const Options &options) {
  const std::pair<bool, const char *> announcements[] = {
      {options.requireImplemented, "-DREDSCALE_REQUIRE_IMPLEMENTED"},
      {options.extendedLambda, "-D__CUDACC_EXTENDED_LAMBDA__"},
      {options.relaxedConstexpr, "-D__CUDACC_RELAXED_CONSTEXPR__"},
      {options.debugInfo == DebugInfo::Full, "-D__CUDACC_DEBUG__"},
      {options.isRelocatable, "-D__CUDACC_RDC__"},
      {options.perThreadDefaultStream, "-DCUDA_API_PER_THREAD_DEFAULT_STREAM=1"},
  };
  Strings macros;
  for (auto [isOn, macro] : announcements)
    if (isOn)
      macros.emplace_back(macro);
  append_range(macros, options.macros);
  if (options.api.isChosen)
    append_range(macros,
                 Strings{"-UREDSCALE_CUDA_API", define("REDSCALE_CUDA_API", options.api.number)});
  return macros;
}

Strings languageOptions(const Options &options) {
  Strings words = {
      REDSCALE_CLANG, "-x", "cuda", "-std=" + options.standard, "-fgnu-keywords",
      "--cuda-gpu-arch=sm_" + utostr(options.cudaArch),
      // clang would go looking for NVIDIA's toolkit.
      "-nocudainc", "-nocudalib", "--cuda-path=/dev/null",
      // Any release from 10.1 on selects the launch and registration calls that we export.
      "-Xclang", "-target-sdk-version=12.0", "-isystem", options.toolkit.includeDirectory(),
      "-D__CUDACC__"};
  append_range(words, predefinedMacros(options));
  append_range(words, options.languageOptions);
  words.emplace_back("--no-offload-new-driver");
  // Under NVIDIA's nvcc and GCC, a function that lacks a return statement still returns.
  words.emplace_back("-fno-strict-return");
  if (options.isRelocatable)
    words.emplace_back("-fgpu-rdc");
  if (!options.usesSystemHeaders)
    words.emplace_back("-nostdinc");
  return words;
}

ClangCommand commandForBothSides(const Options &options, const Source &source) {
  ClangCommand command;
  command.source = pathOf(source.file);
  if (options.usesSystemHeaders)
    command.prelude = options.toolkit.includeDirectory() + "/cuda_runtime.h";
  command.ignoresEnvironment = !options.usesSystemHeaders;
  command.language = languageOptions(options);
  command.macros = requestedMacros(options);
  if (hasMemoryFiles(source)) {
    command.includeDirectories.emplace_back("-I", memoryDirectory.drop_back());
    command.others.push_back(("-ffile-prefix-map=" + memoryDirectory + "=").str());
  }
  append_range(command.includeDirectories, options.includeDirectories);

  // NVIDIA's nvcc wraps a lambda that is passed to a kernel, and these traits detect the wrapper.
  // clang needs none.
  if (options.extendedLambda)
    for (StringRef trait : {"device_lambda_closure_type", "host_device_lambda_closure_type",
                            "device_lambda_with_preserved_return_type"})
      command.others.push_back("-D__nv_is_extended_" + trait.str() + "(...)=false");
  for (StringRef option : quietOptions)
    command.others.emplace_back(option);
  for (const std::string &header : options.preIncludes)
    append_range(command.others, Strings{"-include", header});
  append_range(command.others, options.warningOptions);
  return command;
}

void addDeviceOptions(const Options &options, ClangCommand &command) {
  append_range(
      command.language,
      Strings{
          "--cuda-device-only", "--cuda-feature=+ptx88", "-O3", "-Xclang", "-disable-llvm-passes",
          // Keeps sinf a call, which the builtins define. LLVM's intrinsic is less accurate.
          "-fmath-errno",
          // Complex arithmetic is done inline, since the GPU lacks the C library's helpers for it.
          "-fcomplex-arithmetic=improved",
          // CUDA code casts pointers freely and passes uninitialised values to shuffles.
          "-fno-strict-aliasing", "-Xclang", "-no-enable-noundef-analysis",
          // Keeps clang from folding a cast that is out of range. saturateCasts refines it.
          "-fno-strict-float-cast-overflow",
          // clang gives the device the host's layout of types, except for these two things.
          "-Xclang", "-mlong-double-80", "-U__BIGGEST_ALIGNMENT__", "-D__BIGGEST_ALIGNMENT__=16"});
  if (options.flushDenormals.value_or(options.fastMath))
    command.language.emplace_back("-fgpu-flush-denormals-to-zero");
  command.language.emplace_back(options.fuseMultiplyAdd ? "-ffp-contract=fast-honor-pragmas"
                                                        : "-ffp-contract=off");
  // Given -g, clang's driver would ask only for the debug information that NVIDIA's assembler
  // takes.
  if (options.debugInfo != DebugInfo::None)
    append_range(command.others,
                 Strings{"-Xclang",
                         options.debugInfo == DebugInfo::Full ? "-debug-info-kind=constructor"
                                                              : "-debug-info-kind=line-tables-only",
                         "-Xclang", "-dwarf-version=5"});
}

void addHostOptions(const Options &options, ClangCommand &command) {
  command.language.emplace_back("--cuda-host-only");
  append_range(command.language, options.hostCodeOptions);
  // Users tested their host code with GCC, which lets a product such as `i * i` wrap where clang
  // would not.
  command.language.emplace_back("-fwrapv");
}

void addFinalOptions(const frontend::ClangOptions &extra, ClangCommand &command) {
  append_range(command.language, extra.language);
  append_range(command.macros, extra.macros);
  append_range(command.includeDirectories, extra.includeDirectories);
  append_range(command.others, extra.others);
  // Makefiles often name /usr/local/cuda/include, whose headers must not mix with ours.
  erase_if(command.includeDirectories,
           [](const auto &entry) { return holdsToolkitHeaders(entry.second); });
  // These come last, or -Wall would turn some of the warnings on again.
  for (StringRef option : toleranceOptions)
    command.others.emplace_back(option);
}

bool defines(const ClangCommand &command, StringRef name) {
  for (StringRef macro : reverse(command.macros))
    if (macro.drop_front(2).split('=').first == name)
      return macro.starts_with("-D");
  return false;
}

/// clang puts this ID into the names of static kernels and variables, to tell them from those of
/// other relocatable objects.
std::string compilationUnitId(const Source &source, const Strings &macros) {
  SmallString<256> identity(source.file.name);
  if (source.file.contents)
    identity += *source.file.contents;
  else
    std::ignore = sys::fs::make_absolute(identity);
  identity += source.objectName;
  identity += join(macros, " ");
  return utohexstr(xxh3_64bits(identity));
}

} // namespace

ClangCommands clangCommands(const Options &options, const Source &source) {
  ClangCommand device = commandForBothSides(options, source), host = device;
  addDeviceOptions(options, device);
  addHostOptions(options, host);
  addFinalOptions(options.extraDeviceOptions, device);
  addFinalOptions(options.extraHostOptions, host);

  if (defines(host, "CUDA_API_PER_THREAD_DEFAULT_STREAM"))
    append_range(host.others, Strings{"-Xclang", "-fgpu-default-stream=per-thread"});
  // The C library's checked functions exist only on the host.
  if (defines(device, "_FORTIFY_SOURCE"))
    device.macros.emplace_back("-U_FORTIFY_SOURCE");
  std::string unitOption =
      options.isRelocatable ? "-cuid=" + compilationUnitId(source, host.macros) : "-fuse-cuid=none";
  device.others.push_back(unitOption);
  host.others.push_back(unitOption);
  return {std::move(device), std::move(host)};
}

Strings macroOptions(const Options &options) {
  Strings macros = predefinedMacros(options);
  append_range(macros, requestedMacros(options));
  return macros;
}

Strings deviceCommand(const Options &options, const Source &source) {
  return clangCommands(options, source).device.arguments();
}

Strings hostCommand(const Options &options, const Source &source) {
  return clangCommands(options, source).host.arguments();
}

} // namespace redscale::pipeline
