// The order of the passes over one translation unit.
#include "common/targets.h"
#include "compiler/ptx/inline_ptx.h"
#include "compiler/retarget/passes.h"
#include "compiler/support/error.h"
#include "compiler/support/object_emission.h"

#include "llvm/IR/Module.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

namespace redscale {

using namespace passes;

static Error lowerInlinePtx(const Unit &unit) {
  ptx::inlineCarryChains(unit.module);
  for (Function &function : unit.module)
    ptx::lowerInlinePtx(function);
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
    lowerLongDouble, //
    defineShifts,    // this and the next three see only what the source has, not what we lower
    defineDivisions, //
    saturateCasts,   //
    defineAccesses,  //
    setTarget,       //
    exportVariables, //
    lowerManagedVariables,   //
    lowerBuiltinVariables,   // to NVVM intrinsics
    lowerNvvmIntrinsics,     // to inline PTX
    lowerInlinePtx,          //
    moveAllocas,             //
    moveGlobals,             //
    convertKernels,          // takes the byval arguments of kernels
    copyByValueArguments,    // takes the rest
    relaxMath,               //
    markDeviceMemoryAtomics, //
    verify,                  //
};

std::unique_ptr<TargetMachine> passes::createMachine(const Target &target) {
  return createTargetMachine(Triple("amdgcn-amd-amdhsa"), target.name);
}

Error retarget(Module &module, const Target &target, const RetargetOptions &options) {
  std::unique_ptr<TargetMachine> machine = createMachine(target);
  for (auto *pass : unitPasses)
    if (Error error = pass({module, target, *machine, options}))
      return error;
  return Error::success();
}

} // namespace redscale
