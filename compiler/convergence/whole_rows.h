// Most kernels are launched with a blockDim.x that is a multiple of 32. All lanes of a warp then
// agree on threadIdx.y, threadIdx.x / 32 and the like, which programs often branch on.
#pragma once

namespace llvm {
class IRBuilderBase;
class Instruction;
class Value;
} // namespace llvm

namespace redscale::convergence {

/// Whether the instruction is uniform across a warp, given that blockDim.x is a multiple of 32.
bool isUniformInWholeRows(llvm::Instruction &instruction);

/// Tests at run time whether blockDim.x is a multiple of 32.
llvm::Value *emitHasWholeRows(llvm::IRBuilderBase &ir);

} // namespace redscale::convergence
