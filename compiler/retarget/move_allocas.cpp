// nvptx keeps stack slots in the generic address space, and AMDGPU in the private one.
#include "compiler/retarget/passes.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace redscale::passes {

static void moveToPrivateMemory(AllocaInst &generic) {
  IRBuilder<> ir(&generic);
  AllocaInst *slot = ir.CreateAlloca(generic.getAllocatedType(), generic.getArraySize());
  slot->setAlignment(generic.getAlign());

  // Lifetime markers and debug records must name the slot itself, not a cast of it.
  for (User *user : make_early_inc_range(generic.users()))
    if (auto *marker = dyn_cast<LifetimeIntrinsic>(user)) {
      IRBuilder<>(marker).CreateIntrinsic(marker->getIntrinsicID(), {slot->getType()}, {slot});
      marker->eraseFromParent();
    }
  if (generic.isUsedByMetadata())
    ValueAsMetadata::handleRAUW(&generic, slot);

  generic.replaceAllUsesWith(ir.CreateAddrSpaceCast(slot, generic.getType()));
  generic.eraseFromParent();
}

Error moveAllocas(const Unit &unit) {
  SmallVector<AllocaInst *> allocas;
  for (Function &function : unit.module)
    for (Instruction &instruction : instructions(function))
      if (auto *alloca = dyn_cast<AllocaInst>(&instruction);
          alloca && alloca->getAddressSpace() == 0)
        allocas.push_back(alloca);
  for (AllocaInst *alloca : allocas)
    moveToPrivateMemory(*alloca);
  return Error::success();
}

} // namespace redscale::passes
