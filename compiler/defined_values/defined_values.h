// Passes that give an operation whose result C++ leaves undefined the result that it has on
// NVIDIA's GPUs. They must run on clang's IR before anything else is lowered or optimised.
#pragma once

namespace llvm {
class Module;
}

namespace redscale::defined_values {

void defineShifts(llvm::Module &module);
void defineDivisions(llvm::Module &module);
void saturateCasts(llvm::Module &module);
void defineAccesses(llvm::Module &module);

} // namespace redscale::defined_values
