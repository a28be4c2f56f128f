#include "compiler/frontend/cuda_source.h"
#include "compiler/frontend/compiler.h"
#include "compiler/frontend/object_parameters.h"
#include "compiler/frontend/precompiled_prelude.h"
#include "compiler/host/host_module.h"
#include "compiler/support/error.h"
#include "compiler/support/wrong_side.h"

#include "clang/Basic/Stack.h"
#include "clang/Basic/TargetOptions.h"
#include "clang/CodeGen/CodeGenAction.h"
#include "clang/Frontend/FrontendActions.h"
#include "clang/Frontend/MultiplexConsumer.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/Signals.h"
#include "llvm/Support/VirtualFileSystem.h"
#include "llvm/Transforms/Utils/ModuleUtils.h"

using namespace clang;
using llvm::Error;

namespace redscale::frontend {
namespace {

using Invocation = std::shared_ptr<CompilerInvocation>;

/// clang stops after 20 errors, so a file may take several parses to show all that it needs.
constexpr unsigned parseLimit = 8;

/// clang leaves its temporary output behind if the disk is full. nvcc stops at the first failure,
/// so this removes what an interrupt would.
Error failedAction() {
  llvm::sys::RunInterruptHandlers();
  return llvm::make_error<ReportedError>();
}

template <typename CodeGeneration> class DialectAction : public CodeGeneration {
public:
  DialectAction(llvm::LLVMContext &context, Compiler &compiler, const dialect::Options &options,
                dialect::Findings &findings)
      : CodeGeneration(&context), compiler(compiler), options(options), findings(findings) {}

private:
  Compiler &compiler;
  const dialect::Options &options;
  dialect::Findings &findings;

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &instance,
                                                 StringRef file) override {
    std::unique_ptr<ASTConsumer> generator = CodeGeneration::CreateASTConsumer(instance, file);
    if (!generator)
      return nullptr;
    auto dialect = dialect::createDialect(instance.getInvocation(), options, findings);
    compiler.diagnostics.setReviewer(dialect.get());
    std::vector<std::unique_ptr<ASTConsumer>> consumers;
    consumers.push_back(std::move(dialect));
    consumers.push_back(std::move(generator));
    return std::make_unique<MultiplexConsumer>(std::move(consumers));
  }

  void EndSourceFileAction() override {
    if (compiler.instance.hasASTConsumer() && compiler.instance.getLangOpts().CUDAIsDevice)
      passObjectsByAddress(*this->getCodeGenerator());
    CodeGeneration::EndSourceFileAction();
  }
};

class HeaderCollector : public DependencyCollector {
public:
  explicit HeaderCollector(bool listSystemHeaders) : listSystemHeaders(listSystemHeaders) {}

  bool needSystemDependencies() override { return listSystemHeaders; }
  // The prelude brings its own list.
  void attachToASTReader(ASTReader &) override {}
  using DependencyCollector::addDependency;

private:
  bool listSystemHeaders;
};

class ClangSource final : public CudaSource {
public:
  ClangSource(SourceOptions sourceOptions, const TargetOptions &hostTarget)
      : options(std::move(sourceOptions)), dialectOptions{options.rejectCrossSpaceCalls},
        processor(hostTarget.CPU + llvm::join(hostTarget.FeaturesAsWritten, "")),
        headers(std::make_shared<HeaderCollector>(options.listSystemHeaders)) {
    headers->addDependency(options.host.source);
    // Host code that the device side parses may use what -march allows.
    std::vector<std::string> &device = options.device.language;
    device.insert(device.end(), {"-Xclang", "-aux-target-cpu", "-Xclang", hostTarget.CPU});
    for (const std::string &feature : hostTarget.FeaturesAsWritten)
      device.insert(device.end(), {"-Xclang", "-aux-target-feature", "-Xclang", feature});
  }

  Expected<std::unique_ptr<llvm::Module>> compileDevice(llvm::LLVMContext &context) override {
    auto configure = [](CompilerInvocation &invocation) {
      CodeGenOptions &generation = invocation.getCodeGenOpts();
      if (generation.getDebugInfo() == llvm::codegenoptions::NoDebugInfo)
        generation.setDebugInfo(llvm::codegenoptions::LocTrackingOnly);
    };
    auto module = compile<EmitLLVMOnlyAction>(options.device, context, configure);
    if (module)
      tidyUp(**module);
    return module;
  }

