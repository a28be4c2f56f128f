// Decides what each input becomes and what the outputs are called.
#include "compiler/nvcc/jobs.h"
#include "compiler/support/error.h"

#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace redscale::nvcc {
namespace {

enum class Language { Cuda, Cxx, C, Linkable, FatBinary };

struct Input {
  std::string path;
  Language language;

  bool isSource() const {
    return language != Language::Linkable && language != Language::FatBinary;
  }
};

Expected<Language> classify(StringRef path, StringRef forced) {
  StringRef extension = sys::path::extension(path);
  if (is_contained({".o", ".obj", ".lo", ".a", ".lib", ".so"}, extension) ||
      sys::path::filename(path).contains(".so."))
    return Language::Linkable;
  if (is_contained({".ptx", ".cubin", ".ltoir"}, extension))
    return fail("'" + path + "' cannot be an input; compile its CUDA source instead");
  std::optional<Language> language =
      StringSwitch<std::optional<Language>>(forced.empty() ? extension.substr(1) : forced)
          .Case("cu", Language::Cuda)
          .Cases({"c++", "cc", "cpp", "cxx", "C", "ii"}, Language::Cxx)
          .Cases({"c", "i"}, Language::C)
          .Case("fatbin", Language::FatBinary)
          .Default(std::nullopt);
  if (!language)
    return fail("cannot tell the language of '" + path +
                "' from its name; give -x cu, -x c++ or -x c");
  return *language;
}

class Planner {
public:
  Planner(const Settings &settings, Workspace &workspace)
      : settings(settings), commandLine(settings.commandLine), workspace(workspace) {}

  Expected<std::vector<Job>> plan() {
    if (Error error = readInputs())
      return error;
    if (commandLine.has(OPT_cubin) && commandLine.has(OPT_fatbin))
      return fail("-cubin and -fatbin ask for different outputs; give one of them");
    if (commandLine.has(OPT_cubin) && settings.options.targets.size() > 1)
      return fail("-cubin makes code for one target; use -fatbin for several");
    std::optional<Product> product = finalProductOfSources();
    if (Error error = product ? planSeparateOutputs(*product) : planLink())
      return error;
    if (Error error = checkInputsAreNotOverwritten())
      return error;
    return std::move(jobs);
  }

private:
  const Settings &settings;
  const CommandLine &commandLine;
  Workspace &workspace;
  std::vector<Input> inputs;
  std::optional<pipeline::Options> cudaOptions;
  std::vector<Job> jobs;

  Error readInputs() {
    for (const opt::Arg *argument : commandLine.each(OPT_INPUT)) {
      StringRef path = argument->getValue();
      Expected<Language> language = classify(path, commandLine.value(OPT_language));
      if (!language)
        return language.takeError();
      if (std::error_code problem = sys::fs::access(path, sys::fs::AccessMode::Exist);
          problem && path != "-" && !commandLine.has(OPT_dryrun, OPT_clean))
        return fail("cannot read '" + path + "': " + problem.message());
      if (path == "-" && *language == Language::Cuda && !commandLine.has(OPT_preprocess))
        return fail("CUDA source cannot come from standard input, since it is read twice");
      inputs.push_back({path.str(), *language});
    }
    if (inputs.empty() && !commandLine.has(OPT_library))
      return fail("no input files; see --help");
    return Error::success();
  }

  Error checkInputsAreNotOverwritten() const {
    Strings outputs = workspace.files();
    for (const Job &job : jobs)
      append_range(outputs, job.outputs);
    for (const std::string &output : outputs)
      if (sys::fs::is_regular_file(output) && any_of(inputs, [&](const Input &input) {
            return sys::fs::equivalent(output, input.path);
          }))
        return fail("the output '" + output + "' would overwrite an input");
    return Error::success();
  }

  Product codeProduct() const {
    return commandLine.has(OPT_cubin)    ? Product::CodeObject
           : commandLine.has(OPT_fatbin) ? Product::FatBinary
                                         : Product::HostObject;
  }

  static StringRef extensionOf(Product product) {
    return product == Product::CodeObject  ? ".cubin"
           : product == Product::FatBinary ? ".fatbin"
                                           : ".o";
  }

  /// Nothing if the sources go on to a link or an archive.
  std::optional<Product> finalProductOfSources() const {
    if (commandLine.has(OPT_dependencies, OPT_user_dependencies))
      return Product::Dependencies;
    if (commandLine.has(OPT_preprocess))
      return Product::Preprocessed;
    if (!commandLine.has(OPT_device_link, OPT_lib) &&
        commandLine.has(OPT_cubin, OPT_fatbin, OPT_compile, OPT_device_c, OPT_device_w))
      return codeProduct();
    return std::nullopt;
  }

