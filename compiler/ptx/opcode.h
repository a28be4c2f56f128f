// The types and helpers for writing an instruction's table row and its lowering.
#pragma once

#include "compiler/ptx/scope.h"

#include "llvm/IR/IRBuilder.h"

namespace redscale::ptx {

class InstructionLowering;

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

  /// An operand as the text has it, counting the destination. Null if optional and left out.
  const Operand *written(unsigned index) const {
    return index < text.size() ? &text[index] : nullptr;
  }
  /// For a row that reads and writes its `:raw` operands itself.
  InstructionLowering &instruction() const { return lowering; }

  /// The stack slot of the carry flag that add.cc, addc and the like share.
  llvm::AllocaInst *carryFlag() const;

  Operands(InstructionLowering &lowering, const Instruction &instruction);

private:
  friend class InstructionLowering;

  InstructionLowering &lowering;
  llvm::ArrayRef<Operand> text;
  llvm::SmallVector<llvm::Value *, 4> sources;
  llvm::ArrayRef<llvm::StringRef> modifiers;
  llvm::SmallVector<llvm::StringRef, 4> types;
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
/// give modifiers in any order, but for types and layouts among themselves. Operand `d` or `d|p` is
/// the destination, `[a]` an address, `label` a label and any other name a value. `:type` overrides
/// the instruction's last type (`:first` means its first), `:space` an address's state space, and
/// `?` marks optional operands at the end.
/// `:selected` is a word that may have a suffix such as `.b0`, `:negatable` one that may also have
/// a minus sign, and `:raw` is left to the lowering.
///
/// The builder is at the end of an unterminated block, and `lower` must leave it so.
struct Opcode {
  llvm::StringLiteral pattern;
  Results (*lower)(llvm::IRBuilderBase &, const Operands &);
};

// One table per file, all listed in opcode_table.cpp.
llvm::ArrayRef<Opcode> atomicOpcodes();
llvm::ArrayRef<Opcode> bitOpcodes();
llvm::ArrayRef<Opcode> callOpcodes();
llvm::ArrayRef<Opcode> comparisonOpcodes();
llvm::ArrayRef<Opcode> controlOpcodes();
llvm::ArrayRef<Opcode> conversionOpcodes();
llvm::ArrayRef<Opcode> floatOpcodes();
llvm::ArrayRef<Opcode> integerOpcodes();
llvm::ArrayRef<Opcode> matrixOpcodes();
llvm::ArrayRef<Opcode> mbarrierOpcodes();
llvm::ArrayRef<Opcode> memoryOpcodes();
llvm::ArrayRef<Opcode> synchronizationOpcodes();
llvm::ArrayRef<Opcode> textureOpcodes();
llvm::ArrayRef<Opcode> videoOpcodes();
llvm::ArrayRef<Opcode> warpOpcodes();
llvm::ArrayRef<Opcode> wmmaOpcodes();

/// The LLVM scope for an instruction's .cta, .gpu or .sys. PTX's default is .gpu.
llvm::SyncScope::ID syncScope(llvm::IRBuilderBase &ir, const Operands &operands);

/// Makes `message` an error at the statement's line, if a kernel can reach it.
void refuse(llvm::IRBuilderBase &ir, const llvm::Twine &message);

/// Whether a modifier is a type such as "f16", or one that only matrices and `cvt` have.
bool isTypeName(llvm::StringRef modifier);

/// __syncwarp.
void synchronizeWarp(llvm::IRBuilderBase &ir);

/// Clamps a wider signed integer to the range of one of `bits` bits.
llvm::Value *saturate(llvm::IRBuilderBase &ir, llvm::Value *value, unsigned bits, bool isSigned);

/// Calls __redscale_<name>, which compiler/builtins defines.
llvm::Value *callBuiltin(llvm::IRBuilderBase &ir, const llvm::Twine &name, llvm::Type *result,
                         llvm::ArrayRef<llvm::Value *> arguments);

/// Reads a register such as %tid.x. Null if `name` is not a special register.
llvm::Value *readSpecialRegister(llvm::IRBuilderBase &ir, llvm::StringRef name);

llvm::Value *readLaneId(llvm::IRBuilderBase &ir);

/// Nanoseconds from a steady clock that all SMs share.
llvm::Value *readGlobalTimer(llvm::IRBuilderBase &ir);

/// An empty block at the end of the builder's function.
inline llvm::BasicBlock *newBlock(llvm::IRBuilderBase &ir, const llvm::Twine &name) {
  return llvm::BasicBlock::Create(ir.getContext(), name, ir.GetInsertBlock()->getParent());
}

} // namespace redscale::ptx
