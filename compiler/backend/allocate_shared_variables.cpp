// Decides which __shared__ variables are static, and how each is aligned.
#include "compiler/backend/passes.h"

#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace llvm;

namespace redscale::backend {

Error allocateSharedVariables(const Program &program) {
  // Programs cast shared arrays to float4, and rely on their being aligned for that.
  const Align vectorAlignment(16);
  for (GlobalVariable &variable : program.module.globals()) {
    if (variable.getAddressSpace() != AMDGPUAS::LOCAL_ADDRESS)
      continue;
    uint64_t size = program.module.getDataLayout().getTypeAllocSize(variable.getValueType());
    // Only an array of unknown size names dynamic shared memory. nvcc takes any other extern
    // declaration as a definition.
    if (variable.isDeclaration() && size != 0) {
      variable.setInitializer(UndefValue::get(variable.getValueType()));
      variable.setLinkage(GlobalValue::InternalLinkage);
    }
    if (size == 0 || size >= vectorAlignment.value())
      variable.setAlignment(std::max(variable.getAlign().valueOrOne(), vectorAlignment));
  }
  return Error::success();
}

} // namespace redscale::backend