  std::string inOutputDirectory(const Twine &name) const {
    SmallString<128> path = commandLine.value(OPT_output_directory);
    sys::path::append(path, name);
    return std::string(path);
  }

  std::string outputOr(const Twine &name) const {
    return commandLine.has(OPT_output) ? commandLine.value(OPT_output).str()
                                       : inOutputDirectory(name);
  }

  /// `object` is the file that the source is, or would be, compiled to.
  std::optional<DependencyRule> ruleFor(Product product, const std::string &object) const {
    bool isRuleOnly = product == Product::Dependencies;
    if (!isRuleOnly && !commandLine.has(OPT_dependencies_too, OPT_user_dependencies_too))
      return std::nullopt;
    SmallString<128> beside(object);
    sys::path::replace_extension(beside, "d");
    return DependencyRule{commandLine
                              .value(OPT_dependency_output,
                                     isRuleOnly ? commandLine.value(OPT_output, "-") : beside.str())
                              .str(),
                          commandLine.value(OPT_dependency_target, object).str(),
                          commandLine.has(OPT_phony_targets),
                          !commandLine.has(OPT_user_dependencies, OPT_user_dependencies_too)};
  }

  Error addCompilation(const Input &input, const Compilation &compilation) {
    if (input.language != Language::Cuda) {
      if (compilation.product == Product::CodeObject || compilation.product == Product::FatBinary)
        return fail("'" + input.path + "' has no device code; give -x cu if it is CUDA source");
      jobs.push_back(compileWithHostCompiler(settings, compilation, input.language == Language::C));
      return Error::success();
    }
    if (!cudaOptions)
      if (Error error = settings.cudaOptions().moveInto(cudaOptions))
        return error;
    jobs.push_back(compileCuda(settings, workspace, *cudaOptions, compilation));
    return Error::success();
  }

  Error planSeparateOutputs(Product product) {
    auto sources = make_filter_range(inputs, [](const Input &input) { return input.isSource(); });
    if (sources.empty())
      return fail("no source files to compile");
    if (!hasSingleElement(sources) && commandLine.has(OPT_output, OPT_dependency_output))
      return fail("-o and -MF name one file, but there are several sources to compile");
    for (const Input &input : sources) {
      std::string name = (sys::path::stem(input.path) + extensionOf(product)).str();
      bool isText = product == Product::Preprocessed || product == Product::Dependencies;
      std::string output = isText ? commandLine.value(OPT_output, "-").str() : outputOr(name);
      if (Error error =
              addCompilation(input, {input.path, product, output,
                                     ruleFor(product, isText ? inOutputDirectory(name) : output)}))
        return error;
    }
    return Error::success();
  }

  Expected<Strings> compileToObjects() {
    Strings objects;
    for (const Input &input : inputs) {
      if (input.language == Language::FatBinary &&
          !(commandLine.has(OPT_device_link) && codeProduct() != Product::HostObject))
        return fail("'" + input.path + "' can only be an input of -dlink with -fatbin or -cubin");
      objects.push_back(input.isSource() ? workspace.reserve(input.path, ".o") : input.path);
      if (!input.isSource())
        continue;
      auto rule = ruleFor(Product::HostObject, outputOr(sys::path::stem(input.path) + ".o"));
      if (Error error =
              addCompilation(input, {input.path, Product::HostObject, objects.back(), rule}))
        return error;
    }
    return objects;
  }

  Error planLink() {
    Expected<Strings> objects = compileToObjects();
    if (!objects)
      return objects.takeError();
    if (commandLine.has(OPT_lib)) {
      jobs.push_back(archive(settings, *objects, outputOr("a.a")));
      return Error::success();
    }
    if (commandLine.has(OPT_device_link)) {
      jobs.push_back(linkDevice(settings, workspace, *objects, codeProduct(),
                                outputOr("a_dlink" + extensionOf(codeProduct()))));
      return Error::success();
    }

    std::string program = outputOr("a.out");
    if (!commandLine.has(OPT_no_device_link)) {
      std::string deviceObject = workspace.reserve(program, "_dlink.o");
      jobs.push_back(linkDevice(settings, workspace, *objects, Product::HostObject, deviceObject));
      objects->insert(objects->begin(), deviceObject);
    }
    jobs.push_back(linkHost(settings, *objects, program));
    if (commandLine.has(OPT_run))
      jobs.push_back(runResult(settings, program));
    return Error::success();
  }
};

} // namespace

Expected<std::vector<Job>> planJobs(const Settings &settings, Workspace &workspace) {
  return Planner(settings, workspace).plan();
}

} // namespace redscale::nvcc
