// String literals, vtables and constant initialisers have generic addresses under nvptx. AMDGPU has
// no globals in the generic address space, so they move to constant or global memory.
#include "compiler/retarget/passes.h"

#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace llvm;

namespace redscale::passes {

Error moveGlobals(const Unit &unit) {
  for (GlobalVariable &generic : make_early_inc_range(unit.module.globals())) {
    if (generic.getAddressSpace() != AMDGPUAS::FLAT_ADDRESS || generic.hasAppendingLinkage())
      continue;
    auto *moved = new GlobalVariable(
        unit.module, generic.getValueType(), generic.isConstant(), generic.getLinkage(),
        generic.hasInitializer() ? generic.getInitializer() : nullptr, "", &generic,
        GlobalValue::NotThreadLocal,
        generic.isConstant() ? AMDGPUAS::CONSTANT_ADDRESS : AMDGPUAS::GLOBAL_ADDRESS);
    moved->copyAttributesFrom(&generic);
    moved->setComdat(generic.getComdat());
    moved->takeName(&generic);
    generic.replaceAllUsesWith(ConstantExpr::getAddrSpaceCast(moved, generic.getType()));
    generic.eraseFromParent();
  }
  return Error::success();
}

} // namespace redscale::passes
