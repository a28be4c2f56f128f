// `.global .texref` and `.global .surfref`: variables that hold a descriptor for the runtime to
// set.
#pragma once

#include "compiler/ptx/syntax.h"

#include "llvm/IR/Module.h"

namespace redscale::ptx {

/// A reference belongs to the module, wherever it is declared.
llvm::Error declareReference(llvm::Module &module, const Declaration &declaration);

/// Null if none is declared.
llvm::GlobalVariable *findReference(llvm::Module &module, llvm::StringRef name);

} // namespace redscale::ptx
