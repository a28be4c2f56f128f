// Defines __isConstant(). Constant memory has no address range of its own on AMD's GPUs, so the
// pointer is tested against each
// __constant__ variable of the program.
#include "compiler/backend/passes.h"
#include "compiler/support/markers.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace llvm;

namespace redscale::backend {

Error defineIsConstant(const Program &program) {
  Function *test = program.module.getFunction(isConstantMarker);
  if (!test)
    return Error::success();
  test->setLinkage(GlobalValue::InternalLinkage);
  IRBuilder<> ir(BasicBlock::Create(test->getContext(), "", test));
  Value *address = ir.CreatePtrToInt(test->getArg(0), ir.getInt64Ty()), *isInside = ir.getFalse();
  for (GlobalVariable &variable : program.module.globals()) {
    // String literals and the compiler's own tables are here too, but they are not
    // __constant__ variables, which the host can write.
    if (variable.getAddressSpace() != AMDGPUAS::CONSTANT_ADDRESS || variable.isDeclaration() ||
        !variable.isExternallyInitialized())
      continue;
    uint64_t size = program.module.getDataLayout().getTypeAllocSize(variable.getValueType());
    Value *offset = ir.CreateSub(address, ir.CreatePtrToInt(&variable, ir.getInt64Ty()));
    isInside = ir.CreateOr(isInside, ir.CreateICmpULT(offset, ir.getInt64(size)));
  }
  ir.CreateRet(isInside);
  return Error::success();
}

} // namespace redscale::backend
