// Big-number libraries wrap add.cc and addc in a function each, and rely on the carry flag lasting
// from one to the next. That works under nvcc because they are inlined before ptxas sees them.
#include "compiler/ptx/inline_ptx.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;

namespace redscale::ptx {

/// Whether the function reads the flag before it sets it, or sets it after it last reads it.
static bool sharesCarry(const Function &function) {
  bool isSet = false, isUnread = false;
  for (const Instruction &instruction : instructions(function)) {
    const auto *call = dyn_cast<CallInst>(&instruction);
    if (!call || !call->isInlineAsm())
      continue;
    for (StringRef text : split(cast<InlineAsm>(call->getCalledOperand())->getAsmString(), ';')) {
      bool reads = text.contains("addc.") || text.contains("subc.") || text.contains("madc.");
      if (reads && !isSet)
        return true;
      bool sets = text.contains(".cc");
      isSet |= sets;
      isUnread = sets || (isUnread && !reads);
    }
  }
  return isUnread;
}

void inlineCarryChains(Module &module) {
  // The number of passes is limited, because a recursive function could be inlined for ever.
  constexpr unsigned maxDepth = 16;
  SmallSetVector<Function *, 8> candidates;
  for (Function &function : module)
    candidates.insert(&function);
  for (unsigned depth = 0; depth < maxDepth && !candidates.empty(); ++depth) {
    for (Function *function : candidates.takeVector()) {
      if (!sharesCarry(*function))
        continue;
      for (User *user : to_vector(function->users())) {
        auto *call = dyn_cast<CallInst>(user);
        if (!call || call->getCalledFunction() != function || call->getFunction() == function)
          continue;
        candidates.insert(call->getFunction());
        InlineFunctionInfo info;
        InlineFunction(*call, info);
      }
    }
  }
}

} // namespace redscale::ptx
