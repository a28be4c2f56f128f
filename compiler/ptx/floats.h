// What the lowerings of floating-point arithmetic, comparison and conversion share.
#pragma once

#include "compiler/ptx/opcode.h"

namespace redscale::ptx {

/// The IR type that computes on a PTX float type, a vector for the pairs. Null for other types.
llvm::Type *floatType(llvm::IRBuilderBase &ir, llvm::StringRef name);

/// A source in the instruction's float type, flushed under .ftz.
llvm::Value *floatSource(llvm::IRBuilderBase &ir, const Operands &operands, unsigned index);

/// Applies .ftz, .sat and .relu to a result.
llvm::Value *finishFloat(llvm::IRBuilderBase &ir, const Operands &operands, llvm::Value *value);

/// Applies only .sat and .relu.
llvm::Value *clampFloat(llvm::IRBuilderBase &ir, const Operands &operands, llvm::Value *value);

llvm::Value *flushDenormals(llvm::IRBuilderBase &ir, llvm::Value *value);

/// .rz, .rp or .rm as the builtins number them. Zero is to nearest.
llvm::ConstantInt *roundingMode(llvm::IRBuilderBase &ir, const Operands &operands);

} // namespace redscale::ptx
