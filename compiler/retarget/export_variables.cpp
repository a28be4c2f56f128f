// Gives protected visibility to the variables that the host may look up. Later passes take that
// visibility as the sign of an exported variable.
#include "compiler/retarget/passes.h"

#include "llvm/IR/Module.h"
#include "llvm/Support/AMDGPUAddrSpace.h"
#include "llvm/Transforms/Utils/ModuleUtils.h"

using namespace llvm;

namespace redscale::passes {

Error exportVariables(const Unit &unit) {
  SmallPtrSet<Constant *, 16> used;
  removeFromUsedLists(unit.module, [&](Constant *value) {
    used.insert(value);
    return true;
  });
  for (GlobalVariable &variable : unit.module.globals()) {
    // nvptx and AMDGPU number these address spaces alike.
    bool isDeviceVariable = variable.getAddressSpace() == AMDGPUAS::GLOBAL_ADDRESS ||
                            variable.getAddressSpace() == AMDGPUAS::CONSTANT_ADDRESS;
    // clang gives a static variable external linkage if host code names it.
    if (!isDeviceVariable || variable.hasLocalLinkage())
      continue;
    if (variable.hasLinkOnceLinkage()) {
      if (!used.contains(&variable))
        continue;
      variable.setLinkage(GlobalValue::WeakODRLinkage);
    }
    variable.setVisibility(GlobalValue::ProtectedVisibility);
  }
  return Error::success();
}

} // namespace redscale::passes
