#include "compiler/support/atomics.h"

#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace llvm;

namespace redscale {

constexpr StringLiteral notOnHost = "amdgpu.no.fine.grained.memory";
constexpr StringLiteral notOnPeer = "amdgpu.no.remote.memory";

SmallVector<AtomicRMWInst *> atomicsOutsideLds(Module &module) {
  SmallVector<AtomicRMWInst *> atomics;
  for (Function &function : module)
    for (Instruction &instruction : instructions(function))
      if (auto *atomic = dyn_cast<AtomicRMWInst>(&instruction);
          atomic && atomic->getPointerAddressSpace() != AMDGPUAS::LOCAL_ADDRESS)
        atomics.push_back(atomic);
  return atomics;
}

void markAsInDeviceMemory(AtomicRMWInst &atomic) {
  for (StringRef promise : {notOnHost, notOnPeer})
    atomic.setMetadata(promise, MDNode::get(atomic.getContext(), {}));
}

bool isMarkedAsInDeviceMemory(const AtomicRMWInst &atomic) { return atomic.hasMetadata(notOnHost); }

} // namespace redscale
