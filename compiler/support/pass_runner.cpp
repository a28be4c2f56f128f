#include "compiler/support/pass_runner.h"
#include "compiler/support/analyses.h"

using namespace llvm;

namespace redscale {

void runPasses(Module &module, TargetMachine &machine, StringRef pipeline) {
  PassBuilder builder(&machine);
  Analyses analyses(builder);
  ModulePassManager passes;
  cantFail(builder.parsePassPipeline(passes, pipeline));
  passes.run(module, analyses.modules);
}

void runPasses(ArrayRef<Function *> functions, TargetMachine &machine, StringRef pipeline) {
  if (functions.empty())
    return;
  PassBuilder builder(&machine);
  Analyses analyses(builder);
  FunctionPassManager passes;
  cantFail(builder.parsePassPipeline(passes, pipeline));
  for (Function *function : functions)
    passes.run(*function, analyses.functions);
}

} // namespace redscale
