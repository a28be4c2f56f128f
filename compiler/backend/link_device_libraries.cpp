// Links what the program calls from our builtins and from AMD's ocml and ockl.
#include "common/targets.h"
#include "compiler/backend/passes.h"
#include "compiler/convergence/convergence.h"
#include "compiler/support/collectives.h"
#include "compiler/support/error.h"
#include "compiler/support/markers.h"

#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"
#include "llvm/Linker/Linker.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

namespace redscale::backend {

static bool hasUndefinedFunction(const Module &module) {
  return any_of(module, [](const Function &function) {
    return function.isDeclaration() && !function.isIntrinsic() && !function.use_empty() &&
           !function.getName().starts_with(collectivePrefix) &&
           !is_contained({deferredErrorMarker, exitMarker, returnMarker, activeLanesMarker},
                         function.getName());
  });
}

// The amdgpu-* attributes in AMD's libraries were inferred by an older LLVM, and not for our
// target.
static void dropLibraryAttributes(Function &function) {
  for (Attribute attribute : function.getAttributes().getFnAttrs())
    if (attribute.isStringAttribute() && attribute.getKindAsString().starts_with("amdgpu-"))
      function.removeFnAttr(attribute.getKindAsString());
}

static void adoptLinkedValues(Module &module, const StringSet<> &names) {
  // Our builtins are freestanding, which would keep them from being inlined. `names` lacks their
  // static functions, so the attribute is removed everywhere.
  for (Function &function : module)
    function.removeFnAttr("no-builtins");
  for (StringRef name : names.keys()) {
    GlobalValue *value = module.getNamedValue(name);
    if (auto *function = dyn_cast<Function>(value))
      dropLibraryAttributes(*function);
    if (!value->isDeclaration())
      value->setLinkage(GlobalValue::InternalLinkage);
  }
}

static Error linkLibrary(Module &module, const std::string &path) {
  auto buffer = MemoryBuffer::getFile(path, /*IsText=*/false, /*RequiresNullTerminator=*/false);
  if (!buffer)
    return fail("cannot read the device library '" + path + "': " + buffer.getError().message());
  auto library = getOwningLazyBitcodeModule(std::move(*buffer), module.getContext());
  if (!library)
    return fail("cannot read the device library '" + path + "': " + toString(library.takeError()));
  (*library)->setDataLayout(module.getDataLayout());
  if (NamedMDNode *flags = (*library)->getModuleFlagsMetadata())
    flags->clearOperands();
  if (Linker::linkModules(module, std::move(*library), Linker::LinkOnlyNeeded, adoptLinkedValues))
    return make_error<ReportedError>();
  return Error::success();
}

// AMD's libraries read their configuration from these, in place of the oclc_*.bc files.
static void defineControlConstants(Module &module, const Target &target) {
  const std::pair<StringRef, unsigned> constants[] = {
      {"__oclc_ABI_version", 500},
      {"__oclc_ISA_version", (target.major() * 1000) + (target.minor() * 100) + target.stepping()},
      {"__oclc_correctly_rounded_sqrt32", 1},
      {"__oclc_daz_opt", 0},
      {"__oclc_finite_only_opt", 0},
      {"__oclc_unsafe_math_opt", 0},
      {"__oclc_wavefrontsize64", 0},
      {"__oclc_wavefrontsize_log2", 5},
  };
  for (auto [name, value] : constants)
    if (GlobalVariable *constant = module.getNamedGlobal(name)) {
      constant->setInitializer(ConstantInt::get(constant->getValueType(), value));
      constant->setLinkage(GlobalValue::InternalLinkage);
    }
}

// In these functions one lane waits on behalf of all the calling lanes and then gives them the
// result. That works only in lockstep, so they must not get a scheduler.
static void keepWaitsInLockstep(Module &module) {
  for (StringRef name : {"__ockl_dm_alloc", "__ockl_dm_dealloc", "__ockl_hostcall_internal"})
    if (Function *function = module.getFunction(name)) {
      function->addFnAttr(convergence::lockstepAttribute);
      function->addFnAttr(Attribute::NoInline);
    }
}

Error linkDeviceLibraries(const Program &program) {
  for (const std::string &path : program.options.libraries)
    if (hasUndefinedFunction(program.module))
      if (Error error = linkLibrary(program.module, path))
        return error;
  defineControlConstants(program.module, program.target);
  keepWaitsInLockstep(program.module);
  return Error::success();
}

} // namespace redscale::backend
