// LLVM assumes that three kinds of access never happen, and deletes the code around them: a read of
// an uninitialised number, a read of a bool that is neither 0 nor 1, and any access through null.
#include "compiler/defined_values/defined_values.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace redscale::defined_values {

/// Whether a store is the first use of the variable in the rest of the block.
static bool isStoredAfter(AllocaInst &variable, Instruction &start) {
  Instruction *first = nullptr;
  for (User *user : variable.users())
    if (auto *use = cast<Instruction>(user); use->getParent() == start.getParent() &&
                                             start.comesBefore(use) &&
                                             (!first || use->comesBefore(first)))
      first = use;
  return isa_and_nonnull<StoreInst>(first) && first->getOperand(1) == &variable;
}

// LLVM deletes both arms of a branch on an uninitialised number, even where its value does not
// matter, as in `if (x < best || isFirst)`. So local numbers start as zero.
static void initializeNumbers(Function &function) {
  SmallVector<std::pair<AllocaInst *, Instruction *>> starts;
  for (Instruction &instruction : function.getEntryBlock()) {
    auto *variable = dyn_cast<AllocaInst>(&instruction);
    if (!variable || variable->isArrayAllocation() ||
        !(variable->getAllocatedType()->isIntegerTy() ||
          variable->getAllocatedType()->isFloatingPointTy()))
      continue;
    SmallVector<Instruction *, 1> lifetimes;
    for (User *user : variable->users())
      if (auto *marker = dyn_cast<IntrinsicInst>(user);
          marker && marker->getIntrinsicID() == Intrinsic::lifetime_start)
        lifetimes.push_back(marker);
    if (lifetimes.empty())
      lifetimes.push_back(variable);
    for (Instruction *start : lifetimes)
      if (!isStoredAfter(*variable, *start))
        starts.emplace_back(variable, start);
  }
  for (auto [variable, start] : starts) {
    while (isa<AllocaInst>(start->getNextNode()))
      start = start->getNextNode();
    IRBuilder<>(start->getNextNode())
        .CreateAlignedStore(Constant::getNullValue(variable->getAllocatedType()), variable,
                            variable->getAlign());
  }
}

// Makes any byte but zero read as true. clang assumes that it is 0 or 1, and reads the lowest bit.
static void widenBool(LoadInst &load) {
  load.setMetadata(LLVMContext::MD_range, nullptr);
  load.setMetadata(LLVMContext::MD_noundef, nullptr);
  for (User *user : make_early_inc_range(load.users()))
    if (auto *bit = dyn_cast<TruncInst>(user); bit && bit->getType()->isIntegerTy(1)) {
      bit->replaceAllUsesWith(IRBuilder<>(bit).CreateIsNotNull(&load));
      bit->eraseFromParent();
    }
}

void defineAccesses(Module &module) {
  for (Function &function : module) {
    if (function.isDeclaration())
      continue;
    // An access through a null pointer must fault, even where the optimiser can see it coming.
    function.addFnAttr(Attribute::NullPointerIsValid);
    initializeNumbers(function);
    for (Instruction &instruction : instructions(function))
      if (auto *load = dyn_cast<LoadInst>(&instruction);
          load && load->getType()->isIntegerTy(8) && load->hasMetadata(LLVMContext::MD_range))
        widenBool(*load);
  }
}

} // namespace redscale::defined_values
