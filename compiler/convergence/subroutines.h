// A function that cannot be inlined at each of its calls becomes a subroutine: one copy inside the
// kernel, which each call jumps to, and which ends in a switch over the return addresses.
#pragma once

#include "llvm/ADT/DenseMap.h"
#include "llvm/IR/IRBuilder.h"

#include <deque>

namespace redscale::convergence {

struct Subroutine {
  /// Its blocks run from here to the next subroutine's entry.
  llvm::BasicBlock *entry = nullptr;
  /// A call of the function, which must be inlined.
  llvm::CallInst *body = nullptr;
  /// The local variables that inlining brings.
  llvm::SmallVector<llvm::AllocaInst *> locals;
  bool isRecursive = false;

  llvm::SmallVector<llvm::AllocaInst *> arguments;
  llvm::AllocaInst *result = nullptr;
  llvm::SwitchInst *leave = nullptr;
  uint32_t frameSize = 0;
};

class Subroutines {
public:
  explicit Subroutines(llvm::Function &kernel) : kernel(kernel), ir(kernel.getContext()) {}

  /// Replaces a direct call. Returns the callee's subroutine if this is its first call.
  Subroutine *add(llvm::CallBase &call, bool isRecursive);

  /// Turns the calls into jumps, once all bodies are inlined. Returns whether there were any.
  bool connect();

private:
  struct Call {
    Subroutine *callee;
    llvm::BasicBlock *jump, *resume;
  };

  llvm::Function &kernel;
  llvm::IRBuilder<> ir;
  std::deque<Subroutine> subroutines;
  llvm::DenseMap<llvm::Function *, Subroutine *> byFunction;
  llvm::SmallVector<Call> calls;
  /// The number of the call that is being made.
  llvm::AllocaInst *caller = nullptr;
  llvm::AllocaInst *framePointer = nullptr;
  llvm::Value *stackLimit = nullptr;

  llvm::AllocaInst *newVariable(llvm::Type *type);
  llvm::Value *get(llvm::AllocaInst *variable);
  Subroutine &create(llvm::CallBase &call);
  llvm::SmallVector<llvm::AllocaInst *> saveValues(llvm::Function::iterator first,
                                                   llvm::Function::iterator last);
  void findStack();
  void layOutFrame(Subroutine &subroutine);
  llvm::Value *moveFrame(llvm::Instruction *before, int64_t bytes);
};

} // namespace redscale::convergence