  Error compileHost(llvm::LLVMContext &context, const DeviceCode &deviceCode,
                    StringRef objectPath) override {
    auto adjust = [&](llvm::Module &module) {
      tidyUp(module);
      host::guardDeviceBuiltins(module);
      host::adjustRegistration(module, deviceCode.moduleId);
      return host::lowerManagedVariables(module, deviceCode.managedValues);
    };
    auto configure = [&](CompilerInvocation &invocation) {
      invocation.getFrontendOpts().OutputFile = objectPath;
      invocation.getCodeGenOpts().CudaGpuBinaryFileName = deviceCode.fatBinaryPath;
      invocation.getCodeGenOpts().PassBuilderCallbacks.push_back(host::runBeforeOptimizing(adjust));
    };
    return compile<EmitObjAction>(options.host, context, configure).takeError();
  }

  Error preprocess(StringRef outputPath) override {
    PrintPreprocessedAction action;
    return runPreprocessor(options.device, action, outputPath);
  }

  Error scan() override {
    PreprocessOnlyAction device, host;
    if (Error error = runPreprocessor(options.device, device, ""))
      return error;
    return runPreprocessor(options.host, host, "");
  }

  std::vector<std::string> dependencies() const override {
    std::vector<std::string> files = headers->getDependencies();
    // clang takes whatever -include names for the user's.
    if (!options.listSystemHeaders)
      llvm::erase(files, options.host.prelude);
    return files;
  }

private:
  SourceOptions options;
  dialect::Options dialectOptions;
  std::string processor;
  std::shared_ptr<HeaderCollector> headers;
  dialect::Findings findings;
  llvm::StringSet<> printed;

  void tidyUp(llvm::Module &module) const {
    defineWrongSideFunctions(module, findings.wrongSideFunctions);
    // It makes clang's own device linker pull in archive members. Ours takes them all.
    if (llvm::GlobalVariable *list = module.getNamedGlobal("__clang_gpu_used_external")) {
      llvm::removeFromUsedLists(module, [&](llvm::Constant *used) { return used == list; });
      list->removeDeadConstantUsers();
      list->eraseFromParent();
    }
  }

  Error runPreprocessor(const ClangCommand &command, FrontendAction &action, StringRef outputPath) {
    Expected<Invocation> invocation = createInvocation(command.arguments());
    if (!invocation)
      return invocation.takeError();
    (*invocation)->getFrontendOpts().OutputFile = outputPath;
    (*invocation)->getPreprocessorOutputOpts().ShowCPP = !llvm::is_contained(command.others, "-dM");
    Compiler compiler(*invocation, llvm::vfs::getRealFileSystem());
    compiler.instance.addDependencyCollector(headers);
    bool succeeded = compiler.instance.ExecuteAction(action);
    compiler.diagnostics.flush(printed);
    return succeeded ? Error::success() : failedAction();
  }

  /// Parses again as long as the errors of one parse make the next more lenient.
  template <typename CodeGeneration>
  Expected<std::unique_ptr<llvm::Module>>
  compile(ClangCommand command, llvm::LLVMContext &context,
          llvm::function_ref<void(CompilerInvocation &)> configure) {
    std::vector<PrecompiledHeader> precompiled;
    if (options.usePrecompiledPrelude)
      precompiled = precompilePrelude(command, processor);
    if (options.listSystemHeaders)
      for (const PrecompiledHeader &part : precompiled)
        for (StringRef header : part.headers())
          headers->addDependency(header);

    for (unsigned attempt = 1;; ++attempt) {
      Expected<Invocation> invocation = createInvocation(command.arguments());
      if (!invocation)
        return invocation.takeError();
      configure(**invocation);
      Compiler compiler(*invocation, PrecompiledHeader::attach(precompiled, **invocation));
      compiler.instance.addDependencyCollector(headers);

      dialect::Leniency before = findings.leniency;
      findings.wrongSideFunctions.clear();
      DialectAction<CodeGeneration> action(context, compiler, dialectOptions, findings);
      bool succeeded = compiler.instance.ExecuteAction(action);
      if (!succeeded && findings.leniency != before && attempt < parseLimit)
        continue;
      compiler.diagnostics.flush(printed);
      if (!succeeded)
        return failedAction();
      return action.takeModule();
    }
  }
};

} // namespace

Expected<std::unique_ptr<CudaSource>> CudaSource::open(SourceOptions options) {
  noteBottomOfStack();
  Expected<Invocation> host = createInvocation(options.host.arguments());
  if (!host)
    return host.takeError();
  return std::make_unique<ClangSource>(std::move(options), (*host)->getTargetOpts());
}

} // namespace redscale::frontend
