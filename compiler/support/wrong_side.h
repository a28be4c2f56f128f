// nvcc lets a __host__ __device__ function call a function that exists on only one side. On the
// other side such a call is a failed assertion.
#pragma once

#include "llvm/ADT/StringSet.h"

namespace llvm {
class IRBuilderBase;
class Module;
class Twine;
} // namespace llvm

namespace redscale {

void emitFailedAssertion(llvm::IRBuilderBase &ir, const llvm::Twine &message);

/// Gives each function with one of these mangled names a body that is a failed assertion.
void defineWrongSideFunctions(llvm::Module &module, const llvm::StringSet<> &names);

} // namespace redscale
