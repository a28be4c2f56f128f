#include "compiler/ptx/references.h"

#include "common/texture_descriptor.h"
#include "compiler/support/error.h"

#include "llvm/IR/Constants.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace llvm;
using namespace redscale::texture;

namespace redscale::ptx {

Error declareReference(Module &module, const Declaration &declaration) {
  if (declaration.space != "global" || declaration.isArray || declaration.range ||
      !declaration.initialValues.empty())
    return fail("the reference '" + declaration.name +
                "' must be one '.global' variable with no initial value");
  bool isTexture = declaration.type == "texref";
  std::string symbol =
      (isTexture ? textureReferencePrefix : surfaceReferencePrefix) + declaration.name.str();
  if (module.getNamedGlobal(symbol))
    return Error::success();
  uint8_t unbound[sizeof(Descriptor)] = {};
  unbound[offsetof(Descriptor, holder)] =
      uint8_t(isTexture ? Holder::TextureReference : Holder::SurfaceReference);
  Constant *bytes = ConstantDataArray::get(module.getContext(), unbound);
  // Weak, so that several units may declare one reference.
  auto *variable = new GlobalVariable(module, bytes->getType(), /*isConstant=*/false,
                                      GlobalValue::WeakODRLinkage, bytes, symbol, nullptr,
                                      GlobalValue::NotThreadLocal, AMDGPUAS::GLOBAL_ADDRESS,
                                      /*isExternallyInitialized=*/true);
  variable->setAlignment(Align(alignof(Descriptor)));
  variable->setVisibility(GlobalValue::ProtectedVisibility);
  return Error::success();
}

GlobalVariable *findReference(Module &module, StringRef name) {
  for (const char *prefix : {textureReferencePrefix, surfaceReferencePrefix})
    if (GlobalVariable *variable = module.getNamedGlobal(prefix + name.str()))
      return variable;
  return nullptr;
}

} // namespace redscale::ptx
