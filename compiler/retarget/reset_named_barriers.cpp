// A barrier for part of a block is a counter in LDS, which starts out as garbage. Each kernel that
// can reach one clears the counters first.
#include "compiler/retarget/is_kernel.h"
#include "compiler/retarget/passes.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace redscale::passes {

Error resetNamedBarriers(const Program &program) {
  Module &module = program.module;
  SetVector<Function *> reaching;
  if (Function *barrier = module.getFunction("__redscale_named_barrier"))
    reaching.insert(barrier);
  for (size_t index = 0; index < reaching.size(); ++index) {
    Function *function = reaching[index];
    for (User *user : function->users())
      if (auto *call = dyn_cast<CallBase>(user))
        reaching.insert(call->getFunction());
    // Any kernel might call it through a pointer.
    if (!isKernel(function) && function->hasAddressTaken())
      for (Function &other : module)
        if (isKernel(&other))
          reaching.insert(&other);
  }
  for (Function *kernel : reaching) {
    if (!isKernel(kernel) || kernel->isDeclaration())
      continue;
    BasicBlock &entry = kernel->getEntryBlock();
    // Inlining the call splits the block, and a variable left behind it would need a dynamic stack.
    for (Instruction &instruction : make_early_inc_range(entry))
      if (auto *variable = dyn_cast<AllocaInst>(&instruction);
          variable && variable->isStaticAlloca())
        variable->moveBefore(entry.begin());
    IRBuilder<> ir(&entry, entry.getFirstNonPHIOrDbgOrAlloca());
    ir.CreateCall(module.getOrInsertFunction("__redscale_reset_named_barriers", ir.getVoidTy()))
        ->setConvergent();
  }
  return Error::success();
}

} // namespace redscale::passes
