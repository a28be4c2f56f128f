// AMDGPU allows byval only on private pointers. The callee makes the copy instead, which leaves
// function types, and so indirect calls, as they are.
#include "compiler/retarget/passes.h"
#include "compiler/retarget/private_copy.h"

#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace redscale::passes {

static void copyInCallee(Argument &parameter) {
  SmallVector<Use *> uses(make_pointer_range(parameter.uses()));
  BasicBlock &entry = parameter.getParent()->getEntryBlock();
  IRBuilder<> ir(&entry, entry.begin());
  Value *copy = createPrivateCopy(ir, parameter, &parameter);
  for (Use *use : uses)
    use->set(copy);
}

Error copyByValueArguments(const Unit &unit) {
  for (Function &function : unit.module) {
    for (Argument &parameter : function.args()) {
      if (parameter.hasByValAttr() && !function.isDeclaration())
        copyInCallee(parameter);
      parameter.removeAttr(Attribute::ByVal);
    }
    for (Instruction &instruction : instructions(function))
      if (auto *call = dyn_cast<CallBase>(&instruction))
        for (unsigned index = 0; index < call->arg_size(); ++index)
          call->removeParamAttr(index, Attribute::ByVal);
  }
  return Error::success();
}

} // namespace redscale::passes
