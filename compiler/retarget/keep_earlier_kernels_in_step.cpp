// Relocatable objects from Redscale 0.1 have the GPU's own instructions in place of meetings, and
// so no masks. A scheduler could not tell which lanes those need.
#include "compiler/convergence/convergence.h"
#include "compiler/retarget/kernels_reaching.h"
#include "compiler/retarget/passes.h"

using namespace llvm;

namespace redscale::passes {

Error keepEarlierKernelsInStep(const Program &program) {
  SmallVector<StringRef> names = {
      "llvm.amdgcn.ballot.i32",           "llvm.amdgcn.ds.bpermute", "llvm.amdgcn.s.barrier",
      "llvm.amdgcn.wave.barrier",         "__ockl_wgred_add_i32",    "__redscale_named_barrier",
      "__redscale_count_at_named_barrier"};
  for (Function &function : program.module)
    if (function.getName().starts_with("__redscale_redux_"))
      names.push_back(function.getName());
  for (Function *kernel : kernelsReaching(program.module, names))
    kernel->addFnAttr(convergence::inStepAttribute);
  return Error::success();
}

} // namespace redscale::passes
