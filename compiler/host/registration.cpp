// How a program's device code reaches the runtime when the program starts.
#include "common/fat_binary.h"
#include "compiler/host/host_module.h"
#include "compiler/support/object_emission.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/xxhash.h"
#include "llvm/Target/TargetMachine.h"
#include "llvm/TargetParser/Host.h"
#include "llvm/Transforms/Utils/ModuleUtils.h"

using namespace llvm;

namespace redscale::host {

std::string moduleId(StringRef fatBinary) { return utohexstr(xxh3_64bits(fatBinary), true, 16); }

static Function *createFunction(Module &module, const Twine &name, ArrayRef<Type *> parameters,
                                GlobalValue::LinkageTypes linkage) {
  auto *type = FunctionType::get(Type::getVoidTy(module.getContext()), parameters, false);
  Function *function = Function::Create(type, linkage, name, module);
  // Each shared library has its own device link, so these symbols must not be exported.
  if (!function->hasLocalLinkage())
    function->setVisibility(GlobalValue::HiddenVisibility);
  return function;
}

static BasicBlock *createBody(Function *function) {
  return BasicBlock::Create(function->getContext(), "", function);
}

// clang's constructor calls __cudaRegisterLinkedBinary<id>(registerGlobals, wrapper, ...), with an
// ID that is the same for two builds of one source. That call is replaced by symbols with our own
// ID.
static void deferToDeviceLink(Module &module, const std::string &id) {
  auto found = find_if(module, [](const Function &function) {
    return function.getName().starts_with("__cudaRegisterLinkedBinary");
  });
  auto *call = cast<CallInst>(found->user_back());
  Value *registerGlobals = call->getArgOperand(0);
  auto *wrapper = cast<GlobalVariable>(call->getArgOperand(1));
  for (GlobalAlias &alias : make_early_inc_range(module.aliases()))
    if (alias.getAliasee() == wrapper)
      alias.eraseFromParent();
  appendToCompilerUsed(module, wrapper);

  IRBuilder<> ir(call);
  ir.CreateCall(createFunction(module, linkedMarkerPrefix + id, {}, GlobalValue::ExternalLinkage));
  call->eraseFromParent();

  Function *exported = createFunction(module, registerFunctionPrefix + id, ir.getPtrTy(),
                                      GlobalValue::WeakODRLinkage);
  ir.SetInsertPoint(createBody(exported));
  ir.CreateCall(exported->getFunctionType(), registerGlobals, exported->getArg(0));
  ir.CreateRetVoid();
}

void adjustRegistration(Module &module, const std::optional<std::string> &id) {
  Function *constructor = module.getFunction("__cuda_module_ctor");
  if (!constructor)
    return;
  if (id)
    deferToDeviceLink(module, *id);
  transformGlobalCtors(module, [&](Constant *entry) -> Constant * {
    if (entry->getOperand(1) != constructor)
      return entry;
    return ConstantStruct::get(
        cast<StructType>(entry->getType()),
        ConstantInt::get(entry->getOperand(0)->getType(), registrationPriority), constructor,
        cast<Constant>(entry->getOperand(2)));
  });
}

static GlobalVariable *createPrivateConstant(Module &module, Constant *value) {
  auto *constant = new GlobalVariable(module, value->getType(), /*isConstant=*/true,
                                      GlobalValue::PrivateLinkage, value);
  constant->setAlignment(Align(fatBinaryAlignment));
  return constant;
}

// Uses the wrapper and the sections that clang uses for a fat binary.
static GlobalVariable *embedFatBinary(IRBuilderBase &ir, Module &module, StringRef fatBinary) {
  constexpr uint32_t wrapperMagic = 0x466243b1, wrapperVersion = 1;
  GlobalVariable *bytes = createPrivateConstant(
      module, ConstantDataArray::getString(module.getContext(), fatBinary, /*AddNull=*/false));
  bytes->setSection(".nv_fatbin");
  GlobalVariable *wrapper = createPrivateConstant(
      module, ConstantStruct::getAnon({ir.getInt32(wrapperMagic), ir.getInt32(wrapperVersion),
                                       bytes, ConstantPointerNull::get(ir.getPtrTy())}));
  wrapper->setSection(".nvFatBinSegment");
  return wrapper;
}

Expected<std::string> createDeviceLinkObject(LLVMContext &context, StringRef fatBinary,
                                             ArrayRef<std::string> moduleIds) {
  Triple triple(sys::getProcessTriple());
  std::unique_ptr<TargetMachine> machine = createTargetMachine(triple, "");
  Module module("device link", context);
  module.setTargetTriple(triple);
  module.setDataLayout(machine->createDataLayout());
  if (moduleIds.empty())
    return emitObject(module, *machine);

  IRBuilder<> ir(context);
  auto callRuntime = [&](StringRef name, Type *result, Value *argument) {
    return ir.CreateCall(module.getOrInsertFunction(name, result, ir.getPtrTy()), argument);
  };
  auto *savedHandle =
      new GlobalVariable(module, ir.getPtrTy(), /*isConstant=*/false, GlobalValue::PrivateLinkage,
                         ConstantPointerNull::get(ir.getPtrTy()));

  Function *destructor =
      createFunction(module, "__cuda_module_dtor", {}, GlobalValue::InternalLinkage);
  ir.SetInsertPoint(createBody(destructor));
  callRuntime("__cudaUnregisterFatBinary", ir.getVoidTy(),
              ir.CreateLoad(ir.getPtrTy(), savedHandle));
  ir.CreateRetVoid();

  Function *constructor =
      createFunction(module, "__cuda_module_ctor", {}, GlobalValue::InternalLinkage);
  ir.SetInsertPoint(createBody(constructor));
  Value *handle =
      callRuntime("__cudaRegisterFatBinary", ir.getPtrTy(), embedFatBinary(ir, module, fatBinary));
  ir.CreateStore(handle, savedHandle);
  for (const std::string &id : moduleIds) {
    IRBuilder<>(createBody(createFunction(module, linkedMarkerPrefix + id, {},
                                          GlobalValue::WeakAnyLinkage)))
        .CreateRetVoid();
    // Weak, since the host linker may leave out a member of an archive.
    Function *registerModule = createFunction(module, registerFunctionPrefix + id, ir.getPtrTy(),
                                              GlobalValue::ExternalWeakLinkage);
    BasicBlock *present = createBody(constructor), *next = createBody(constructor);
    ir.CreateCondBr(ir.CreateIsNotNull(registerModule), present, next);
    ir.SetInsertPoint(present);
    ir.CreateCall(registerModule, handle);
    ir.CreateBr(next);
    ir.SetInsertPoint(next);
  }
  callRuntime("__cudaRegisterFatBinaryEnd", ir.getVoidTy(), handle);
  callRuntime("atexit", ir.getInt32Ty(), destructor);
  ir.CreateRetVoid();
  appendToGlobalCtors(module, constructor, registrationPriority);
  return emitObject(module, *machine);
}

} // namespace redscale::host
