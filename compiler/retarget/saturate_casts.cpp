// On NVIDIA's GPUs a float that is out of an integer's range saturates, and programs rely on a
// negative one becoming 0 as a size_t. AMD's 32-bit conversions do the same, but not the 64-bit
// ones.
#include "compiler/retarget/passes.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace redscale::passes {

Error saturateCasts(const Unit &unit) {
  for (Function &function : unit.module)
    for (Instruction &cast : make_early_inc_range(instructions(function))) {
      if (!isa<FPToSIInst, FPToUIInst>(cast) || !cast.getType()->isIntegerTy(64))
        continue;
      Intrinsic::ID id = isa<FPToSIInst>(cast) ? Intrinsic::fptosi_sat : Intrinsic::fptoui_sat;
      cast.replaceAllUsesWith(
          IRBuilder<>(&cast).CreateIntrinsic(cast.getType(), id, {cast.getOperand(0)}));
      cast.eraseFromParent();
    }
  return Error::success();
}

} // namespace redscale::passes
