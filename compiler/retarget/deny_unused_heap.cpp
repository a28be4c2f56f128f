// At the first launch of a kernel that may use the heap, HIP sets one up and waits for the stream.
// LLVM takes any indirect call, or look at the launch info, for a possible use.
#include "compiler/retarget/is_kernel.h"
#include "compiler/retarget/kernels_reaching.h"
#include "compiler/retarget/passes.h"

#include "llvm/ADT/DenseSet.h"

using namespace llvm;

namespace redscale::passes {

Error denyUnusedHeap(const Program &program) {
  DenseSet<Function *> users(
      from_range, kernelsReaching(program.module, {"__ockl_dm_alloc", "__ockl_dm_dealloc"}));
  for (Function &function : program.module)
    if (isKernel(&function) && !users.contains(&function))
      function.addFnAttr("amdgpu-no-heap-ptr");
  return Error::success();
}

} // namespace redscale::passes
