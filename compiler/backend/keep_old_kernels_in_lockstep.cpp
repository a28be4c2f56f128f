// Relocatable objects from Redscale 0.1.0 must still link and run. They have the GPU's own
// instructions in place of collective markers, so they lack the lane masks that a scheduler needs.
// A kernel that reaches such an instruction runs in lockstep, as it did in that release.
#include "compiler/backend/kernels_reaching.h"
#include "compiler/backend/passes.h"
#include "compiler/convergence/convergence.h"

using namespace llvm;

namespace redscale::backend {

Error keepOldKernelsInLockstep(const Program &program) {
  SmallVector<StringRef> names = {
      "llvm.amdgcn.ballot.i32",           "llvm.amdgcn.ds.bpermute", "llvm.amdgcn.s.barrier",
      "llvm.amdgcn.wave.barrier",         "__ockl_wgred_add_i32",    "__redscale_named_barrier",
      "__redscale_count_at_named_barrier"};
  for (Function &function : program.module)
    if (function.getName().starts_with("__redscale_redux_"))
      names.push_back(function.getName());
  for (Function *kernel : kernelsReaching(program.module, names))
    kernel->addFnAttr(convergence::lockstepAttribute);
  return Error::success();
}

} // namespace redscale::backend
