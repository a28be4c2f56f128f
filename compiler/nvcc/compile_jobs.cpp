// The jobs that start from a source file.
#include "common/targets.h"
#include "compiler/host/host_module.h"
#include "compiler/nvcc/device_code.h"
#include "compiler/nvcc/jobs.h"
#include "compiler/support/object_emission.h"

#include "llvm/IR/LLVMContext.h"
#include "llvm/IR/Module.h"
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
  if (compilation.kind != OutputKind::Dependencies)
    outputs.push_back(compilation.output);
  if (compilation.rule)
    outputs.push_back(compilation.rule->path);
  return outputs;
}

class CudaCompilation {
public:
  CudaCompilation(const Settings &settings, Workspace &workspace, frontend::SourceOptions options,
                  Compilation what)
      : settings(settings), options(std::move(options)), what(std::move(what)) {
    if (!generatesCode())
      return;
    if (!settings.isRelocatable() || this->what.kind == OutputKind::Cubin)
      builder.emplace(settings, workspace, this->what.source);
    if (this->what.kind == OutputKind::Object)
      fatBinaryPath = workspace.reserve(this->what.source, ".fatbin");
  }

  std::vector<Strings> describe() const {
    std::vector<Strings> lines = {options.device.arguments()};
    if (generatesCode()) {
      // CMake learns the default architecture from this spelling.
      lines.push_back(
          {"retarget", "-arch", "compute_" + std::to_string(settings.architectures.cuda)});
      for (const Target *target : settings.architectures.targets)
        lines.back().push_back("-mcpu=" + std::string(target->name));
    }
    if (builder)
      append_range(lines, builder->describe());
    if (what.kind == OutputKind::Object || what.kind == OutputKind::Dependencies)
      lines.push_back(options.host.arguments());
    if (what.kind == OutputKind::Object)
      append_range(lines.back(), Strings{"-Xclang", "-fcuda-include-gpubinary", "-Xclang",
                                         fatBinaryPath, "-c", "-o", what.output});
    return lines;
  }

  Error run() const {
    auto opened = frontend::CudaSource::open(options);
    if (!opened)
      return opened.takeError();
    frontend::CudaSource &source = **opened;
    if (Error error = generatesCode()                         ? generateCode(source)
                      : what.kind == OutputKind::Preprocessed ? source.preprocess(what.output)
                                                              : source.scan())
      return error;
    if (!what.rule)
      return Error::success();
    return writeRule(*what.rule, source.dependencies(),
                     settings.commandLine.has(OPT_dependency_target));
  }

private:
  const Settings &settings;
  frontend::SourceOptions options;
  Compilation what;
  /// Absent for relocatable device code.
  std::optional<CodeObjectBuilder> builder;
  std::string fatBinaryPath;

  bool generatesCode() const {
    return what.kind != OutputKind::Preprocessed && what.kind != OutputKind::Dependencies;
  }

  Error generateCode(frontend::CudaSource &source) const {
    LLVMContext context;
    printOnlyErrors(context);
    Expected<std::unique_ptr<Module>> module = source.compileDevice(context);
    if (!module)
      return module.takeError();
    Expected<InitialValues> managedValues = managedInitialValues(**module);
    if (!managedValues)
      return managedValues.takeError();
    Expected<Strings> code =
        compileForTargets(settings, std::move(*module), builder ? &*builder : nullptr);
    if (!code)
      return code.takeError();
    if (what.kind == OutputKind::Cubin)
      return writeFile(what.output, code->front());

    std::string fatBinary =
        packFatBinary(settings, *code, /*isBitcode=*/!builder, settings.architectures.cuda);
    if (what.kind == OutputKind::FatBinary)
      return writeFile(what.output, fatBinary);
    if (Error error = writeFile(fatBinaryPath, fatBinary))
      return error;
    std::optional<std::string> moduleId =
        builder ? std::nullopt : std::optional(host::moduleId(fatBinary));
    return source.compileHost(context, {fatBinaryPath, moduleId, std::move(*managedValues)},
                              what.output);
  }
};

} // namespace

Job compileCuda(const Settings &settings, Workspace &workspace, frontend::SourceOptions options,
                const Compilation &compilation) {
  settings.setSource(options, compilation.source);
  auto steps =
      std::make_shared<CudaCompilation>(settings, workspace, std::move(options), compilation);
  return {compilation.source, steps->describe(), outputsOf(compilation),
          [steps] { return steps->run(); }};
}

Job compileWithHostCompiler(const Settings &settings, const Compilation &compilation, bool isC) {
  Strings command = settings.hostCompileCommand(isC);
  bool isRuleOnly = compilation.kind == OutputKind::Dependencies;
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
    append_range(command, Strings{compilation.kind == OutputKind::Preprocessed ? "-E" : "-c", "-o",
                                  compilation.output});
  std::string output = isRuleOnly || compilation.output == "-" ? "" : compilation.output;
  return {compilation.source, {command}, outputsOf(compilation), [command, output] {
            return runProgram(command, output);
          }};
}

} // namespace redscale::nvcc
