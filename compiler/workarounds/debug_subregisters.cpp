// LLVM 22's GCNRewritePartialRegUses narrows a register of which only a part is used. If a debug
// value names a subregister that no instruction does, the pass takes that subregister's live range
// for the whole register's. The allocator then reuses a register that still holds a value. Such
// debug values are dropped here, before that pass runs.
#include "compiler/workarounds/workarounds.h"

#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/CodeGen/Passes.h"
#include "llvm/CodeGen/TargetPassConfig.h"

using namespace llvm;

namespace redscale::workarounds {
namespace {

bool misleadsRewrite(const MachineOperand &operand, const MachineRegisterInfo &registers) {
  if (!operand.isReg() || !operand.getReg().isVirtual() || !operand.getSubReg())
    return false;
  // The pass leaves a register alone if any instruction uses all of it.
  return none_of(registers.reg_nodbg_operands(operand.getReg()), [&](const MachineOperand &real) {
    return !real.getSubReg() || real.getSubReg() == operand.getSubReg();
  });
}

class DebugSubregisterWorkaround final : public MachineFunctionPass {
public:
  static inline char id = 0;

  DebugSubregisterWorkaround() : MachineFunctionPass(id) {}

  [[nodiscard]] StringRef getPassName() const override { return "Drop debug-only subregisters"; }

  void getAnalysisUsage(AnalysisUsage &usage) const override {
    usage.setPreservesAll();
    MachineFunctionPass::getAnalysisUsage(usage);
  }

  bool runOnMachineFunction(MachineFunction &function) override {
    if (!function.getFunction().getSubprogram())
      return false;
    auto misleads = [&](const MachineOperand &operand) {
      return misleadsRewrite(operand, function.getRegInfo());
    };
    for (MachineBasicBlock &block : function)
      for (MachineInstr &instruction : block)
        if (instruction.isDebugValue() && any_of(instruction.debug_operands(), misleads))
          instruction.setDebugValueUndef();
    return true;
  }
};

} // namespace

void addDebugSubregisterWorkaround(TargetPassConfig &config) {
  // The target inserts GCNRewritePartialRegUses at the same place, but later, so ours runs first.
  config.insertPass(&RenameIndependentSubregsID,
                    IdentifyingPassPtr(new DebugSubregisterWorkaround));
}

} // namespace redscale::workarounds
