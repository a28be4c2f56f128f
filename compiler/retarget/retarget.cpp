// The order of the passes over one translation unit.
#include "compiler/defined_values/defined_values.h"
#include "compiler/ptx/inline_ptx.h"
#include "compiler/retarget/passes.h"
#include "compiler/support/atomics.h"
#include "compiler/support/error.h"
#include "compiler/support/object_emission.h"

#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

namespace redscale {

using namespace passes;

static Error defineValues(const Unit &unit) {
  defined_values::defineShifts(unit.module);
  defined_values::defineDivisions(unit.module);
  defined_values::saturateCasts(unit.module);
  defined_values::defineAccesses(unit.module);
  return Error::success();
}

static Error lowerInlinePtx(const Unit &unit) {
  ptx::inlineCarryChains(unit.module);
  for (Function &function : unit.module)
    ptx::lowerInlinePtx(function);
  return Error::success();
}

static Error markDeviceMemoryAtomics(const Unit &unit) {
  if (unit.options.deviceMemoryAtomics)
    for (AtomicRMWInst *atomic : atomicsOutsideLds(unit.module))
      if (atomic->getSyncScopeID() != SyncScope::System)
        markAsInDeviceMemory(*atomic);
  return Error::success();
}

static Error verify(const Unit &unit) {
  std::string problems;
  raw_string_ostream stream(problems);
  if (verifyModule(unit.module, &stream))
    return fail("a bug in Redscale left invalid IR after retargeting:\n" + problems);
  return Error::success();
}

constexpr Error (*unitPasses[])(const Unit &) = {
    lowerLongDouble,       //
    defineValues,          // before any lowering, so that it sees only the operations in the source
    setTarget,             //
    exportVariables,       //
    lowerManagedVariables, //
    lowerBuiltinVariables, // to NVVM intrinsics
    lowerNvvmIntrinsics,   // to inline PTX
    lowerInlinePtx,        //
    moveAllocas,           //
    moveGlobals,           //
    convertKernels,        // handles the byval parameters of kernels
    copyByValueArguments,  // handles those of other functions
    relaxMath,             //
    markDeviceMemoryAtomics, //
    verify,                  //
};

Error retarget(Module &module, const Target &target, const RetargetOptions &options) {
  std::unique_ptr<TargetMachine> machine = createGpuMachine(target);
  for (auto *pass : unitPasses)
    if (Error error = pass({module, target, *machine, options}))
      return error;
  return Error::success();
}

} // namespace redscale
