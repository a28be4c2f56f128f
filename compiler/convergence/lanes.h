// Helpers for instructions that work across the active lanes of a wave.
#pragma once

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

namespace redscale::convergence {

inline llvm::Value *ballot(llvm::IRBuilderBase &ir, llvm::Value *predicate) {
  return ir.CreateIntrinsic(ir.getInt32Ty(), llvm::Intrinsic::amdgcn_ballot, {predicate});
}

inline llvm::Value *activeLanes(llvm::IRBuilderBase &ir) { return ballot(ir, ir.getTrue()); }

/// Whether the instruction moves data between lanes without being a collective. Only the builtins
/// for matrices have such instructions, and PTX requires the whole warp to run those together.
inline bool needsWholeWarp(const llvm::Instruction &instruction) {
  const auto *call = llvm::dyn_cast<llvm::CallInst>(&instruction);
  const llvm::Function *callee = call ? call->getCalledFunction() : nullptr;
  return callee && (callee->getIntrinsicID() == llvm::Intrinsic::amdgcn_ds_bpermute ||
                    callee->getIntrinsicID() == llvm::Intrinsic::amdgcn_update_dpp ||
                    callee->getName().starts_with("llvm.amdgcn.wmma."));
}

} // namespace redscale::convergence
