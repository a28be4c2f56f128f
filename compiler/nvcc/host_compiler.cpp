#include "compiler/nvcc/host_compiler.h"
#include "compiler/nvcc/process.h"
#include "compiler/support/error.h"

#include "clang/Options/Options.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"

using namespace llvm;
namespace clangOptions = clang::options;

namespace redscale::nvcc {
namespace {

using frontend::ClangOptions;

// These options decide what a type or a name means, on which the two sides must agree.
constexpr clangOptions::ID languageOptions[] = {
    clangOptions::OPT__sysroot_EQ,
    clangOptions::OPT_fchar8__t,
    clangOptions::OPT_fconstexpr_depth_EQ,
    clangOptions::OPT_fconstexpr_steps_EQ,
    clangOptions::OPT_fexceptions,
    clangOptions::OPT_fms_extensions,
    clangOptions::OPT_fno_char8__t,
    clangOptions::OPT_fno_exceptions,
    clangOptions::OPT_fno_operator_names,
    clangOptions::OPT_fno_rtti,
    clangOptions::OPT_fno_signed_char,
    clangOptions::OPT_fpack_struct,
    clangOptions::OPT_fpack_struct_EQ,
    clangOptions::OPT_frtti,
    clangOptions::OPT_fshort_enums,
    clangOptions::OPT_fshort_wchar,
    clangOptions::OPT_fsigned_char,
    clangOptions::OPT_ftemplate_depth_EQ,
    clangOptions::OPT_funsigned_char,
    clangOptions::OPT_gcc_install_dir_EQ,
    clangOptions::OPT_gcc_toolchain,
    clangOptions::OPT_pthread,
    clangOptions::OPT_std_EQ,
    clangOptions::OPT_stdlib_EQ,
};

constexpr clangOptions::ID directoryOptions[] = {clangOptions::OPT_I, clangOptions::OPT_idirafter,
                                                 clangOptions::OPT_iquote,
                                                 clangOptions::OPT_isystem};

// An object from clang cannot take part in GCC's link-time optimisation.
constexpr clangOptions::ID droppedOptions[] = {clangOptions::OPT_flto_EQ,
                                               clangOptions::OPT_ffat_lto_objects,
                                               clangOptions::OPT_L, clangOptions::OPT_shared};

// clang's instrumentation would need LLVM's runtime, and the program is linked with GCC's.
constexpr clangOptions::ID profilingOptions[] = {
    clangOptions::OPT_coverage,          clangOptions::OPT_fprofile_arcs,
    clangOptions::OPT_fprofile_generate, clangOptions::OPT_fprofile_generate_EQ,
    clangOptions::OPT_fprofile_use_EQ,   clangOptions::OPT_ftest_coverage};

void warnOfOmission(StringRef option) {
  warn("'" + option + "' is left out for .cu files, whose host code is compiled by clang");
}

bool isOneOf(const opt::Arg &argument, ArrayRef<clangOptions::ID> ids) {
  return any_of(ids, [&](clangOptions::ID id) { return argument.getOption().matches(id); });
}

bool isMacroOption(StringRef word) { return word.starts_with("-D") || word.starts_with("-U"); }

class OptionTranslator {
public:
  OptionTranslator(const HostCompiler &compiler, ClangOptions &host, ClangOptions &device)
      : compiler(compiler), host(host), device(device) {}

  Error run() {
    if (Error error = useStandardLibrary())
      return error;
    SmallVector<const char *> words;
    for (const std::string &word : compiler.options)
      words.push_back(word.c_str());
    unsigned missingIndex = 0, missingCount = 0;
    opt::InputArgList parsed = clang::getDriverOptTable().ParseArgs(
        words, missingIndex, missingCount, opt::Visibility(clangOptions::ClangOption));
    if (missingCount)
      return fail("the host compiler's option '" + Twine(words[missingIndex]) + "' needs a value");
    for (const opt::Arg *argument : parsed) {
      opt::ArgStringList rendered;
      argument->render(parsed, rendered);
      add(*argument, {rendered.begin(), rendered.end()});
    }
    return checkForeignOptions();
  }

private:
  const HostCompiler &compiler;
  ClangOptions &host, &device;
  std::string gccDirectory;
  /// Options that clang does not have.
  Strings foreign;

  void addToBoth(Strings ClangOptions::*part, const Strings &words) {
    append_range(host.*part, words);
    append_range(device.*part, words);
  }

  Error useStandardLibrary() {
    Expected<std::string> runtime = captureOutput({compiler.program, "-print-libgcc-file-name"});
    if (!runtime)
      return fail("the host compiler '" + compiler.program +
                  "' does not work: " + toString(runtime.takeError()));
    gccDirectory = sys::path::parent_path(StringRef(*runtime).trim());
    if (!sys::fs::exists(gccDirectory + "/crtbegin.o"))
      return Error::success();
    addToBoth(&ClangOptions::language, {"--gcc-install-dir=" + gccDirectory});
    // conda's GCC brings its own C library.
    if (StringRef(gccDirectory).starts_with("/usr/lib"))
      return Error::success();
    std::string sysroot =
        expectedToOptional(captureOutput({compiler.program, "-print-sysroot"})).value_or("");
    if (!StringRef(sysroot).trim().empty())
      addToBoth(&ClangOptions::language, {"--sysroot=" + StringRef(sysroot).trim().str()});
    return Error::success();
  }

