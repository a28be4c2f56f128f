#include "compiler/backend/kernels_reaching.h"
#include "compiler/backend/is_kernel.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/IR/InstrTypes.h"

using namespace llvm;

namespace redscale::backend {

SmallVector<Function *> kernelsReaching(Module &module, ArrayRef<StringRef> names) {
  SetVector<Function *> reaching;
  for (StringRef name : names)
    if (Function *function = module.getFunction(name))
      reaching.insert(function);
  for (size_t index = 0; index < reaching.size(); ++index) {
    Function *function = reaching[index];
    for (User *user : function->users())
      if (auto *call = dyn_cast<CallBase>(user))
        reaching.insert(call->getFunction());
    // Any kernel might call it through a pointer.
    if (!isKernel(function) && function->hasAddressTaken())
      for (Function &other : module)
        if (isKernel(&other))
          reaching.insert(&other);
  }
  return SmallVector<Function *>(make_filter_range(
      reaching, [](Function *each) { return isKernel(each) && !each->isDeclaration(); }));
}

} // namespace redscale::backend
