// For nvptx, clang passes every class byval, which gives the callee a copy of the bits of the
// object that the caller constructs and destroys. An object that points into itself then breaks,
// and one that the callee moves from is destroyed as if it still owned its contents.
#include "compiler/frontend/object_parameters.h"

#include "clang/AST/Decl.h"
#include "clang/CodeGen/CodeGenABITypes.h"
#include "clang/CodeGen/ModuleBuilder.h"
#include "llvm/IR/Module.h"

namespace redscale::frontend {

void passObjectsByAddress(clang::CodeGenerator &generator) {
  llvm::Module *module = generator.GetModule();
  if (!module)
    return;
  llvm::SmallVector<llvm::Argument *> copied;
  // By type, because thunks have no declaration.
  llvm::SmallPtrSet<llvm::Type *, 8> uncopyable;
  for (llvm::Function &function : *module) {
    if (function.getCallingConv() == llvm::CallingConv::PTX_Kernel ||
        !function.getAttributes().hasAttrSomewhere(llvm::Attribute::ByVal))
      continue;
    append_range(copied, llvm::make_pointer_range(function.args()));
    if (const auto *declaration = llvm::dyn_cast_or_null<clang::FunctionDecl>(
            generator.GetDeclForMangledName(function.getName())))
      for (const clang::ParmVarDecl *parameter : declaration->parameters())
        if (const clang::RecordDecl *record = parameter->getType()->getAsRecordDecl();
            record && !record->canPassInRegisters())
          uncopyable.insert(
              clang::CodeGen::convertTypeForMemory(generator.CGM(), parameter->getType()));
  }
  for (llvm::Argument *parameter : copied)
    if (parameter->hasByValAttr() && uncopyable.contains(parameter->getParamByValType()))
      parameter->removeAttr(llvm::Attribute::ByVal);
}

} // namespace redscale::frontend
