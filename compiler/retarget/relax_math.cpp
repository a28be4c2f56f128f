// The parts of --use_fast_math that the front end does not do. All concern single precision only.
#include "compiler/retarget/passes.h"

#include "llvm/IR/InstIterator.h"
#include "llvm/IR/MDBuilder.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace redscale::passes {

// CUDA C++ Programming Guide, "Intrinsic Functions": each has a counterpart that starts with __.
constexpr StringLiteral functionsWithFastVersions[] = {
    "sinf", "cosf", "tanf", "sincosf", "logf", "log2f", "log10f", "expf", "exp10f", "powf"};

static void replaceLibraryFunction(Module &module, StringRef name, const Twine &replacement) {
  Function *function = module.getFunction(name);
  if (function && function->isDeclaration())
    function->replaceAllUsesWith(
        module.getOrInsertFunction(replacement.str(), function->getFunctionType()).getCallee());
}

static void approximateDivisions(Module &module) {
  // The loosest bound that the back end tells apart. It then gives 2 ulp, as CUDA promises.
  MDNode *accuracy = MDBuilder(module.getContext()).createFPMath(2.5F);
  for (Function &function : module)
    for (Instruction &instruction : instructions(function))
      if (instruction.getOpcode() == Instruction::FDiv && instruction.getType()->isFloatTy())
        instruction.setMetadata(LLVMContext::MD_fpmath, accuracy);
}

Error relaxMath(const Unit &unit) {
  if (unit.options.fastMathFunctions)
    for (StringRef name : functionsWithFastVersions)
      replaceLibraryFunction(unit.module, name, "__" + name);
  if (!unit.options.preciseSquareRoot)
    replaceLibraryFunction(unit.module, "sqrtf", "__ocml_native_sqrt_f32");
  if (!unit.options.preciseDivision)
    approximateDivisions(unit.module);
  return Error::success();
}

} // namespace redscale::passes
