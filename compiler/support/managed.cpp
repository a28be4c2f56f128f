#include "compiler/support/managed.h"
#include "compiler/support/error.h"

#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/ReplaceConstant.h"
#include "llvm/Transforms/Utils/ModuleUtils.h"

using namespace llvm;

namespace redscale {

SmallVector<GlobalVariable *> managedVariables(Module &module) {
  SmallVector<GlobalVariable *> variables;
  for (GlobalVariable &variable : module.globals())
    if (variable.getSection() == managedSection)
      variables.push_back(&variable);
  return variables;
}

Expected<InitialValues> managedInitialValues(Module &deviceModule) {
  InitialValues values;
  for (GlobalVariable *variable : managedVariables(deviceModule)) {
    if (variable->isDeclaration())
      continue;
    if (variable->getInitializer()->needsRelocation())
      return fail("the __managed__ variable '" + demangle(variable->getName()) +
                  "' is initialised with an address; assign the address at run time instead");
    values[variable->getName()] = variable->getInitializer();
  }
  return values;
}

GlobalVariable *createManagedPointer(GlobalVariable &variable) {
  PointerType *type = variable.getType();
  auto *pointer = new GlobalVariable(
      *variable.getParent(), type, /*isConstant=*/false, variable.getLinkage(),
      variable.isDeclaration() ? nullptr : ConstantPointerNull::get(type), "", nullptr,
      GlobalValue::NotThreadLocal, type->getAddressSpace(), /*isExternallyInitialized=*/true);
  pointer->setVisibility(variable.getVisibility());
  return pointer;
}

Error redirectManagedVariable(GlobalVariable &variable, GlobalVariable &pointer) {
  removeFromUsedLists(*variable.getParent(), [&](Constant *used) { return used == &variable; });
  convertUsersOfConstantsToInstructions(&variable);
  variable.removeDeadConstantUsers();

  DenseMap<Function *, Value *> addresses;
  for (Use &use : make_early_inc_range(variable.uses())) {
    auto *user = dyn_cast<Instruction>(use.getUser());
    if (!user)
      return fail("the address of the __managed__ variable '" + demangle(variable.getName()) +
                  "' is not a constant, so it cannot initialise another variable");
    Value *&address = addresses[user->getFunction()];
    if (!address) {
      BasicBlock &entry = user->getFunction()->getEntryBlock();
      address = IRBuilder<>(&entry, entry.begin()).CreateLoad(variable.getType(), &pointer);
    }
    use.set(address);
  }
  variable.eraseFromParent();
  return Error::success();
}

} // namespace redscale
