#include "compiler/support/markers.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace redscale {

static CallInst *emitMarker(IRBuilderBase &ir, StringRef name) {
  Module *module = ir.GetInsertBlock()->getModule();
  CallInst *call = ir.CreateCall(module->getOrInsertFunction(name, ir.getVoidTy()));
  call->setDoesNotThrow();
  return call;
}

void emitDeferredError(IRBuilderBase &ir, const Twine &message) {
  CallInst *call = emitMarker(ir, deferredErrorMarker);
  call->addFnAttr(Attribute::get(ir.getContext(), deferredErrorMarker, message.str()));
  call->setCannotMerge();
}

void emitExit(IRBuilderBase &ir) { emitMarker(ir, exitMarker)->setDoesNotReturn(); }

void emitReturn(IRBuilderBase &ir) { emitMarker(ir, returnMarker)->setDoesNotReturn(); }

} // namespace redscale
