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
#include "clang/Frontend/Utils.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/ModuleUtils.h"

using namespace clang;
using llvm::Error;

namespace redscale::frontend {
namespace {

using Invocation = std::shared_ptr<CompilerInvocation>;
using Files = IntrusiveRefCntPtr<llvm::vfs::FileSystem>;

/// clang stops after 20 errors, so a file may take several parses to show which relaxations it
/// needs.
constexpr unsigned parseLimit = 8;

constexpr llvm::StringLiteral fatBinaryPath = "/<redscale>/device.fatbin";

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

class PrintToStringAction : public PreprocessorFrontendAction {
public:
  explicit PrintToStringAction(std::string &text) : stream(text) {}

private:
  llvm::raw_string_ostream stream;

  void ExecuteAction() override {
    CompilerInstance &instance = getCompilerInstance();
    DoPrintPreprocessedInput(instance.getPreprocessor(), &stream,
                             instance.getPreprocessorOutputOpts());
  }
};

/// What clang's driver has taken from the machine: the processor that -march=native means, and the
/// include directories of the C++ library and of CPATH. A precompiled header depends on these.
std::string describeEnvironment(const CompilerInvocation &invocation) {
  const TargetOptions &target = invocation.getTargetOpts();
  std::string description = target.CPU + llvm::join(target.FeaturesAsWritten, "");
  for (const HeaderSearchOptions::Entry &entry : invocation.getHeaderSearchOpts().UserEntries)
    description += '\n' + std::to_string(entry.Group) + entry.Path;
  return description;
}

class HeaderCollector : public DependencyCollector {
public:
  explicit HeaderCollector(bool listSystemHeaders) : listSystemHeaders(listSystemHeaders) {}

  bool needSystemDependencies() override { return listSystemHeaders; }
  // A PrecompiledHeader has its own list of headers.
  void attachToASTReader(ASTReader &) override {}
  using DependencyCollector::addDependency;

private:
  bool listSystemHeaders;
};

class ClangSource final : public CudaSource {
public:
  ClangSource(SourceOptions sourceOptions, const CompilerInvocation &hostDefaults,
              DiagnosticLog &log)
      : options(std::move(sourceOptions)), log(log), dialectOptions{options.rejectCrossSpaceCalls},
        environment(describeEnvironment(hostDefaults)),
        headers(std::make_shared<HeaderCollector>(options.listSystemHeaders)) {
    const TargetOptions &hostTarget = hostDefaults.getTargetOpts();
    headers->addDependency(options.host.source);
    // Host code that the device side parses may use what -march allows.
    std::vector<std::string> &device = options.device.language;
    device.insert(device.end(), {"-Xclang", "-aux-target-cpu", "-Xclang", hostTarget.CPU});
    for (const std::string &feature : hostTarget.FeaturesAsWritten)
      device.insert(device.end(), {"-Xclang", "-aux-target-feature", "-Xclang", feature});
  }

  Expected<std::unique_ptr<llvm::Module>> compileDevice(llvm::LLVMContext &context) override {
    auto configure = [](CompilerInstance &instance) {
      CodeGenOptions &generation = instance.getCodeGenOpts();
      if (generation.getDebugInfo() == llvm::codegenoptions::NoDebugInfo)
        generation.setDebugInfo(llvm::codegenoptions::LocTrackingOnly);
    };
    auto module = compile<EmitLLVMOnlyAction>(options.device, options.files, context, configure);
    if (module)
      finishModule(**module);
    return module;
  }

  Expected<std::string> compileHost(llvm::LLVMContext &context,
                                    const DeviceCode &deviceCode) override {
    auto adjust = [&](llvm::Module &module) {
      finishModule(module);
      host::guardDeviceBuiltins(module);
      host::adjustRegistration(module, deviceCode.moduleId);
      return host::lowerManagedVariables(module, deviceCode.managedValues);
    };
    SmallString<0> object;
    auto configure = [&](CompilerInstance &instance) {
      object.clear();
      instance.setOutputStream(std::make_unique<llvm::raw_svector_ostream>(object));
      instance.getCodeGenOpts().CudaGpuBinaryFileName = fatBinaryPath;
      instance.getCodeGenOpts().PassBuilderCallbacks.push_back(host::runBeforeOptimizing(adjust));
    };
    Files files = withFile(options.files, fatBinaryPath, deviceCode.fatBinary);
    if (Error error = compile<EmitObjAction>(options.host, files, context, configure).takeError())
      return error;
    return std::string(object);
  }

