// Replaces each __managed__ variable by a pointer of the same name, which the runtime sets, and
// adds a description of its size and initial value.
#include "common/managed_description.h"
#include "compiler/retarget/passes.h"
#include "compiler/support/managed.h"

#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace redscale::passes {

static void describe(GlobalVariable &variable) {
  Module &module = *variable.getParent();
  uint64_t size = module.getDataLayout().getTypeAllocSize(variable.getValueType());
  SmallVector<Constant *> fields{ConstantInt::get(Type::getInt64Ty(module.getContext()), size)};
  Constant *value = variable.getInitializer();
  if (!value->isNullValue() && !isa<UndefValue>(value))
    fields.push_back(value);
  Constant *contents = ConstantStruct::getAnon(fields, /*Packed=*/true);
  auto *description =
      new GlobalVariable(module, contents->getType(), /*isConstant=*/true, variable.getLinkage(),
                         contents, variable.getName() + managedDescriptionSuffix, nullptr,
                         GlobalValue::NotThreadLocal, variable.getAddressSpace());
  description->setVisibility(variable.getVisibility());
}

Error lowerManagedVariables(const Unit &unit) {
  for (GlobalVariable *variable : managedVariables(unit.module)) {
    std::string name = variable->getName().str();
    if (!variable->isDeclaration())
      describe(*variable);
    GlobalVariable *pointer = createManagedPointer(*variable);
    if (Error error = redirectManagedVariable(*variable, *pointer))
      return error;
    pointer->setName(name);
  }
  return Error::success();
}

} // namespace redscale::passes
