// Tells the runtime how much of each kernel's shared memory is Redscale's own, for the barriers
// that the hardware lacks. That memory does not count towards the program's 48 KiB.
#include "common/reserved_shared.h"
#include "compiler/backend/kernels_reaching.h"
#include "compiler/backend/passes.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Instruction.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace llvm;

namespace redscale::backend {

static void collectUsers(const Value &value, SmallVector<StringRef> &functions) {
  for (const User *user : value.users())
    if (const auto *instruction = dyn_cast<Instruction>(user))
      functions.push_back(instruction->getFunction()->getName());
    else if (isa<ConstantExpr>(user))
      collectUsers(*user, functions);
}

static bool isOurs(const GlobalVariable &variable) {
  StringRef name = variable.getName();
  return variable.getAddressSpace() == AMDGPUAS::LOCAL_ADDRESS &&
         (name.starts_with("__redscale_") || name.starts_with("_ZZN10__redscale"));
}

Error reserveSharedMemory(const Program &program) {
  Module &module = program.module;
  MapVector<Function *, uint64_t> reserved;
  for (GlobalVariable &variable : make_filter_range(module.globals(), isOurs)) {
    SmallVector<StringRef> users;
    collectUsers(variable, users);
    for (Function *kernel : kernelsReaching(module, users))
      reserved[kernel] += module.getDataLayout().getTypeAllocSize(variable.getValueType());
  }
  for (auto [kernel, bytes] : reserved) {
    auto *type = ArrayType::get(Type::getInt8Ty(module.getContext()), bytes);
    auto *symbol =
        new GlobalVariable(module, type, /*isConstant=*/true, GlobalValue::ExternalLinkage,
                           Constant::getNullValue(type), kernel->getName() + reservedSharedSuffix,
                           nullptr, GlobalValue::NotThreadLocal, AMDGPUAS::CONSTANT_ADDRESS);
    symbol->setVisibility(GlobalValue::ProtectedVisibility);
  }
  return Error::success();
}

} // namespace redscale::backend
