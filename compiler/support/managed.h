// A __managed__ variable lives in memory that the runtime allocates. On both sides, code reaches it
// through a pointer that the runtime sets.
#pragma once

#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Error.h"

namespace llvm {
class Constant;
class GlobalVariable;
class Module;
} // namespace llvm

namespace redscale {

/// crt/host_defines.h marks managed variables with this section.
inline constexpr llvm::StringLiteral managedSection = ".redscale.managed";

/// The initial value of each managed variable, by its name in device code. These come from the
/// device module, because clang leaves them out of the host's.
using InitialValues = llvm::StringMap<llvm::Constant *>;

llvm::SmallVector<llvm::GlobalVariable *> managedVariables(llvm::Module &module);

llvm::Expected<InitialValues> managedInitialValues(llvm::Module &deviceModule);

/// Makes a null pointer with the linkage of `variable`, and no name yet.
llvm::GlobalVariable *createManagedPointer(llvm::GlobalVariable &variable);

/// Replaces each use of `variable` by a load of `pointer`, and erases `variable`.
llvm::Error redirectManagedVariable(llvm::GlobalVariable &variable, llvm::GlobalVariable &pointer);

} // namespace redscale
