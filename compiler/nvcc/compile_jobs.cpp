// The jobs that start from a source file.
#include "compiler/nvcc/jobs.h"
#include "compiler/nvcc/library_call.h"

#include "llvm/Support/Path.h"

using namespace llvm;

namespace redscale::nvcc {
namespace {

std::string escapeForMake(StringRef path) {
  std::string escaped;
  for (char c : sys::path::remove_leading_dotslash(path)) {
    if (c == ' ' || c == '#')
      escaped += '\\';
    else if (c == '$')
      escaped += '$';
    escaped += c;
  }
  return escaped;
}

/// The source is the first of `files`.
Error writeRule(const DependencyRule &rule, const Strings &files, bool isTargetLiteral) {
  std::string text = (isTargetLiteral ? rule.target : escapeForMake(rule.target)) + " :";
  for (auto [index, file] : enumerate(files))
    text += (index ? " \\\n    " : " ") + escapeForMake(file);
  text += "\n";
  if (rule.hasPhonyTargets)
    for (const std::string &file : drop_begin(files))
      text += "\n" + escapeForMake(file) + ":\n";
  return writeFile(rule.path, text);
}

Strings outputsOf(const Compilation &compilation) {
  Strings outputs;
  if (compilation.product != Product::Dependencies)
    outputs.push_back(compilation.output);
  if (compilation.rule)
    outputs.push_back(compilation.rule->path);
  return outputs;
}

// CMake learns the default architecture from this spelling.
Strings retargetStep(const pipeline::Options &options) {
  Strings step = {"retarget", "-arch", "compute_" + std::to_string(options.cudaArch)};
  for (const Target *target : options.targets)
    step.push_back("-mcpu=" + std::string(target->name));
  return step;
}

} // namespace

Job compileCuda(const Settings &settings, Workspace &workspace, const pipeline::Options &options,
                const Compilation &compilation) {
  Product product = compilation.product;
  pipeline::Source source{.file = {compilation.source},
                          .objectName = settings.commandLine.value(OPT_output).str()};
  LibraryCall call(options, workspace, compilation.source);

  std::vector<Strings> steps = {pipeline::deviceCommand(options, source)};
  if (product != Product::Preprocessed && product != Product::Dependencies) {
    steps.push_back(retargetStep(options));
    if (!options.isRelocatable || product == Product::CodeObject)
      append_range(steps, call.planCodeObjects());
  }
  if (product == Product::HostObject || product == Product::Dependencies)
    steps.push_back(pipeline::hostCommand(options, source));
  if (product == Product::HostObject)
    append_range(steps.back(), Strings{"-Xclang", "-fcuda-include-gpubinary", "-Xclang",
                                       call.planFatBinary(), "-c", "-o", compilation.output});

  auto run = [=, &settings]() -> Error {
    std::optional<StringRef> output;
    if (product != Product::Dependencies)
      output = compilation.output;
    Expected<pipeline::Result> result = call.run(output, [&](const pipeline::Options &used) {
      return pipeline::compile(used, source, product);
    });
    if (!result || !compilation.rule)
      return result.takeError();
    return writeRule(*compilation.rule, result->dependencies,
                     settings.commandLine.has(OPT_dependency_target));
  };
  return {compilation.source, steps, outputsOf(compilation), run};
}

Job compileWithHostCompiler(const Settings &settings, const Compilation &compilation, bool isC) {
  Strings command = settings.hostCompileCommand(isC);
  bool isRuleOnly = compilation.product == Product::Dependencies;
  if (const std::optional<DependencyRule> &rule = compilation.rule) {
    command.push_back(std::string(rule->listsSystemHeaders ? "-M" : "-MM") +
                      (isRuleOnly ? "" : "D"));
    append_range(command, Strings{"-MF", rule->path,
                                  settings.commandLine.has(OPT_dependency_target) ? "-MT" : "-MQ",
                                  rule->target});
    if (rule->hasPhonyTargets)
      command.emplace_back("-MP");
  }
  command.push_back(compilation.source);
  if (!isRuleOnly)
    append_range(command, Strings{compilation.product == Product::Preprocessed ? "-E" : "-c", "-o",
                                  compilation.output});
  std::string output = isRuleOnly || compilation.output == "-" ? "" : compilation.output;
  return {compilation.source, {command}, outputsOf(compilation), [command, output] {
            return runProgram(command, output);
          }};
}

} // namespace redscale::nvcc