  Error preprocess(std::string &text) override {
    PrintToStringAction action(text);
    return runPreprocessor(options.device, action);
  }

  Error scan() override {
    PreprocessOnlyAction device, host;
    if (Error error = runPreprocessor(options.device, device))
      return error;
    return runPreprocessor(options.host, host);
  }

  std::vector<std::string> dependencies() const override {
    std::vector<std::string> files = headers->getDependencies();
    // clang counts the prelude as a user header, because it comes from -include.
    if (!options.listSystemHeaders)
      llvm::erase(files, options.host.prelude);
    return files;
  }

private:
  SourceOptions options;
  DiagnosticLog &log;
  dialect::Options dialectOptions;
  std::string environment;
  std::shared_ptr<HeaderCollector> headers;
  dialect::Findings findings;
  llvm::StringSet<> reported;

  void finishModule(llvm::Module &module) const {
    defineWrongSideFunctions(module, findings.wrongSideFunctions);
    // This list makes clang's own device linker extract archive members. Ours takes them all.
    if (llvm::GlobalVariable *list = module.getNamedGlobal("__clang_gpu_used_external")) {
      llvm::removeFromUsedLists(module, [&](llvm::Constant *used) { return used == list; });
      list->removeDeadConstantUsers();
      list->eraseFromParent();
    }
  }

  Error runPreprocessor(const ClangCommand &command, FrontendAction &action) {
    Expected<Invocation> invocation = createInvocation(command, log);
    if (!invocation)
      return invocation.takeError();
    (*invocation)->getPreprocessorOutputOpts().ShowCPP = !llvm::is_contained(command.others, "-dM");
    Compiler compiler(*invocation, options.files);
    compiler.instance.addDependencyCollector(headers);
    bool succeeded = compiler.instance.ExecuteAction(action);
    compiler.diagnostics.flush(log, reported);
    return succeeded ? Error::success() : llvm::make_error<ReportedError>();
  }

  /// Parses again as long as the errors of a parse turn on more relaxations.
  template <typename CodeGeneration>
  Expected<std::unique_ptr<llvm::Module>>
  compile(ClangCommand command, const Files &files, llvm::LLVMContext &context,
          llvm::function_ref<void(CompilerInstance &)> configure) {
    std::vector<PrecompiledHeader> precompiled;
    if (!options.cacheDirectory.empty())
      if (std::optional<Cache> cache = Cache::open(options.cacheDirectory))
        precompiled = precompilePrelude(command, *cache, *files, environment);
    if (options.listSystemHeaders)
      for (const PrecompiledHeader &part : precompiled)
        for (StringRef header : part.headers())
          headers->addDependency(header);

    for (unsigned attempt = 1;; ++attempt) {
      Expected<Invocation> invocation = createInvocation(command, log);
      if (!invocation)
        return invocation.takeError();
      Compiler compiler(*invocation, PrecompiledHeader::attach(precompiled, **invocation, files));
      configure(compiler.instance);
      compiler.instance.addDependencyCollector(headers);

      dialect::Relaxations before = findings.relaxations;
      findings.wrongSideFunctions.clear();
      DialectAction<CodeGeneration> action(context, compiler, dialectOptions, findings);
      bool succeeded = compiler.instance.ExecuteAction(action);
      if (!succeeded && findings.relaxations != before && attempt < parseLimit)
        continue;
      compiler.diagnostics.flush(log, reported);
      if (!succeeded)
        return llvm::make_error<ReportedError>();
      return action.takeModule();
    }
  }
};

} // namespace

Expected<std::unique_ptr<CudaSource>> CudaSource::open(SourceOptions options, DiagnosticLog &log) {
  noteBottomOfStack();
  // Without the user's directories, the driver's result shows only what it takes from the machine.
  ClangCommand probe = options.host;
  probe.includeDirectories.clear();
  Expected<Invocation> hostDefaults = createInvocation(probe, log);
  if (!hostDefaults)
    return hostDefaults.takeError();
  return std::make_unique<ClangSource>(std::move(options), **hostDefaults, log);
}

} // namespace redscale::frontend
