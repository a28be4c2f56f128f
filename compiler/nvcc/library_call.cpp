#include "compiler/nvcc/library_call.h"
#include "compiler/support/error.h"

using namespace llvm;

namespace redscale::nvcc {

using pipeline::Intermediate;

std::string LibraryCall::reserve(Intermediate kind, const Target *target, const Twine &suffix) {
  return paths[{kind, target}] = workspace.reserve(stem, suffix);
}

std::vector<Strings> LibraryCall::planCodeObjects() {
  std::vector<Strings> steps;
  for (const Target *target : options.targets) {
    std::string name(target->name);
    std::string object = reserve(Intermediate::DeviceObject, target, "." + name + ".o");
    std::string codeObject = reserve(Intermediate::CodeObject, target, "." + name + ".cubin");
    if (workspace.isKept())
      reserve(Intermediate::OptimizedIr, target, "." + name + ".ll");
    steps.push_back({"codegen", "-mcpu=" + name, "-o", object});
    steps.push_back(pipeline::linkerCommand(object, codeObject));
  }
  return steps;
}

std::string LibraryCall::planFatBinary() {
  return reserve(Intermediate::FatBinary, nullptr, ".fatbin");
}

Expected<pipeline::Result>
LibraryCall::run(std::optional<StringRef> output,
                 function_ref<pipeline::Result(const pipeline::Options &)> call) const {
  Error writeError = Error::success();
  pipeline::Options used = options;
  if (workspace.isKept())
    used.onIntermediate = [&](Intermediate kind, const Target *target, StringRef bytes) {
      if (!writeError)
        writeError = writeFile(paths.at({kind, target}), bytes);
    };
  pipeline::Result result = call(used);
  // As with other compilers, -E prints the text that it has even after an error.
  if (!writeError && output && (result.succeeded || output == "-"))
    writeError = writeFile(*output, result.output);
  for (const Diagnostic &diagnostic : result.diagnostics)
    errs() << diagnostic.text;
  if (writeError)
    return writeError;
  if (!result.succeeded)
    return make_error<ReportedError>();
  return result;
}

} // namespace redscale::nvcc
