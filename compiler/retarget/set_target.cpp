// Changes the module's triple and data layout, and drops what only NVIDIA's back end wants.
#include "compiler/retarget/passes.h"

#include "llvm/IR/Module.h"
#include "llvm/Target/TargetMachine.h"
#include "llvm/Transforms/IPO/ExpandVariadics.h"

using namespace llvm;

namespace redscale::passes {

// Units that differ in these flags could not be linked.
static void dropNvvmFlags(Module &module) {
  NamedMDNode *flags = module.getOrInsertModuleFlagsMetadata();
  SmallVector<MDNode *> all(flags->operands());
  flags->clearOperands();
  for (MDNode *flag : all)
    if (!cast<MDString>(flag->getOperand(1))->getString().starts_with("nvvm"))
      flags->addOperand(flag);
}

Error setTarget(const Unit &unit) {
  Module &module = unit.module;
  // The front end has expanded va_arg for nvptx's layout of arguments, so calls must use that too.
  ModuleAnalysisManager analyses;
  ExpandVariadicsPass(ExpandVariadicsMode::Lowering).run(module, analyses);

  module.setTargetTriple(unit.machine.getTargetTriple());
  // nvptx and x86-64 align __int128 to 16 bytes, AMDGPU to 8. Structs are already laid out.
  module.setDataLayout(unit.machine.createDataLayout().getStringRepresentation() + "-i128:128");
  dropNvvmFlags(module);
  module.addModuleFlag(Module::Error, "amdhsa_code_object_version", 500);
  module.setPICLevel(PICLevel::BigPIC);

  for (Function &function : module)
    for (const char *attribute : {"target-cpu", "target-features", "frame-pointer"})
      function.removeFnAttr(attribute);
  return Error::success();
}

} // namespace redscale::passes
