// LLVM's own pipeline, with the passes that the AMDGPU back end adds to it.
#include "compiler/backend/passes.h"
#include "compiler/support/analyses.h"
#include "compiler/support/pass_runner.h"

#include "llvm/Transforms/IPO/ArgumentPromotion.h"

using namespace llvm;

namespace redscale::backend {

Error optimize(const Program &program) {
  // The attributor is skipped here. inferKernelAttributes runs it after later passes have added
  // code.
  PassInstrumentationCallbacks callbacks;
  callbacks.registerShouldRunOptionalPassCallback(
      [](StringRef pass, const Any &) { return pass != "AMDGPUAttributorPass"; });
  PipelineTuningOptions tuning;
  tuning.SLPVectorization = true;
  PassBuilder builder(&program.machine, tuning, std::nullopt, &callbacks);
  // nvptx passes every struct through memory, and LLVM's own limit would leave a float3 there.
  builder.registerCGSCCOptimizerLateEPCallback([](CGSCCPassManager &passes, OptimizationLevel) {
    constexpr unsigned maxFields = 16;
    passes.addPass(ArgumentPromotionPass(maxFields));
  });
  Analyses analyses(builder);
  // Even a debug build is optimised a little: AMD's libraries rely on it to drop code for other
  // GPUs.
  builder
      .buildPerModuleDefaultPipeline(program.options.forDebugging ? OptimizationLevel::O1
                                                                  : OptimizationLevel::O3)
      .run(program.module, analyses.modules);
  return Error::success();
}

Error inferKernelAttributes(const Program &program) {
  runPasses(program.module, program.machine, "globaldce,amdgpu-attributor");
  return Error::success();
}

} // namespace redscale::backend
