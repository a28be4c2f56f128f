// Lowers host code's uses of __managed__ variables, and of device builtins such as threadIdx.
#include "compiler/host/host_module.h"
#include "compiler/support/wrong_side.h"

#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/ReplaceConstant.h"

using namespace llvm;

namespace redscale::host {

/// clang's call of __cudaRegisterVar(handle, variable, name, ...). Null for a declaration.
static CallInst *findRegistration(GlobalVariable &variable) {
  const Function *registerVariable = variable.getParent()->getFunction("__cudaRegisterVar");
  for (User *user : variable.users())
    if (auto *call = dyn_cast<CallInst>(user); call && call->getCalledOperand() == registerVariable)
      return call;
  return nullptr;
}

static void registerAsManaged(CallInst &registration, GlobalVariable &variable,
                              GlobalVariable &pointer, const InitialValues &initialValues) {
  Module &module = *variable.getParent();
  Value *handle = registration.getArgOperand(0), *deviceName = registration.getArgOperand(2);
  StringRef name;
  getConstantStringInfo(deviceName, name);
  Constant *value = initialValues.lookup(name);
  if (!value)
    value = Constant::getNullValue(variable.getValueType());
  // An initial value of zeros is not constant, so that it goes into .bss and not into the file.
  auto *initialValue =
      new GlobalVariable(module, value->getType(), /*isConstant=*/!value->isNullValue(),
                         GlobalValue::PrivateLinkage, value);

  IRBuilder<> ir(&registration);
  Type *address = ir.getPtrTy(), *size = ir.getInt64Ty();
  ir.CreateCall(module.getOrInsertFunction("__redscaleRegisterManagedVariable", ir.getVoidTy(),
                                           address, address, address, address, size, size),
                {handle, &pointer, initialValue, deviceName,
                 ir.getInt64(module.getDataLayout().getTypeAllocSize(value->getType())),
                 ir.getInt64(variable.getAlign().valueOrOne().value())});
  registration.eraseFromParent();
}

Error lowerManagedVariables(Module &module, const InitialValues &initialValues) {
  for (GlobalVariable *variable : managedVariables(module)) {
    GlobalVariable *pointer = createManagedPointer(*variable);
    // The pointer gets another name, so that code which takes it for a plain variable fails to
    // link.
    pointer->setName(variable->getName() + ".managed");
    if (CallInst *registration = findRegistration(*variable))
      registerAsManaged(*registration, *variable, *pointer, initialValues);
    if (Error error = redirectManagedVariable(*variable, *pointer))
      return error;
  }
  return Error::success();
}

void guardDeviceBuiltins(Module &module) {
  for (GlobalValue &builtin : module.global_values()) {
    StringRef name = builtin.getName();
    if (!builtin.isDeclaration() ||
        !(name.starts_with("llvm.nvvm.") ||
          is_contained({"threadIdx", "blockIdx", "blockDim", "gridDim"}, name)))
      continue;
    convertUsersOfConstantsToInstructions(&builtin);
    SmallPtrSet<User *, 8> users(from_range, builtin.users());
    for (User *user : users) {
      auto *instruction = dyn_cast<Instruction>(user);
      if (!instruction || isa<PHINode>(instruction))
        continue;
      IRBuilder<> ir(instruction);
      emitFailedAssertion(ir, "'" + name + "' is not used on the host");
      if (isa<Function>(builtin)) {
        instruction->replaceAllUsesWith(PoisonValue::get(instruction->getType()));
        instruction->eraseFromParent();
      }
    }
    builtin.replaceAllUsesWith(PoisonValue::get(builtin.getType()));
  }
}

} // namespace redscale::host
