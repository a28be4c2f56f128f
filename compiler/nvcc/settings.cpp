#include "compiler/nvcc/settings.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace redscale::nvcc {
namespace {

using frontend::ClangCommand;

struct Translation {
  OptionId id;
  /// The option's value, if it has one, is appended.
  StringLiteral spelling;
};

constexpr Translation macroSwitches[] = {
    {OPT_require_implemented, "-DREDSCALE_REQUIRE_IMPLEMENTED"},
    {OPT_extended_lambda, "-D__CUDACC_EXTENDED_LAMBDA__"},
    {OPT_expt_extended_lambda, "-D__CUDACC_EXTENDED_LAMBDA__"},
    {OPT_relaxed_constexpr, "-D__CUDACC_RELAXED_CONSTEXPR__"},
    {OPT_device_debug, "-D__CUDACC_DEBUG__"},
};

// GCC and clang spell the following alike.
constexpr Translation cxxOptions[] = {
    {OPT_no_exceptions, "-fno-exceptions"},
    {OPT_template_depth, "-ftemplate-depth="},
    {OPT_template_backtrace, "-ftemplate-backtrace-limit="},
};
constexpr Translation hostCodeOptions[] = {
    {OPT_optimize, "-O"}, {OPT_profile, "-pg"}, {OPT_shared, "-fPIC"}};
constexpr Translation warningOptions[] = {
    {OPT_no_warnings, "-w"},
    {OPT_wno_deprecated, "-Wno-deprecated-declarations"},
};

// The other kinds name warnings that we do not have, or the dialect's.
constexpr std::pair<StringLiteral, StringLiteral> warningsAsErrors[] = {
    {"all-warnings", "-Werror"},
    {"deprecated-declarations", "-Werror=deprecated-declarations"},
    {"reorder", "-Werror=reorder"},
};

// nvcc or GCC accepts each of these without a word, or with no more than a warning.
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

// Only clang gives these unasked, so they would break a build with -Werror. -Wall brings them back.
constexpr StringLiteral quietOptions[] = {
    "-Wno-absolute-value",
    "-Wno-dangling-else",
    "-Wno-implicit-const-int-float-conversion",
    "-Wno-int-to-void-pointer-cast",
    "-Wno-literal-conversion",
    "-Wno-parentheses",
    "-Wno-switch",
};

void translate(const CommandLine &commandLine, ArrayRef<Translation> table, Strings &words) {
  for (const Translation &row : table)
    if (const opt::Arg *argument = commandLine.last(row.id))
      words.push_back(row.spelling.str() + (argument->getNumValues() ? argument->getValue() : ""));
}

std::string define(StringRef name, unsigned value) {
  return ("-D" + name + "=" + Twine(value)).str();
}

/// What nvcc defines in every language.
Strings predefinedMacros(const Settings &settings) {
  return {"-D__NVCC__",
          "-D__NVCC_DIAG_PRAGMA_SUPPORT__",
          "-D__REDSCALE__",
          define("__CUDACC_VER_MAJOR__", settings.api.majorPart()),
          define("__CUDACC_VER_MINOR__", settings.api.minorPart()),
          define("__CUDACC_VER_BUILD__", 0),
          define("__CUDA_API_VER_MAJOR__", settings.api.majorPart()),
          define("__CUDA_API_VER_MINOR__", settings.api.minorPart()),
          define("__CUDA_ARCH_LIST__", settings.architectures.cuda * 10)};
}

/// In -DSIZES=1,2 the comma cannot be meant to start another macro.
Strings splitMacros(StringRef list) {
  Strings macros;
  for (const std::string &item : splitList(list)) {
    if (macros.empty() || isAlpha(item.front()) || item.front() == '_')
      macros.push_back(item);
    else
      macros.back() += "," + item;
  }
  return macros;
}

Strings requestedMacros(const Settings &settings) {
  const CommandLine &commandLine = settings.commandLine;
  Strings macros;
  translate(commandLine, macroSwitches, macros);
  if (settings.isRelocatable())
    macros.emplace_back("-D__CUDACC_RDC__");
  if (commandLine.value(OPT_default_stream) == "per-thread")
    macros.push_back(define("CUDA_API_PER_THREAD_DEFAULT_STREAM", 1));
  for (const opt::Arg *argument : commandLine.each(OPT_define, OPT_undefine))
    for (const std::string &macro : splitMacros(argument->getValue()))
      macros.push_back((argument->getOption().matches(OPT_define) ? "-D" : "-U") + macro);
  if (settings.api.isChosen)
    append_range(macros,
                 Strings{"-UREDSCALE_CUDA_API", define("REDSCALE_CUDA_API", settings.api.number)});
  return macros;
}

using Directories = std::vector<std::pair<std::string, std::string>>;

Directories requestedDirectories(const CommandLine &commandLine) {
  Directories directories;
  for (const opt::Arg *argument : commandLine.each(OPT_include_path, OPT_system_include))
    for (StringRef directory : splitList(argument->getValue()))
      directories.emplace_back(argument->getOption().matches(OPT_include_path) ? "-I" : "-isystem",
                               directory.trim('"'));
  return directories;
}

// Makefiles often name /usr/local/cuda/include outright.
void removeToolkitDirectories(Directories &directories, bool warnsOfOthers) {
  erase_if(directories, [&](const auto &entry) {
    const std::string &directory = entry.second;
    if (!holdsToolkitHeaders(directory))
      return false;
    if (warnsOfOthers && !holdsOurHeaders(directory))
      warn("ignoring '" + directory + "', which holds the headers of another CUDA toolkit");
    return true;
  });
}

Strings preIncludesAndWarnings(const CommandLine &commandLine) {
  Strings words;
  for (const std::string &header : commandLine.list(OPT_pre_include))
    append_range(words, Strings{"-include", header});
  translate(commandLine, warningOptions, words);
  return words;
}

std::string cudaStandard(const CommandLine &commandLine) {
  StringRef standard = commandLine.value(OPT_std, "gnu++17");
  if (standard != "c++03")
    return standard.str();
  warn("compiling .cu files as C++11, which the device library needs");
  return "c++11";
}

ClangCommand commandForBothSides(const Settings &settings) {
  const CommandLine &commandLine = settings.commandLine;
  ClangCommand command;
  command.prelude = settings.toolkit.includeDirectory() + "/cuda_runtime.h";
  command.language = {
      REDSCALE_CLANG, "-x", "cuda", "-std=" + cudaStandard(commandLine), "-fgnu-keywords",
      "--cuda-gpu-arch=sm_" + utostr(settings.architectures.cuda),
      // clang would go looking for NVIDIA's toolkit.
      "-nocudainc", "-nocudalib", "--cuda-path=/dev/null",
      // Any release from 10.1 on selects the launch and registration calls that we export.
      "-Xclang", "-target-sdk-version=12.0", "-isystem", settings.toolkit.includeDirectory(),
      "-D__CUDACC__"};
  append_range(command.language, predefinedMacros(settings));
  translate(commandLine, cxxOptions, command.language);
  command.language.emplace_back("--no-offload-new-driver");
  // With nvcc, and GCC below it, a function that lacks a return statement still returns.
  command.language.emplace_back("-fno-strict-return");
  if (settings.isRelocatable())
    command.language.emplace_back("-fgpu-rdc");

  // clang needs no wrapper to pass a lambda to a kernel, so no type is one.
  if (commandLine.has(OPT_extended_lambda, OPT_expt_extended_lambda))
    for (StringRef trait : {"device_lambda_closure_type", "host_device_lambda_closure_type",
                            "device_lambda_with_preserved_return_type"})
      command.others.push_back("-D__nv_is_extended_" + trait.str() + "(...)=false");

  command.macros = requestedMacros(settings);
  command.includeDirectories = requestedDirectories(commandLine);
  for (StringRef option : quietOptions)
    command.others.emplace_back(option);
  append_range(command.others, preIncludesAndWarnings(commandLine));
  if (commandLine.has(OPT_wreorder))
    command.others.emplace_back("-Wreorder");
  for (auto [kind, option] : warningsAsErrors)
    if (is_contained(commandLine.list(OPT_werror), kind))
      command.others.emplace_back(option);
  if (commandLine.boolean(OPT_brief_diagnostics, false))
    command.others.emplace_back("-fno-caret-diagnostics");
  return command;
}

void addDeviceOptions(const CommandLine &commandLine, ClangCommand &command) {
  append_range(
      command.language,
      Strings{
          "--cuda-device-only", "--cuda-feature=+ptx88", "-O3", "-Xclang", "-disable-llvm-passes",
          // Keeps sinf a call, which the builtins define. LLVM's intrinsic is less accurate.
          "-fmath-errno",
          // Inline, with no calls of the C library's helpers.
          "-fcomplex-arithmetic=improved",
          // CUDA code casts pointers freely and passes uninitialised values to shuffles.
          "-fno-strict-aliasing", "-Xclang", "-no-enable-noundef-analysis",
          // Keeps clang from folding a cast that is out of range. saturateCasts refines it.
          "-fno-strict-float-cast-overflow",
          // These two are all that clang does not copy from the host's layout of types.
          "-Xclang", "-mlong-double-80", "-U__BIGGEST_ALIGNMENT__", "-D__BIGGEST_ALIGNMENT__=16"});
  if (commandLine.boolean(OPT_ftz, commandLine.has(OPT_fast_math)))
    command.language.emplace_back("-fgpu-flush-denormals-to-zero");
  command.language.emplace_back(commandLine.boolean(OPT_fmad, true)
                                    ? "-ffp-contract=fast-honor-pragmas"
                                    : "-ffp-contract=off");
  // The driver would lower this to what NVIDIA's assembler can take.
  if (commandLine.has(OPT_device_debug, OPT_line_info))
    append_range(command.others,
                 Strings{"-Xclang",
                         commandLine.has(OPT_device_debug) ? "-debug-info-kind=constructor"
                                                           : "-debug-info-kind=line-tables-only",
                         "-Xclang", "-dwarf-version=5"});
}

void addHostOptions(const CommandLine &commandLine, ClangCommand &command) {
  command.language.emplace_back("--cuda-host-only");
  translate(commandLine, hostCodeOptions, command.language);
  // Host code was tested with GCC, which lets a product such as `i * i` wrap where clang would not.
  command.language.emplace_back("-fwrapv");
  if (commandLine.has(OPT_debug))
    command.others.emplace_back("-g");
}

bool defines(const ClangCommand &command, StringRef name) {
  for (StringRef macro : reverse(command.macros))
    if (macro.drop_front(2).split('=').first == name)
      return macro.starts_with("-D");
  return false;
}

} // namespace

