// PCIe carries only integer addition, exchange and compare-and-swap. So LLVM makes any other atomic
// a compare-and-swap loop, unless metadata promises that its address is in the GPU's own memory.
#pragma once

#include "llvm/ADT/SmallVector.h"

namespace llvm {
class AtomicRMWInst;
class Module;
} // namespace llvm

namespace redscale {

llvm::SmallVector<llvm::AtomicRMWInst *> atomicsOutsideLds(llvm::Module &module);

void markAsInDeviceMemory(llvm::AtomicRMWInst &atomic);
bool isMarkedAsInDeviceMemory(const llvm::AtomicRMWInst &atomic);

} // namespace redscale
