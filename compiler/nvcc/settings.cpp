#include "compiler/nvcc/settings.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace redscale::nvcc {
namespace {

struct Translation {
  OptionId id;
  /// The option's value, if it has one, is appended.
  StringLiteral spelling;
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

// The other values of -Werror name warnings that we do not have, or that compiler/dialect gives.
constexpr std::pair<StringLiteral, StringLiteral> warningsAsErrors[] = {
    {"all-warnings", "-Werror"},
    {"deprecated-declarations", "-Werror=deprecated-declarations"},
    {"reorder", "-Werror=reorder"},
};

void translate(const CommandLine &commandLine, ArrayRef<Translation> table, Strings &words) {
  for (const Translation &row : table)
    if (const opt::Arg *argument = commandLine.last(row.id))
      words.push_back(row.spelling.str() + (argument->getNumValues() ? argument->getValue() : ""));
}

/// A comma starts another macro only if a name follows it, so -DSIZES=1,2 defines one macro.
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

void readSourceOptions(const CommandLine &commandLine, pipeline::Options &options) {
  for (const opt::Arg *argument : commandLine.each(OPT_define, OPT_undefine))
    for (const std::string &macro : splitMacros(argument->getValue()))
      options.macros.push_back((argument->getOption().matches(OPT_define) ? "-D" : "-U") + macro);
  for (const opt::Arg *argument : commandLine.each(OPT_include_path, OPT_system_include))
    for (StringRef directory : splitList(argument->getValue()))
      options.includeDirectories.emplace_back(
          argument->getOption().matches(OPT_include_path) ? "-I" : "-isystem", directory.trim('"'));
  options.preIncludes = commandLine.list(OPT_pre_include);
  translate(commandLine, cxxOptions, options.languageOptions);

  const opt::Arg *rdc = commandLine.last(OPT_rdc, OPT_device_c, OPT_device_w);
  options.isRelocatable =
      rdc && (rdc->getOption().matches(OPT_device_c) || rdc->containsValue("true"));
  options.perThreadDefaultStream = commandLine.value(OPT_default_stream) == "per-thread";
  options.requireImplemented = commandLine.has(OPT_require_implemented);
  options.extendedLambda = commandLine.has(OPT_extended_lambda, OPT_expt_extended_lambda);
  options.relaxedConstexpr = commandLine.has(OPT_relaxed_constexpr);
}

void readCodeOptions(const CommandLine &commandLine, pipeline::Options &options) {
  options.fastMath = commandLine.has(OPT_fast_math);
  options.flushDenormals = commandLine.boolean(OPT_ftz);
  options.preciseDivision = commandLine.boolean(OPT_prec_div);
  options.preciseSquareRoot = commandLine.boolean(OPT_prec_sqrt);
  options.fuseMultiplyAdd = commandLine.boolean(OPT_fmad).value_or(options.fuseMultiplyAdd);
  options.restrictKernelPointers = commandLine.has(OPT_restrict);
  options.deviceMemoryAtomics = commandLine.has(OPT_device_memory_atomics);
  if (commandLine.has(OPT_device_debug))
    options.debugInfo = pipeline::DebugInfo::Full;
  else if (commandLine.has(OPT_line_info))
    options.debugInfo = pipeline::DebugInfo::LineTables;
  options.optimizeDebugBuild = commandLine.has(OPT_dopt);
  options.entries = commandLine.list(OPT_entries);

  translate(commandLine, hostCodeOptions, options.hostCodeOptions);
  translate(commandLine, {{OPT_debug, "-g"}}, options.extraHostOptions.others);
}

void readReportOptions(const CommandLine &commandLine, pipeline::Options &options) {
  translate(commandLine, warningOptions, options.warningOptions);
  translate(commandLine, {{OPT_wreorder, "-Wreorder"}}, options.warningOptions);
  Strings errorKinds = commandLine.list(OPT_werror);
  for (auto [kind, option] : warningsAsErrors)
    if (is_contained(errorKinds, kind))
      options.warningOptions.emplace_back(option);
  options.rejectCrossSpaceCalls = is_contained(errorKinds, "cross-execution-space-call") ||
                                  is_contained(errorKinds, "all-warnings");
  if (commandLine.boolean(OPT_brief_diagnostics).value_or(false))
    options.warningOptions.emplace_back("-fno-caret-diagnostics");

  Strings toolOptions = commandLine.toolOptions(OPT_ptxas_options);
  append_range(toolOptions, commandLine.toolOptions(OPT_nvlink_options));
  options.reportsResourceUsage = commandLine.has(OPT_resource_usage) ||
                                 is_contained(toolOptions, "-v") ||
                                 is_contained(toolOptions, "--verbose");
  options.listsSystemHeaders = !commandLine.has(OPT_user_dependencies, OPT_user_dependencies_too);
  options.programName = "nvcc";
  options.usesColor = errs().has_colors();
}

void warnOfOtherToolkits(const CommandLine &commandLine,
                         const frontend::IncludeDirectories &directories) {
  if (!commandLine.has(OPT_no_warnings))
    for (const std::string &directory : make_second_range(directories))
      if (holdsToolkitHeaders(directory) && !holdsOurHeaders(directory))
        warn("ignoring '" + directory + "', which holds the headers of another CUDA toolkit");
}

} // namespace

Settings::Settings(const CommandLine &commandLine, const Toolkit &toolkit, ApiVersion api,
                   const Architectures &architectures, HostCompiler hostCompiler)
    : commandLine(commandLine), hostCompiler(std::move(hostCompiler)),
      options{toolkit, api, architectures.targets, architectures.cuda} {
  readSourceOptions(commandLine, options);
  readCodeOptions(commandLine, options);
  readReportOptions(commandLine, options);
}

Expected<pipeline::Options> Settings::cudaOptions() const {
  pipeline::Options cuda = options;
  cuda.standard = commandLine.value(OPT_std, options.standard);
  if (cuda.standard == "c++03") {
    warn("compiling .cu files as C++11, which the device library needs");
    cuda.standard = "c++11";
  }
  if (Error error =
          translateHostOptions(hostCompiler, cuda.extraHostOptions, cuda.extraDeviceOptions))
    return error;
  warnOfOtherToolkits(commandLine, cuda.includeDirectories);
  warnOfOtherToolkits(commandLine, cuda.extraHostOptions.includeDirectories);

  if (SmallString<128> caches; !commandLine.has(OPT_no_pch) && sys::path::cache_directory(caches) &&
                               sys::path::is_absolute(caches))
    cuda.cacheDirectory = (caches + "/redscale").str();
  return cuda;
}

Strings Settings::hostCompileCommand(bool isC) const {
  Strings command = {hostCompiler.program, "-x", isC ? "c" : "c++"};
  if (!isC) {
    translate(commandLine, {{OPT_std, "-std="}}, command);
    translate(commandLine, cxxOptions, command);
  }
  translate(commandLine, hostCodeOptions, command);
  translate(commandLine, {{OPT_debug, "-g"}}, command);
  append_range(command, pipeline::macroOptions(options));
  append_range(command, Strings{"-isystem", options.toolkit.includeDirectory()});
  warnOfOtherToolkits(commandLine, options.includeDirectories);
  for (const auto &[option, directory] : options.includeDirectories)
    if (!holdsToolkitHeaders(directory))
      append_range(command, Strings{option, directory});
  for (const std::string &header : options.preIncludes)
    append_range(command, Strings{"-include", header});
  translate(commandLine, warningOptions, command);
  append_range(command, hostCompiler.options);
  return command;
}

} // namespace redscale::nvcc
