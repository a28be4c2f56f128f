// Rewrites the NVVM intrinsics behind clang's builtins as the PTX that they stand for, so that each
// operation has one lowering.
#include "compiler/retarget/passes.h"
#include "compiler/support/markers.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace redscale::passes {

// The result, if there is one, is $0. The arguments follow.
constexpr std::pair<StringLiteral, StringLiteral> translations[] = {
    {"activemask", "activemask.b32 $0;"},
    {"bar.warp.sync", "bar.warp.sync $0;"},
    {"barrier.cta.sync.aligned.all", "bar.sync $0;"},
    {"barrier.cta.sync.all", "barrier.sync $0;"},
    {"exit", "exit;"},
    {"membar.cta", "membar.cta;"},
    {"membar.gl", "membar.gl;"},
    {"membar.sys", "membar.sys;"},
    {"nanosleep", "nanosleep.u32 $0;"},
    {"shfl.sync.bfly.i32", "shfl.sync.bfly.b32 $0, $2, $3, $4, $1;"},
    {"shfl.sync.down.i32", "shfl.sync.down.b32 $0, $2, $3, $4, $1;"},
    {"shfl.sync.idx.i32", "shfl.sync.idx.b32 $0, $2, $3, $4, $1;"},
    {"shfl.sync.up.i32", "shfl.sync.up.b32 $0, $2, $3, $4, $1;"},
    {"vote.all.sync", "vote.sync.all.pred $0, $2, $1;"},
    {"vote.any.sync", "vote.sync.any.pred $0, $2, $1;"},
    {"vote.ballot.sync", "vote.sync.ballot.b32 $0, $2, $1;"},
    {"vote.uni.sync", "vote.sync.uni.pred $0, $2, $1;"},
};

/// Empty if the intrinsic has no translation.
static std::string translate(StringRef name, Type *resultType) {
  if (name.consume_front("read.ptx.sreg.")) {
    std::string source = name == "warpsize"                ? "WARP_SZ"
                         : name.consume_front("lanemask.") ? "%lanemask_" + name.str()
                                                           : "%" + name.str();
    return "mov.b" + std::to_string(resultType->getIntegerBitWidth()) + " $0, " + source + ";";
  }
  for (auto [intrinsic, ptx] : translations)
    if (name == intrinsic)
      return ptx.str();
  return "";
}

static InlineAsm *createAsm(FunctionType *type, StringRef ptx) {
  std::string constraints = type->getReturnType()->isVoidTy() ? "" : "=r,";
  for (unsigned index = 0; index < type->getNumParams(); ++index)
    constraints += "r,";
  return InlineAsm::get(type, ptx, StringRef(constraints).rtrim(','), /*hasSideEffects=*/true);
}

Error lowerNvvmIntrinsics(const Unit &unit) {
  for (Function &intrinsic : make_early_inc_range(unit.module)) {
    StringRef name = intrinsic.getName();
    if (!name.consume_front("llvm.nvvm."))
      continue;
    std::string ptx = translate(name, intrinsic.getReturnType());
    for (User *user : make_early_inc_range(intrinsic.users())) {
      auto *call = cast<CallInst>(user);
      if (!ptx.empty()) {
        call->setCalledOperand(createAsm(call->getFunctionType(), ptx));
        continue;
      }
      IRBuilder<> ir(call);
      emitDeferredError(ir, "the NVVM intrinsic '" + intrinsic.getName() + "' is not supported");
      if (!call->getType()->isVoidTy())
        call->replaceAllUsesWith(Constant::getNullValue(call->getType()));
      call->eraseFromParent();
    }
    intrinsic.eraseFromParent();
  }
  return Error::success();
}

} // namespace redscale::passes
