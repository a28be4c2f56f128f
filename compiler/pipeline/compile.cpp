// The steps that compile one CUDA source.
#include "compiler/frontend/cuda_source.h"
#include "compiler/host/host_module.h"
#include "compiler/pipeline/clang_commands.h"
#include "compiler/pipeline/device_code.h"
#include "compiler/pipeline/memory_files.h"

#include "llvm/IR/Module.h"

using namespace llvm;

namespace redscale::pipeline {

static Expected<std::unique_ptr<frontend::CudaSource>> open(const Session &session,
                                                            const Source &source) {
  const Options &options = session.options;
  auto files = fileSystemFor(source);
  if (!files)
    return files.takeError();
  // A precompiled header is made from the files on disk.
  bool usesCache = options.usesSystemHeaders && !mayHideDiskFiles(source);
  auto [device, host] = clangCommands(options, source);
  return frontend::CudaSource::open({.device = std::move(device),
                                     .host = std::move(host),
                                     .files = std::move(*files),
                                     .cacheDirectory = usesCache ? options.cacheDirectory : "",
                                     .rejectCrossSpaceCalls = options.rejectCrossSpaceCalls,
                                     .listSystemHeaders = options.listsSystemHeaders},
                                    session.log);
}

static Expected<std::string> generateCode(const Session &session, frontend::CudaSource &source,
                                          Product product) {
  const Options &options = session.options;
  Expected<std::unique_ptr<Module>> module = source.compileDevice(session.context);
  if (!module)
    return module.takeError();
  Expected<InitialValues> managedValues = managedInitialValues(**module);
  if (!managedValues)
    return managedValues.takeError();

  bool isBitcode =
      product == Product::Bitcode || (options.isRelocatable && product != Product::CodeObject);
  CodeKind kind = isBitcode ? CodeKind::Bitcode : CodeKind::CodeObject;
  Expected<Strings> code = compileForTargets(session, std::move(*module), kind);
  if (!code)
    return code.takeError();
  if (product == Product::Bitcode || product == Product::CodeObject)
    return std::move(code->front());

  std::string fatBinary = packFatBinary(options, *code, kind, options.cudaArch);
  if (product == Product::FatBinary)
    return fatBinary;
  if (options.onIntermediate)
    options.onIntermediate(Intermediate::FatBinary, nullptr, fatBinary);
  std::optional<std::string> moduleId =
      isBitcode ? std::optional(host::moduleId(fatBinary)) : std::nullopt;
  return source.compileHost(session.context, {fatBinary, moduleId, std::move(*managedValues)});
}

static Error make(const Session &session, frontend::CudaSource &source, Product product,
                  std::string &output) {
  if (product == Product::Dependencies)
    return source.scan();
  if (product == Product::Preprocessed)
    return source.preprocess(output);
  return generateCode(session, source, product).moveInto(output);
}

Result compile(const Options &options, const Source &source, Product product) {
  Result result = runSession(options, product, [&](const Session &session, Result &made) {
    auto opened = open(session, source);
    if (!opened)
      return opened.takeError();
    Error error = make(session, **opened, product, made.output);
    made.dependencies = (*opened)->dependencies();
    return error;
  });
  if (hasMemoryFiles(source))
    restoreNames(result);
  return result;
}

} // namespace redscale::pipeline
