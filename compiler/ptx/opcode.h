// What an instruction's table row and its lowering are written with.
#pragma once

#include "compiler/ptx/scope.h"

#include "llvm/IR/IRBuilder.h"

namespace redscale {
struct Target;
}

namespace redscale::ptx {

/// An instruction that matched a row, with its inputs already read.
class Operands {
public:
  /// The `index`th operand that is not a destination, in the pattern's type. An address is a
  /// pointer into the instruction's state space, and a label is a block. Null if optional and left
  /// out.
  llvm::Value *source(unsigned index) const { return sources[index]; }

  bool has(llvm::StringRef modifier) const { return llvm::is_contained(modifiers, modifier); }

  /// The last type among the modifiers, such as "u32". Empty if there is none.
  llvm::StringRef typeName() const { return types.empty() ? "" : types.back(); }
  /// For an instruction with several types, such as cvt.
  llvm::StringRef typeName(unsigned index) const { return types[index]; }
  bool isSigned() const { return typeName().starts_with("s"); }
  unsigned vectorLength() const { return has("v4") ? 4 : has("v2") ? 2 : 1; }
  llvm::ArrayRef<llvm::StringRef> allModifiers() const { return modifiers; }

  /// The suffix, such as "b0", of the `index`th operand whose pattern says `:selected`.
  llvm::StringRef selector(unsigned index) const { return selectors[index]; }

  /// The slot that add.cc and its kin share.
  llvm::AllocaInst *carryFlag() const { return scope.carryFlag(); }

  const Target &target() const { return gpu; }

  Operands(const Target &target, Scope &scope) : gpu(target), scope(scope) {}

private:
  friend class InstructionLowering;

  const Target &gpu;
  Scope &scope;
  llvm::SmallVector<llvm::Value *, 4> sources;
  llvm::ArrayRef<llvm::StringRef> modifiers;
  llvm::SmallVector<llvm::StringRef, 4> types, selectors;
};

/// What an instruction writes: nothing, `d`, or `d|p`.
struct Results {
  Results(llvm::Value *value = nullptr, llvm::Value *predicate = nullptr)
      : value(value), predicate(predicate) {}

  llvm::Value *value;
  llvm::Value *predicate;
};

/// A pattern is the mnemonic, its modifiers and its operands, much as the PTX ISA gives them:
///
///     atom.[relaxed,acquire].[global,shared].add.{u32,u64} d, [a], b
///
/// `.word` is required, `.{x,y}` is one of several, and `.[x,y]` is at most one. Source code may
/// give modifiers in any order. Operand `d` or `d|p` is the destination, `[a]` an address, `label`
/// a label and any other name a value. `:type` overrides the instruction's last type (`:first`
/// means its first), `:space` an address's state space, and `?` marks optional operands at the end.
///
/// The builder is at the end of an unterminated block, and `lower` must leave it so.
struct Opcode {
  llvm::StringLiteral pattern;
  Results (*lower)(llvm::IRBuilderBase &, const Operands &);
};

// One table per file, all listed in opcode_table.cpp.
llvm::ArrayRef<Opcode> atomicOpcodes();
llvm::ArrayRef<Opcode> bitOpcodes();
llvm::ArrayRef<Opcode> comparisonOpcodes();
llvm::ArrayRef<Opcode> controlOpcodes();
llvm::ArrayRef<Opcode> conversionOpcodes();
llvm::ArrayRef<Opcode> floatOpcodes();
llvm::ArrayRef<Opcode> integerOpcodes();
llvm::ArrayRef<Opcode> matrixOpcodes();
llvm::ArrayRef<Opcode> mbarrierOpcodes();
llvm::ArrayRef<Opcode> memoryOpcodes();
llvm::ArrayRef<Opcode> synchronizationOpcodes();
llvm::ArrayRef<Opcode> videoOpcodes();
llvm::ArrayRef<Opcode> warpOpcodes();

/// The LLVM scope for an instruction's .cta, .gpu or .sys. PTX's default is .gpu.
llvm::SyncScope::ID syncScope(llvm::IRBuilderBase &ir, const Operands &operands);

/// The address space for an instruction's .global, .shared, .local or .const; flat without one.
unsigned addressSpace(llvm::ArrayRef<llvm::StringRef> modifiers);

/// Calls __redscale_<name>, which compiler/builtins defines.
llvm::Value *callBuiltin(llvm::IRBuilderBase &ir, const llvm::Twine &name, llvm::Type *result,
                         llvm::ArrayRef<llvm::Value *> arguments);

/// Reads %tid.x and its kin. Null if `name` is not a special register.
llvm::Value *readSpecialRegister(llvm::IRBuilderBase &ir, llvm::StringRef name);

llvm::Value *readLaneId(llvm::IRBuilderBase &ir);

/// Nanoseconds from a steady clock that all SMs share.
llvm::Value *readGlobalTimer(llvm::IRBuilderBase &ir);

/// An empty block at the end of the builder's function.
inline llvm::BasicBlock *newBlock(llvm::IRBuilderBase &ir, const llvm::Twine &name) {
  return llvm::BasicBlock::Create(ir.getContext(), name, ir.GetInsertBlock()->getParent());
}

} // namespace redscale::ptx
