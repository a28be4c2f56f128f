// At the first launch of a kernel that may use the heap, HIP sets one up and waits for the stream.
// LLVM counts any indirect call, and any read of the launch info, as a possible use. So this pass
// marks the kernels that cannot reach malloc or free.
#include "compiler/backend/is_kernel.h"
#include "compiler/backend/kernels_reaching.h"
#include "compiler/backend/passes.h"

#include "llvm/ADT/DenseSet.h"

using namespace llvm;

namespace redscale::backend {

Error denyUnusedHeap(const Program &program) {
  DenseSet<Function *> users(
      from_range, kernelsReaching(program.module, {"__ockl_dm_alloc", "__ockl_dm_dealloc"}));
  for (Function &function : program.module)
    if (isKernel(&function) && !users.contains(&function))
      function.addFnAttr("amdgpu-no-heap-ptr");
  return Error::success();
}

} // namespace redscale::backend
