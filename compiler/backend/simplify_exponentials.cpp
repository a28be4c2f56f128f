// v_exp_f32 flushes a denormal result, and LLVM spends five more instructions to keep it, as __expf
// must. This pass drops them where a denormal would be rounded away anyway: in a sigmoid, or before
// a conversion to half.
#include "compiler/backend/passes.h"

#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;

namespace redscale::backend {

static bool losesDenormals(User *user) {
  using namespace PatternMatch;
  const APFloat *term = nullptr;
  if (match(user,
            m_CombineOr(m_FAdd(m_Value(), m_APFloat(term)), m_FSub(m_APFloat(term), m_Value()))))
    return abs(*term) > APFloat(0x1p-100F);
  return isa<FPTruncInst>(user) && user->getType()->isHalfTy();
}

Error simplifyExponentials(const Program &program) {
  Module &module = program.module;
  Function *exact = module.getFunction("llvm.exp2.f32");
  if (!exact)
    return Error::success();
  for (User *call : make_early_inc_range(exact->users()))
    if (all_of(call->users(), losesDenormals))
      cast<CallInst>(call)->setCalledFunction(
          Intrinsic::getOrInsertDeclaration(&module, Intrinsic::amdgcn_exp2, call->getType()));
  return Error::success();
}

} // namespace redscale::backend
