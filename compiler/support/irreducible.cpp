#include "compiler/support/irreducible.h"

#include "llvm/ADT/DepthFirstIterator.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/CycleInfo.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;

namespace redscale {

bool prepareForFixIrreducible(Function &function) {
  CycleInfo cycles;
  cycles.compute(function);
  SmallPtrSet<BasicBlock *, 8> entries;
  for (const Cycle *outermost : cycles.toplevel_cycles())
    for (const Cycle *cycle : depth_first(outermost))
      if (!cycle->isReducible())
        entries.insert_range(cycle->entries());
  for (BasicBlock &block : function)
    for (unsigned index : seq(succ_size(&block)))
      if (entries.contains(block.getTerminator()->getSuccessor(index)))
        SplitCriticalEdge(block.getTerminator(), index);
  return !entries.empty();
}

} // namespace redscale
