// The product that mma and wmma share: a 16 x 8 tile, from rows and columns of 256 bits.
#pragma once

#include "compiler/ptx/opcode.h"

namespace redscale::ptx {

/// A value's bits as `count` words, cut short or filled up with zeros.
llvm::Value *asWords(llvm::IRBuilderBase &ir, llvm::Value *value, unsigned count);

/// `count` words of a value, from word `first` on.
llvm::Value *someWords(llvm::IRBuilderBase &ir, llvm::Value *value, unsigned first, unsigned count);

/// `count` sums of a type such as "f16", as the floats or integers in which they are computed.
llvm::Value *widenSums(llvm::IRBuilderBase &ir, llvm::Value *sums, llvm::StringRef type,
                       unsigned count);
llvm::Value *narrowSums(llvm::IRBuilderBase &ir, llvm::Value *sums, llvm::StringRef type);

/// The registers of each factor, as mma.sync has them.
struct Factors {
  llvm::Value *a, *b;
};

/// Adds the products to four wide sums, or two doubles.
llvm::Value *multiplyAdd(llvm::IRBuilderBase &ir, const Operands &operands,
                         llvm::ArrayRef<Factors> products, llvm::Value *sums);

/// mma.sync, and the wmma shapes that are no larger.
Results lowerOneTile(llvm::IRBuilderBase &ir, const Operands &operands);

} // namespace redscale::ptx
