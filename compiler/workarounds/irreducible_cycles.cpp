// The code generator runs FixIrreducible, whose bug support/irreducible.h describes.
#include "compiler/support/irreducible.h"
#include "compiler/workarounds/workarounds.h"

#include "llvm/CodeGen/TargetPassConfig.h"
#include "llvm/PassInfo.h"
#include "llvm/PassRegistry.h"

using namespace llvm;

namespace redscale::workarounds {
namespace {

class IrreducibleWorkaround final : public FunctionPass {
public:
  static inline char id = 0;

  IrreducibleWorkaround() : FunctionPass(id) {}

  [[nodiscard]] StringRef getPassName() const override { return "Guard irreducible cycles"; }

  bool runOnFunction(Function &function) override { return prepareForFixIrreducible(function); }
};

} // namespace

void addIrreducibleCycleWorkaround(TargetPassConfig &config) {
  const PassInfo *before =
      PassRegistry::getPassRegistry()->getPassInfo(StringRef("amdgpu-unify-divergent-exit-nodes"));
  config.insertPass(before->getTypeInfo(), IdentifyingPassPtr(new IrreducibleWorkaround));
}

} // namespace redscale::workarounds
