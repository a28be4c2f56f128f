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

/// An integer or a float operand in an integer or floating-point type.
llvm::Constant *literal(const Operand &number, llvm::Type *type);

llvm::AllocaInst *createSlot(llvm::Function &function, llvm::Type *type);

/// The name of element `index` of a vector, such as ".y".
inline llvm::StringRef elementSuffix(unsigned index) {
  return llvm::StringRef(".x.y.z.w").substr(2 * index, 2);
}

/// What a pair of braces declares. The outermost scope spans a function's asm statements.
class Scope {
public:
  struct Variable {
    llvm::Value *address;
    uint64_t elementBytes;
  };

  Scope(llvm::Function &function, Scope *parent)
      : function(function), enclosing(parent), nesting(parent ? parent->nesting + 1 : 0) {}

  Scope *parent() const { return enclosing; }
  unsigned depth() const { return nesting; }

  llvm::Error declare(const Declaration &declaration);
  llvm::Error declare(const Label &label);
  llvm::Error declare(const TargetList &list);
  llvm::Error declare(const Prototype &prototype);

  // These search outwards, and give null if they find nothing.
  /// Each element of a vector register, such as "v.x", is a register of its own.
  llvm::AllocaInst *findRegister(llvm::StringRef name);
  /// After PTX's own variables come the program's variables and functions.
  Variable findVariable(llvm::StringRef name) const;
  llvm::BasicBlock *findLabel(llvm::StringRef name) const { return find(&Scope::labels, name); }
  llvm::FunctionType *findPrototype(llvm::StringRef name) const {
    return find(&Scope::prototypes, name);
  }
  llvm::ArrayRef<std::string> findTargets(llvm::StringRef name) const;

  /// 1 for anything but a vector register.
  unsigned vectorLength(llvm::StringRef name);

  llvm::AllocaInst *carryFlag();

private:
  /// What r or r<range> declares. Slots are made on first use.
  struct Registers {
    llvm::Type *type;
    unsigned vectorLength;
    uint64_t range;
  };

  template <class T> T *find(llvm::StringMap<T *> Scope::*table, llvm::StringRef name) const {
    T *found = (this->*table).lookup(name);
    return found || !enclosing ? found : enclosing->find(table, name);
  }

  std::pair<Scope *, const Registers *> findDeclaration(llvm::StringRef name);
  llvm::Error declareRegisters(const Declaration &declaration, llvm::Type *type);
  llvm::Error declareVariable(const Declaration &declaration, llvm::Type *element);
  llvm::Expected<llvm::Constant *> initialValue(const Declaration &declaration,
                                                llvm::ArrayType *type) const;

  llvm::Function &function;
  Scope *enclosing;
  unsigned nesting;
  llvm::AllocaInst *carry = nullptr;
  llvm::StringMap<Registers> singles, ranges;
  llvm::StringMap<llvm::AllocaInst *> slots;
  llvm::StringMap<Variable> variables;
  llvm::StringMap<llvm::BasicBlock *> labels;
  llvm::StringMap<llvm::FunctionType *> prototypes;
  llvm::StringMap<std::vector<std::string>> targetLists;
};

/// The address space for an instruction's .global, .shared, .local or .const; flat without one.
/// Flat serves for .param too, which is the stack in a call and constant memory in a kernel.
unsigned addressSpace(llvm::ArrayRef<llvm::StringRef> modifiers);

} // namespace redscale::ptx
