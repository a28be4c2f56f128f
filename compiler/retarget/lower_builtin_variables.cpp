// threadIdx, blockIdx, blockDim and gridDim are declared as real variables, so that they can be
// copied and bound to references as under NVIDIA's compiler. Each function that names one gets a
// private copy.
#include "compiler/retarget/passes.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/ReplaceConstant.h"

using namespace llvm;

namespace redscale::passes {

constexpr std::pair<StringLiteral, StringLiteral> specialRegisters[] = {
    {"threadIdx", "tid"}, {"blockIdx", "ctaid"}, {"blockDim", "ntid"}, {"gridDim", "nctaid"}};

static Value *createCopy(Function &function, StringRef specialRegister) {
  BasicBlock &entry = function.getEntryBlock();
  IRBuilder<> ir(&entry, entry.begin());
  Type *type = ArrayType::get(ir.getInt32Ty(), 3);
  Value *copy = ir.CreateAlloca(type);
  for (auto [index, axis] : enumerate(StringRef("xyz"))) {
    FunctionCallee read = function.getParent()->getOrInsertFunction(
        ("llvm.nvvm.read.ptx.sreg." + specialRegister + "." + Twine(axis)).str(), ir.getInt32Ty());
    ir.CreateStore(ir.CreateCall(read), ir.CreateConstInBoundsGEP2_32(type, copy, 0, index));
  }
  return ir.CreateAddrSpaceCast(copy, ir.getPtrTy());
}

Error lowerBuiltinVariables(const Unit &unit) {
  for (auto [name, specialRegister] : specialRegisters) {
    GlobalVariable *variable = unit.module.getNamedGlobal(name);
    if (!variable)
      continue;
    convertUsersOfConstantsToInstructions(variable);
    DenseMap<Function *, Value *> copies;
    // The front end casts a device variable to a generic pointer before any use.
    for (User *user : make_early_inc_range(variable->users())) {
      auto *cast = dyn_cast<AddrSpaceCastInst>(user);
      if (!cast)
        continue;
      Value *&copy = copies[cast->getFunction()];
      if (!copy)
        copy = createCopy(*cast->getFunction(), specialRegister);
      cast->replaceAllUsesWith(copy);
      cast->eraseFromParent();
    }
  }
  return Error::success();
}

} // namespace redscale::passes
