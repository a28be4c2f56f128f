// PTX's registers and labels. Each register is a stack slot, which the optimiser removes.
#pragma once

#include "compiler/ptx/syntax.h"

#include "llvm/ADT/StringMap.h"
#include "llvm/IR/IRBuilder.h"

namespace redscale::ptx {

/// The IR type that holds a PTX type such as "u32" or "pred". Null if `name` is not a type.
llvm::Type *findType(llvm::LLVMContext &context, llvm::StringRef name);

/// Reinterprets bits, as PTX does between types. Extra bits are dropped and missing ones are zero.
llvm::Value *reinterpret(llvm::IRBuilderBase &ir, llvm::Value *value, llvm::Type *type);

llvm::AllocaInst *createSlot(llvm::Function &function, llvm::Type *type);

/// What a pair of braces declares. The outermost scope spans a function's asm statements.
class Scope {
public:
  Scope(llvm::Function &function, Scope *parent) : function(function), enclosing(parent) {}

  Scope *parent() const { return enclosing; }

  llvm::Error declare(const RegisterDeclaration &declaration);
  llvm::Error declare(const VariableDeclaration &declaration);
  llvm::Error declare(const Label &label);

  // These search outwards, and give null if they find nothing.
  llvm::AllocaInst *findRegister(llvm::StringRef name);
  /// After PTX's own variables come the program's.
  llvm::Value *findVariable(llvm::StringRef name) const;
  llvm::BasicBlock *findLabel(llvm::StringRef name) const;

  llvm::AllocaInst *carryFlag();

private:
  /// r<count>, whose slots are made on first use.
  struct RegisterRange {
    llvm::Type *type;
    uint64_t count;
  };

  llvm::Function &function;
  Scope *enclosing;
  llvm::AllocaInst *carry = nullptr;
  llvm::StringMap<llvm::AllocaInst *> registers;
  llvm::StringMap<llvm::Value *> variables;
  llvm::StringMap<RegisterRange> ranges;
  llvm::StringMap<llvm::BasicBlock *> labels;
};

} // namespace redscale::ptx