bool Settings::isRelocatable() const {
  const opt::Arg *choice = commandLine.last(OPT_rdc, OPT_device_c, OPT_device_w);
  return choice && (choice->getOption().matches(OPT_device_c) || choice->containsValue("true"));
}

bool Settings::printsResourceUsage() const {
  Strings options = commandLine.toolOptions(OPT_ptxas_options);
  append_range(options, commandLine.toolOptions(OPT_nvlink_options));
  return commandLine.has(OPT_resource_usage) || is_contained(options, "-v") ||
         is_contained(options, "--verbose");
}

RetargetOptions Settings::retargetOptions() const {
  bool isFast = commandLine.has(OPT_fast_math);
  return {.preciseDivision = commandLine.boolean(OPT_prec_div, !isFast),
          .preciseSquareRoot = commandLine.boolean(OPT_prec_sqrt, !isFast),
          .fastMathFunctions = isFast,
          .restrictKernelPointers = commandLine.has(OPT_restrict),
          .deviceMemoryAtomics = commandLine.has(OPT_device_memory_atomics)};
}

BackEndOptions Settings::backEndOptions() const {
  return {.libraries = toolkit.deviceLibraries(),
          .entries = commandLine.list(OPT_entries),
          .forDebugging = commandLine.has(OPT_device_debug) && !commandLine.has(OPT_dopt)};
}

