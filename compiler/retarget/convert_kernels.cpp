// Gives kernels AMDGPU's calling convention. Parameters keep their order, size and alignment.
#include "compiler/retarget/passes.h"
#include "compiler/retarget/private_copy.h"
#include "compiler/support/markers.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace llvm;

namespace redscale::passes {

static Type *kernelParameterType(const Argument &parameter) {
  if (!parameter.getType()->isPointerTy())
    return parameter.getType();
  return PointerType::get(parameter.getContext(), parameter.hasByValAttr()
                                                      ? AMDGPUAS::CONSTANT_ADDRESS
                                                      : AMDGPUAS::GLOBAL_ADDRESS);
}

static void convertParameterAttributes(const Argument &old, Argument &converted,
                                       const RetargetOptions &options) {
  converted.removeAttr(Attribute::ZExt);
  converted.removeAttr(Attribute::SExt);
  if (old.hasByValAttr()) {
    converted.removeAttr(Attribute::ByVal);
    converted.addAttr(Attribute::getWithByRefType(old.getContext(), old.getParamByValType()));
  } else if (options.restrictKernelPointers && old.getType()->isPointerTy()) {
    converted.addAttr(Attribute::NoAlias);
  }
}

// The kernel argument segment is read-only, so a by-value parameter is copied to the stack. The
// optimiser removes a copy that is never written.
static Value *adaptParameter(IRBuilderBase &ir, const Argument &old, Argument &converted) {
  if (old.hasByValAttr() && !old.hasAttribute("nvvm.grid_constant"))
    return createPrivateCopy(ir, old, &converted);
  return old.getType()->isPointerTy() ? ir.CreateAddrSpaceCast(&converted, old.getType())
                                      : &converted;
}

// __launch_bounds__ decides how many registers each thread may have.
static void setBlockSizeLimit(Function &kernel) {
  constexpr uint64_t maxThreadsPerBlock = 1024;
  uint64_t limit = kernel.getFnAttributeAsParsedInteger("nvvm.maxntid", maxThreadsPerBlock);
  kernel.addFnAttr("amdgpu-flat-work-group-size",
                   "1," + utostr(std::min(limit, maxThreadsPerBlock)));
}

static void convertKernel(Function &old, const RetargetOptions &options) {
  auto *type =
      FunctionType::get(old.getReturnType(), to_vector(map_range(old.args(), kernelParameterType)),
                        /*isVarArg=*/false);
  // Even a static kernel needs external linkage, because the host looks it up by name.
  auto linkage = old.isWeakForLinker() ? GlobalValue::WeakODRLinkage : GlobalValue::ExternalLinkage;
  Function *kernel = Function::Create(type, linkage);
  old.getParent()->getFunctionList().insert(old.getIterator(), kernel);
  kernel->copyAttributesFrom(&old);
  kernel->copyMetadata(&old, 0);
  kernel->takeName(&old);
  kernel->splice(kernel->begin(), &old);
  kernel->setCallingConv(CallingConv::AMDGPU_KERNEL);
  kernel->setVisibility(GlobalValue::ProtectedVisibility);
  setBlockSizeLimit(*kernel);
  for (auto [before, after] : zip(old.args(), kernel->args()))
    convertParameterAttributes(before, after, options);

  if (!kernel->isDeclaration()) {
    IRBuilder<> ir(&kernel->getEntryBlock(), kernel->getEntryBlock().begin());
    for (auto [before, after] : zip(old.args(), kernel->args()))
      before.replaceAllUsesWith(adaptParameter(ir, before, after));
    if (kernel->getSection() == ".redscale.cluster")
      emitDeferredError(
          ir, "__cluster_dims__ is not supported: AMD's GPUs have no thread block clusters");
  }
  old.replaceAllUsesWith(kernel);
  old.eraseFromParent();
}

Error convertKernels(const Unit &unit) {
  for (Function &function : make_early_inc_range(unit.module))
    if (function.getCallingConv() == CallingConv::PTX_Kernel)
      convertKernel(function, unit.options);
  return Error::success();
}

} // namespace redscale::passes
