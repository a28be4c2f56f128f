// Gives each kernel that reads its LaunchInfo an extra last parameter, which the runtime fills in.
#include "common/launch_info.h"
#include "compiler/backend/kernels_reaching.h"
#include "compiler/backend/passes.h"

#include "llvm/IR/Constants.h"

using namespace llvm;

namespace redscale::backend {

static void appendParameter(Function &old) {
  LLVMContext &context = old.getContext();
  SmallVector<Type *> types(old.getFunctionType()->params());
  types.push_back(ArrayType::get(Type::getInt64Ty(context), sizeof(LaunchInfo) / 8));
  Function *kernel =
      Function::Create(FunctionType::get(old.getReturnType(), types, false), old.getLinkage());
  old.getParent()->getFunctionList().insert(old.getIterator(), kernel);
  kernel->copyAttributesFrom(&old);
  kernel->copyMetadata(&old, 0);
  kernel->takeName(&old);
  kernel->splice(kernel->begin(), &old);
  for (auto [before, after] : zip_first(old.args(), kernel->args()))
    before.replaceAllUsesWith(&after);

  // The back end writes these names into the code object.
  SmallVector<Metadata *> names(old.arg_size(), MDString::get(context, ""));
  names.push_back(MDString::get(context, launchInfoParameter));
  kernel->setMetadata("kernel_arg_name", MDNode::get(context, names));
  old.replaceAllUsesWith(kernel);
  old.eraseFromParent();
}

Error appendLaunchInfo(const Program &program) {
  for (Function *kernel :
       kernelsReaching(program.module, {"__redscale_grid_id", "__redscale_dynamic_shared_bytes",
                                        "__redscale_is_cooperative"}))
    appendParameter(*kernel);
  return Error::success();
}

} // namespace redscale::backend