Expected<frontend::SourceOptions> Settings::sourceOptions() const {
  frontend::SourceOptions options;
  options.host = options.device = commandForBothSides(*this);
  addDeviceOptions(commandLine, options.device);
  addHostOptions(commandLine, options.host);
  if (Error error = imitateHostCompiler(hostCompiler, options.host, options.device))
    return error;

  removeToolkitDirectories(options.host.includeDirectories, !commandLine.has(OPT_no_warnings));
  removeToolkitDirectories(options.device.includeDirectories, /*warnsOfOthers=*/false);
  // Last, or -Wall would switch some back on.
  for (ClangCommand *command : {&options.host, &options.device})
    for (StringRef option : toleranceOptions)
      command->others.emplace_back(option);
  if (defines(options.host, "CUDA_API_PER_THREAD_DEFAULT_STREAM"))
    append_range(options.host.others, Strings{"-Xclang", "-fgpu-default-stream=per-thread"});
  // The C library's checked functions exist only on the host.
  if (defines(options.device, "_FORTIFY_SOURCE"))
    options.device.macros.emplace_back("-U_FORTIFY_SOURCE");

  Strings errorKinds = commandLine.list(OPT_werror);
  options.rejectCrossSpaceCalls = is_contained(errorKinds, "cross-execution-space-call") ||
                                  is_contained(errorKinds, "all-warnings");
  options.usePrecompiledPrelude = !commandLine.has(OPT_no_pch);
  options.listSystemHeaders = !commandLine.has(OPT_user_dependencies, OPT_user_dependencies_too);
  return options;
}

void Settings::setSource(frontend::SourceOptions &options, StringRef source) const {
  // Static kernels and variables get this into their names, to tell them from those of other
  // objects.
  SmallString<256> identity = source;
  std::ignore = sys::fs::make_absolute(identity);
  identity += commandLine.value(OPT_output);
  identity += join(options.host.macros, " ");
  for (ClangCommand *command : {&options.host, &options.device}) {
    command->source = source.starts_with("-") ? "./" + source.str() : source.str();
    command->others.push_back(isRelocatable() ? "-cuid=" + utohexstr(xxh3_64bits(identity))
                                              : "-fuse-cuid=none");
  }
}

Strings Settings::hostCompileCommand(bool isC) const {
  Strings command = {hostCompiler.program, "-x", isC ? "c" : "c++"};
  if (!isC) {
    translate(commandLine, {{OPT_std, "-std="}}, command);
    translate(commandLine, cxxOptions, command);
  }
  translate(commandLine, hostCodeOptions, command);
  translate(commandLine, {{OPT_debug, "-g"}}, command);
  append_range(command, predefinedMacros(*this));
  append_range(command, requestedMacros(*this));
  append_range(command, Strings{"-isystem", toolkit.includeDirectory()});
  Directories directories = requestedDirectories(commandLine);
  removeToolkitDirectories(directories, !commandLine.has(OPT_no_warnings));
  for (const auto &[option, directory] : directories)
    append_range(command, Strings{option, directory});
  append_range(command, preIncludesAndWarnings(commandLine));
  append_range(command, hostCompiler.options);
  return command;
}

} // namespace redscale::nvcc
