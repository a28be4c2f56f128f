// The order of the passes over a whole program.
#include "compiler/backend/list_atomic_accesses.h"
#include "compiler/backend/passes.h"
#include "compiler/convergence/convergence.h"
#include "compiler/support/object_emission.h"
#include "compiler/workarounds/promotion_gate.h"
#include "compiler/workarounds/workarounds.h"

#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/Module.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

namespace redscale::backend {

using namespace convergence;
using namespace workarounds;

// Without -G or -lineinfo, source locations were only kept for reportErrors.
static Error dropUnwantedLocations(const Program &program) {
  if (program.module.debug_compile_units().empty())
    StripDebugInfo(program.module);
  return Error::success();
}

template <void (*pass)(Module &)> static Error run(const Program &program) {
  pass(program.module);
  return Error::success();
}

template <void (*pass)(Module &, TargetMachine &)> static Error run(const Program &program) {
  pass(program.module, program.machine);
  return Error::success();
}

template <void (*pass)(Module &, const Target &)> static Error run(const Program &program) {
  pass(program.module, program.target);
  return Error::success();
}

constexpr Error (*programPasses[])(const Program &) = {
    returnPadding,                  //
    internalize,                    // before linking, so that dead code pulls in no library
    keepOldKernelsInLockstep,       //
    run<declareCollectiveBuiltins>, //
    resetNamedBarriers,             //
    appendLaunchInfo,               //
    defineIsConstant,               //
    linkDeviceLibraries,            //
    denyUnusedHeap,                 //
    specializeSampler,              //
    allocateSharedVariables,        //
    lowerThreadExit,                //
    run<anchorLoops>,               //
    optimize,                       //
    expandDivisions,                // once constant divisors are folded
    run<scheduleThreads>,           //
    run<lowerCollectives>,          // no later pass changes control flow
    inferKernelAttributes,          //
    reserveSharedMemory,            //
    selectLaneMoves,                // once loops are unrolled
    expandSaturatingCasts,          // once no pass needs the range of their results
    simplifyExponentials,           //
    refineAtomics,                  // once address spaces are inferred
    run<padTraps>,                  //
    run<lowerDynamicStack>,         //
    defineDeviceState,              //
    reportErrors,                   // once dead code is gone
    dropUnwantedLocations,          //
};

Error optimizeProgram(Module &module, const Target &target, const Options &options,
                      DiagnosticLog &log) {
  std::unique_ptr<TargetMachine> machine = createGpuMachine(target);
  for (auto *pass : programPasses)
    if (Error error = pass({module, target, *machine, options, log}))
      return error;
  return Error::success();
}

Expected<std::string> emitProgram(Module &module, const Target &target) {
  PromotionGate gate(module);
  return emitObject(module, *createGpuMachine(target), createAtomicAccessLister(),
                    [](TargetPassConfig &config) {
                      addIrreducibleCycleWorkaround(config);
                      addStructurizerWorkaround(config);
                      addLoopBooleanWorkaround(config);
                      addConditionCodeWorkaround(config);
                      addDebugSubregisterWorkaround(config);
                    });
}

} // namespace redscale::backend
