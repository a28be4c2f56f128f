// On gfx11, LLVM 22 expands a trap into a loop. If the trap ends its block, instruction selection
// then skips the blocks after it and leaves their pseudo instructions, on which the emitter aborts.
#include "compiler/retarget/passes.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace redscale::passes {

Error padTraps(const Program &program) {
  if (Function *trap = Intrinsic::getDeclarationIfExists(&program.module, Intrinsic::trap))
    for (User *call : trap->users()) {
      IRBuilder<> ir(cast<Instruction>(call)->getNextNode());
      ir.CreateIntrinsic(Intrinsic::amdgcn_s_nop, {ir.getInt16(0)});
    }
  return Error::success();
}

} // namespace redscale::passes
