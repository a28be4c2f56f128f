#include "compiler/convergence/callers.h"
#include "compiler/convergence/convergence.h"

#include "llvm/IR/InstIterator.h"

using namespace llvm;

namespace redscale::convergence {

Callers::Callers(Module &module, function_ref<bool(Function &)> hasProperty) {
  SmallVector<Function *> pending;
  auto add = [&](Function *function) {
    if (!function->hasFnAttribute(lockstepAttribute) && functions.insert(function).second)
      pending.push_back(function);
  };
  DenseMap<FunctionType *, SmallVector<Function *>> indirectCallers;
  for (Function &function : module) {
    if (function.isDeclaration())
      continue;
    if (hasProperty(function))
      add(&function);
    for (Instruction &instruction : instructions(function))
      if (auto *call = dyn_cast<CallBase>(&instruction); call && call->isIndirectCall())
        indirectCallers[call->getFunctionType()].push_back(&function);
  }
  while (!pending.empty()) {
    Function *function = pending.pop_back_val();
    for (Use &use : function->uses())
      if (auto *call = dyn_cast<CallBase>(use.getUser()); call && call->isCallee(&use))
        add(call->getFunction());
    if (function->getCallingConv() != CallingConv::AMDGPU_KERNEL && function->hasAddressTaken()) {
      addressTaken[function->getFunctionType()].push_back(function);
      for_each(indirectCallers[function->getFunctionType()], add);
    }
  }
}

ArrayRef<Function *> Callers::targets(const CallBase &call) const {
  auto found = addressTaken.find(call.getFunctionType());
  if (!call.isIndirectCall() || found == addressTaken.end())
    return {};
  return found->second;
}

bool Callers::areCalledBy(const Instruction &instruction) const {
  const auto *call = dyn_cast<CallBase>(&instruction);
  return call && (contains(call->getCalledFunction()) || !targets(*call).empty());
}

} // namespace redscale::convergence