  // clang's OpenMP code needs LLVM's runtime, and the program is linked with GCC's. The library
  // functions work, and each directive gets a warning that it runs on one thread.
  void addOpenMp() {
    addToBoth(&ClangOptions::macros, {"-D_OPENMP=201511"});
    for (ClangOptions *command : {&host, &device})
      command->includeDirectories.emplace_back("-idirafter", gccDirectory + "/include");
    append_range(host.others, Strings{"-Wsource-uses-openmp", "-Wno-error=source-uses-openmp"});
  }

  void add(const opt::Arg &argument, const Strings &words) {
    const opt::Option &option = argument.getOption();
    StringRef first = words.front();
    if (option.matches(clangOptions::OPT_UNKNOWN) || option.hasFlag(clangOptions::Unsupported)) {
      append_range(foreign, words);
    } else if (option.matches(clangOptions::OPT_D) || option.matches(clangOptions::OPT_U)) {
      addToBoth(&ClangOptions::macros, {option.getPrefixedName().str() + argument.getValue()});
    } else if (option.matches(clangOptions::OPT_Wp_COMMA) &&
               all_of(argument.getValues(), isMacroOption)) {
      addToBoth(&ClangOptions::macros, {argument.getValues().begin(), argument.getValues().end()});
    } else if (isOneOf(argument, profilingOptions)) {
      warnOfOmission(first);
    } else if (isOneOf(argument, directoryOptions)) {
      for (ClangOptions *command : {&host, &device})
        command->includeDirectories.emplace_back(option.getPrefixedName(), argument.getValue());
    } else if (isOneOf(argument, languageOptions)) {
      addToBoth(&ClangOptions::language, words);
    } else if (isOneOf(argument, {clangOptions::OPT_fopenmp, clangOptions::OPT_fopenmp_EQ})) {
      addOpenMp();
    } else if (isOneOf(argument, droppedOptions) || option.matches(clangOptions::OPT_INPUT) ||
               option.hasFlag(clangOptions::LinkerInput)) {
      return;
    } else if (isOneOf(argument, {clangOptions::OPT_include, clangOptions::OPT_dD,
                                  clangOptions::OPT_dM, clangOptions::OPT_P}) ||
               first.starts_with("-Wno-") || first.starts_with("-fdiagnostics-") ||
               first.contains("-prefix-map=")) {
      addToBoth(&ClangOptions::others, words);
    } else if (isOneOf(argument, {clangOptions::OPT_W_Group, clangOptions::OPT_M_Group,
                                  clangOptions::OPT_g_Group})) {
      append_range(host.others, words);
    } else {
      append_range(host.language, words);
    }
  }

  // The options that clang lacks are left out. That cannot change a result if the option is one of
  // GCC's optimisations, so only the others get a warning.
  Error checkForeignOptions() {
    if (foreign.empty())
      return Error::success();
    Strings trial = {compiler.program, "-fsyntax-only", "-x", "c++", "/dev/null"};
    append_range(trial, foreign);
    if (Expected<std::string> output = captureOutput(trial); !output)
      return fail("the host compiler rejects its options: " + toString(output.takeError()));
    std::string optimizations =
        expectedToOptional(captureOutput({compiler.program, "--help=optimizers"})).value_or("");
    for (StringRef option : foreign) {
      StringRef name = option.split('=').first;
      bool isFeature = name.consume_front("-fno-") || name.consume_front("-f");
      if (!isFeature || !StringRef(optimizations).contains((" -f" + name).str()))
        warnOfOmission(option);
    }
    return Error::success();
  }
};

} // namespace

Expected<HostCompiler> HostCompiler::find(const CommandLine &commandLine) {
  HostCompiler compiler;
  bool forwards = commandLine.has(OPT_forward_to_compiler, OPT_forward_to_both);
  for (const opt::Arg *argument : commandLine.each(OPT_compiler_options, OPT_UNKNOWN)) {
    if (argument->getOption().matches(OPT_compiler_options))
      append_range(compiler.options, splitToolOptions(argument->getValue()));
    else if (forwards)
      compiler.options.emplace_back(argument->getValue());
  }

  StringRef named = commandLine.value(OPT_ccbin, std::getenv("NVCC_CCBIN"));
  if (named.empty()) {
    ErrorOr<std::string> gcc = sys::findProgramByName("g++");
    compiler.program = gcc ? *gcc : REDSCALE_CLANG;
    return compiler;
  }
  ErrorOr<std::string> found = sys::fs::is_directory(named) ? sys::findProgramByName("g++", {named})
                                                            : sys::findProgramByName(named);
  if (!found || !sys::fs::can_execute(*found))
    return fail("the host compiler '" + named + "' was not found");
  compiler.program = *found;
  return compiler;
}

Error translateHostOptions(const HostCompiler &compiler, ClangOptions &host, ClangOptions &device) {
  return OptionTranslator(compiler, host, device).run();
}

} // namespace redscale::nvcc
