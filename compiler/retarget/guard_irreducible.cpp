// Runs support/irreducible.h's work-around in the code generator.
#include "compiler/retarget/guards.h"
#include "compiler/support/irreducible.h"

#include "llvm/CodeGen/TargetPassConfig.h"
#include "llvm/PassInfo.h"
#include "llvm/PassRegistry.h"

using namespace llvm;

namespace redscale::passes {
namespace {

class IrreducibleGuard final : public FunctionPass {
public:
  static inline char id = 0;

  IrreducibleGuard() : FunctionPass(id) {}

  [[nodiscard]] StringRef getPassName() const override { return "Guard irreducible cycles"; }

  bool runOnFunction(Function &function) override { return prepareForFixIrreducible(function); }
};

} // namespace

void guardIrreducibleCycles(TargetPassConfig &config) {
  const PassInfo *before =
      PassRegistry::getPassRegistry()->getPassInfo(StringRef("amdgpu-unify-divergent-exit-nodes"));
  config.insertPass(before->getTypeInfo(), IdentifyingPassPtr(new IrreducibleGuard));
}

} // namespace redscale::passes
