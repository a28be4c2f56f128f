#include "compiler/host/host_module.h"

#include "llvm/IR/Module.h"
#include "llvm/Passes/PassBuilder.h"

using namespace llvm;

namespace redscale::host {
namespace {

struct ChangeModulePass : PassInfoMixin<ChangeModulePass> {
  std::function<Error(Module &)> change;

  PreservedAnalyses run(Module &module, ModuleAnalysisManager &) const {
    if (Error error = change(module))
      module.getContext().emitError(toString(std::move(error)));
    return PreservedAnalyses::none();
  }

  static bool isRequired() { return true; }
};

} // namespace

std::function<void(PassBuilder &)> runBeforeOptimizing(std::function<Error(Module &)> change) {
  return [pass = ChangeModulePass{{}, std::move(change)}](PassBuilder &builder) {
    builder.registerPipelineStartEPCallback([pass](ModulePassManager &passes, OptimizationLevel) {
      passes.addPass(ChangeModulePass(pass));
    });
  };
}

} // namespace redscale::host
