// LLVM's promotion of allocas walks all of a module's shared variables for each function, which is
// quadratic. Few functions still have an alloca by then, so this gate skips the pass for all the
// others.
#pragma once

#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/OptBisect.h"

namespace redscale::workarounds {

class PromotionGate final : public llvm::OptPassGate {
public:
  explicit PromotionGate(llvm::Module &module)
      : module(module), previous(module.getContext().getOptPassGate()) {
    module.getContext().setOptPassGate(*this);
  }
  ~PromotionGate() override { module.getContext().setOptPassGate(previous); }

private:
  llvm::Module &module;
  OptPassGate &previous;

  [[nodiscard]] bool isEnabled() const override { return true; }

  [[nodiscard]] bool shouldRunPass(llvm::StringRef pass, llvm::StringRef unit) const override {
    if (pass != "amdgpu-promote-alloca" || !unit.consume_front("function ("))
      return true;
    const llvm::Function *function = module.getFunction(unit.drop_back());
    return !function || llvm::any_of(function->getEntryBlock(), llvm::IsaPred<llvm::AllocaInst>);
  }
};

} // namespace redscale::workarounds
