// LLVM's own pipeline, with the passes that the AMDGPU back end adds to it.
#include "compiler/retarget/passes.h"

#include "llvm/Passes/PassBuilder.h"
#include "llvm/Transforms/IPO/ArgumentPromotion.h"

using namespace llvm;

namespace redscale::passes {

Error optimize(const Program &program) {
  LoopAnalysisManager loops;
  FunctionAnalysisManager functions;
  CGSCCAnalysisManager components;
  ModuleAnalysisManager modules;
  PipelineTuningOptions tuning;
  tuning.SLPVectorization = true;
  PassBuilder builder(&program.machine, tuning);
  // nvptx passes every struct through memory, and LLVM's own limit would leave a float3 there.
  builder.registerCGSCCOptimizerLateEPCallback([](CGSCCPassManager &passes, OptimizationLevel) {
    constexpr unsigned maxFields = 16;
    passes.addPass(ArgumentPromotionPass(maxFields));
  });
  builder.registerModuleAnalyses(modules);
  builder.registerCGSCCAnalyses(components);
  builder.registerFunctionAnalyses(functions);
  builder.registerLoopAnalyses(loops);
  builder.crossRegisterProxies(loops, functions, components, modules);
  // Even a debug build is optimised a little: AMD's libraries rely on it to drop code for other
  // GPUs.
  builder
      .buildPerModuleDefaultPipeline(program.options.forDebugging ? OptimizationLevel::O1
                                                                  : OptimizationLevel::O3)
      .run(program.module, modules);
  return Error::success();
}

} // namespace redscale::passes
