// A barrier for part of a block is a counter in LDS, which starts out as garbage. Each kernel that
// can reach one clears the counters first.
#include "compiler/backend/kernels_reaching.h"
#include "compiler/backend/passes.h"
#include "compiler/support/allocas.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace redscale::backend {

Error resetNamedBarriers(const Program &program) {
  Module &module = program.module;
  // Relocatable objects from Redscale 0.1.0 call the last two directly.
  for (Function *kernel : kernelsReaching(
           module, {"__redscale_meet_named_barrier", "__redscale_meet_count_at_named_barrier",
                    "__redscale_named_barrier", "__redscale_count_at_named_barrier"})) {
    BasicBlock &entry = kernel->getEntryBlock();
    // Inlining the call splits the block.
    hoistStaticAllocas(*kernel);
    IRBuilder<> ir(&entry, entry.getFirstNonPHIOrDbgOrAlloca());
    ir.CreateCall(module.getOrInsertFunction("__redscale_reset_named_barriers", ir.getVoidTy()))
        ->setConvergent();
  }
  return Error::success();
}

} // namespace redscale::backend
