// Avoids the compare-and-swap loops that support/atomics.h describes, or makes them cheaper.
#include "compiler/backend/passes.h"
#include "compiler/support/atomics.h"

#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/LowerAtomic.h"

using namespace llvm;

namespace redscale::backend {

// A __device__ variable is in device memory. A __managed__ variable, which may not be, does not
// match here because it is reached through a pointer.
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

// Most calls of atomicMin and atomicMax leave the value as it is, which a plain load can find out.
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

Error refineAtomics(const Program &program) {
  for (AtomicRMWInst *atomic : atomicsOutsideLds(program.module)) {
    if (isInOwnVariable(*atomic))
      markAsInDeviceMemory(*atomic);
    else if (isRelaxedExtreme(*atomic) && !isMarkedAsInDeviceMemory(*atomic))
      skipIfUnchanged(*atomic);
  }
  return Error::success();
}

} // namespace redscale::backend
