// The order of the passes over a whole program.
#include "compiler/convergence/convergence.h"
#include "compiler/retarget/guards.h"
#include "compiler/retarget/list_atomic_accesses.h"
#include "compiler/retarget/passes.h"
#include "compiler/retarget/promotion_gate.h"
#include "compiler/support/object_emission.h"

#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/Module.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

namespace redscale {

using namespace convergence;
using namespace passes;

// Without -G or -lineinfo, source locations were only kept for reportRefusals.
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

constexpr Error (*programPasses[])(const Program &) = {
    internalize,              // first, so that dead code pulls in no library
    keepEarlierKernelsInStep, //
    run<holdMeetingBuiltins>, //
    resetNamedBarriers,       //
    appendLaunchInfo,         //
    defineIsConstant,         //
    linkDeviceLibraries,      //
    denyUnusedHeap,           //
    specializeSampler,        //
    allocateSharedVariables,  //
    lowerThreadExit,          //
    run<anchorLoops>,         //
    optimize,                 //
    expandDivisions,          // of those whose divisor is still unknown
    run<scheduleThreads>,     //
    run<lowerMeetings>,       // no later pass changes control flow
    inferKernelAttributes,    //
    reserveSharedMemory,      //
    selectLaneMoves,          // once loops are unrolled
    expandSaturatingCasts,    // once nothing reasons about their range
    simplifyExponentials,     //
    refineAtomics,            // once addresses are traced
    padTraps,                 //
    lowerDynamicStack,        //
    defineDeviceState,        //
    reportRefusals,           // on what the optimiser left
    dropUnwantedLocations,    //
};

Error optimizeProgram(Module &module, const Target &target, const BackEndOptions &options) {
  std::unique_ptr<TargetMachine> machine = createMachine(target);
  for (auto *pass : programPasses)
    if (Error error = pass({module, target, *machine, options}))
      return error;
  return Error::success();
}

Expected<std::string> emitProgram(Module &module, const Target &target) {
  PromotionGate gate(module);
  return emitObject(module, *createMachine(target), createAtomicAccessLister(),
                    [](TargetPassConfig &config) {
                      guardIrreducibleCycles(config);
                      guardStructurizer(config);
                      guardConditionCode(config);
                    });
}

} // namespace redscale
