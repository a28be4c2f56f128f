// PCIe carries only integer additions, exchanges and compare-and-swap. Any other atomic on memory
// that may be the host's becomes a loop around compare-and-swap, which these passes avoid if they
// can.
#include "compiler/retarget/passes.h"

#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/AMDGPUAddrSpace.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/LowerAtomic.h"

using namespace llvm;

namespace redscale::passes {

constexpr StringLiteral notOnHost = "amdgpu.no.fine.grained.memory";
constexpr StringLiteral notOnPeer = "amdgpu.no.remote.memory";

static SmallVector<AtomicRMWInst *> atomicsOutsideLds(Module &module) {
  SmallVector<AtomicRMWInst *> atomics;
  for (Function &function : module)
    for (Instruction &instruction : instructions(function))
      if (auto *atomic = dyn_cast<AtomicRMWInst>(&instruction);
          atomic && atomic->getPointerAddressSpace() != AMDGPUAS::LOCAL_ADDRESS)
        atomics.push_back(atomic);
  return atomics;
}

static void placeInDeviceMemory(AtomicRMWInst &atomic) {
  for (StringRef promise : {notOnHost, notOnPeer})
    atomic.setMetadata(promise, MDNode::get(atomic.getContext(), {}));
}

// A __managed__ variable is reached through a pointer, and so is not one of these.
static bool isInOwnVariable(const AtomicRMWInst &atomic) {
  SmallVector<const Value *, 2> objects;
  getUnderlyingObjects(atomic.getPointerOperand(), objects);
  return all_of(objects, IsaPred<GlobalVariable>);
}

static bool isRelaxedExtreme(const AtomicRMWInst &atomic) {
  using Rmw = AtomicRMWInst;
  return is_contained({Rmw::Min, Rmw::Max, Rmw::UMin, Rmw::UMax}, atomic.getOperation()) &&
         atomic.getOrdering() == AtomicOrdering::Monotonic && !atomic.isVolatile();
}

// Few of the threads that offer a value to a minimum or maximum change it.
static void skipIfUnchanged(AtomicRMWInst &atomic) {
  IRBuilder<> ir(&atomic);
  LoadInst *seen =
      ir.CreateAlignedLoad(atomic.getType(), atomic.getPointerOperand(), atomic.getAlign());
  seen->setAtomic(AtomicOrdering::Monotonic, atomic.getSyncScopeID());
  Value *wanted = buildAtomicRMWValue(atomic.getOperation(), ir, seen, atomic.getValOperand());
  Instruction *update =
      SplitBlockAndInsertIfThen(ir.CreateICmpNE(wanted, seen), &atomic, /*Unreachable=*/false);
  // An atomic whose result is not used has a cheaper reduction over the wave.
  if (!atomic.use_empty()) {
    PHINode *old = PHINode::Create(atomic.getType(), 2, "", atomic.getIterator());
    atomic.replaceAllUsesWith(old);
    old->addIncoming(seen, seen->getParent());
    old->addIncoming(&atomic, update->getParent());
  }
  atomic.moveBefore(update->getIterator());
}

Error markDeviceMemoryAtomics(const Unit &unit) {
  if (unit.options.deviceMemoryAtomics)
    for (AtomicRMWInst *atomic : atomicsOutsideLds(unit.module))
      if (atomic->getSyncScopeID() != SyncScope::System)
        placeInDeviceMemory(*atomic);
  return Error::success();
}

Error refineAtomics(const Program &program) {
  for (AtomicRMWInst *atomic : atomicsOutsideLds(program.module)) {
    if (isInOwnVariable(*atomic))
      placeInDeviceMemory(*atomic);
    else if (isRelaxedExtreme(*atomic) && !atomic->hasMetadata(notOnHost))
      skipIfUnchanged(*atomic);
  }
  return Error::success();
}

} // namespace redscale::passes
