#include "compiler/support/wrong_side.h"

#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace redscale {

void emitFailedAssertion(IRBuilderBase &ir, const Twine &message) {
  Function &function = *ir.GetInsertBlock()->getParent();
  Module &module = *function.getParent();
  FunctionCallee assertFail =
      module.getOrInsertFunction("__assert_fail", ir.getVoidTy(), ir.getPtrTy(), ir.getPtrTy(),
                                 ir.getInt32Ty(), ir.getPtrTy());
  ir.CreateCall(assertFail, {ir.CreateGlobalString(message.str()),
                             ir.CreateGlobalString(module.getSourceFileName()), ir.getInt32(0),
                             ir.CreateGlobalString(demangle(function.getName()))});
}

void defineWrongSideFunctions(Module &module, const StringSet<> &names) {
  bool isDevice = module.getTargetTriple().isGPU();
  for (Function &function : module) {
    if (!names.contains(function.getName()))
      continue;
    // Keep the replacement internal where another object may define the real function.
    bool isOnlyDefinition = function.hasExternalLinkage() && !function.isDeclaration();
    function.deleteBody();
    if (!isOnlyDefinition)
      function.setLinkage(GlobalValue::InternalLinkage);
    function.setComdat(nullptr);
    IRBuilder<> ir(BasicBlock::Create(module.getContext(), "", &function));
    emitFailedAssertion(ir, isDevice ? "a __host__ function is not called on the device"
                                     : "a __device__ function is not called on the host");
    ir.CreateUnreachable();
  }
}

} // namespace redscale
