#include "compiler/convergence/bypass.h"
#include "compiler/convergence/whole_rows.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/Transforms/Utils/Cloning.h"
#include "llvm/Transforms/Utils/SSAUpdater.h"

using namespace llvm;

namespace redscale::convergence {

void bypassInWholeRows(Region &region) {
  BasicBlock *start = region.blocks.front();
  region.blocks.front() = start->splitBasicBlock(start->getTerminator());
  ValueToValueMapTy copies;
  SmallVector<BasicBlock *> copied;
  for (BasicBlock *block : region.blocks)
    copies[block] =
        copied.emplace_back(CloneBasicBlock(block, copies, ".plain", start->getParent()));
  remapInstructionsInBlocks(copied, copies);
  start->getTerminator()->eraseFromParent();
  IRBuilder<> ir(start);
  ir.CreateCondBr(emitHasWholeRows(ir), copied.front(), region.blocks.front());
  if (!region.exit)
    return;

  BlockSet inside(from_range, region.blocks);
  auto copyOf = [&](Value *value) -> Value * {
    Value *copy = copies.lookup(value);
    return copy ? copy : value;
  };
  for (PHINode &phi : region.exit->phis())
    for (unsigned index : seq(phi.getNumIncomingValues()))
      if (BasicBlock *from = phi.getIncomingBlock(index); inside.contains(from))
        phi.addIncoming(copyOf(phi.getIncomingValue(index)), cast<BasicBlock>(copyOf(from)));
  for (BasicBlock *block : region.blocks)
    for (Instruction &value : *block) {
      SSAUpdater either;
      either.Initialize(value.getType(), value.getName());
      either.AddAvailableValue(block, &value);
      either.AddAvailableValue(cast<BasicBlock>(copyOf(block)), copyOf(&value));
      for (Use &use : make_early_inc_range(value.uses()))
        if (!inside.contains(cast<Instruction>(use.getUser())->getParent()))
          either.RewriteUse(use);
    }
}

} // namespace redscale::convergence
