// On gfx11, LLVM 22 expands a trap into a loop. If the trap ends its block, instruction selection
// then skips the blocks after it and leaves their pseudo instructions, on which the emitter aborts.
// So each trap is followed by an s_nop.
#include "compiler/workarounds/workarounds.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace redscale::workarounds {

void padTraps(Module &module) {
  if (Function *trap = Intrinsic::getDeclarationIfExists(&module, Intrinsic::trap))
    for (User *call : trap->users()) {
      IRBuilder<> ir(cast<Instruction>(call)->getNextNode());
      ir.CreateIntrinsic(Intrinsic::amdgcn_s_nop, {ir.getInt16(0)});
    }
}

} // namespace redscale::workarounds
