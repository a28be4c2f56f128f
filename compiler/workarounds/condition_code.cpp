// The address of a variable on the stack is worked out by a scalar addition, just before the
// instruction that needs it. The addition sets SCC. LLVM 22 saves SCC if it is live after that
// instruction, but not if the instruction is its last reader, as in `blockIdx.x ? &a : &b`. So each
// such instruction is followed by one more reader, which emits no code.
#include "compiler/workarounds/workarounds.h"

#include "llvm/CodeGen/MachineFrameInfo.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/CodeGen/Passes.h"
#include "llvm/CodeGen/TargetInstrInfo.h"
#include "llvm/CodeGen/TargetPassConfig.h"

using namespace llvm;

namespace redscale::workarounds {
namespace {

void keepConditionCodeLive(MachineInstr &instruction) {
  const TargetSubtargetInfo &target = instruction.getMF()->getSubtarget();
  for (MachineOperand &use : instruction.all_uses())
    if (use.getReg().isPhysical() &&
        StringRef(target.getRegisterInfo()->getName(use.getReg())) == "SCC") {
      use.setIsKill(false);
      BuildMI(*instruction.getParent(), std::next(instruction.getIterator()), DebugLoc(),
              target.getInstrInfo()->get(TargetOpcode::KILL))
          .addReg(use.getReg());
    }
}

class ConditionCodeWorkaround final : public MachineFunctionPass {
public:
  static inline char id = 0;

  ConditionCodeWorkaround() : MachineFunctionPass(id) {}

  [[nodiscard]] StringRef getPassName() const override { return "Guard the condition code"; }

  void getAnalysisUsage(AnalysisUsage &usage) const override {
    usage.setPreservesAll();
    MachineFunctionPass::getAnalysisUsage(usage);
  }

  bool runOnMachineFunction(MachineFunction &function) override {
    MachineFrameInfo &frame = function.getFrameInfo();
    if (!frame.hasStackObjects())
      return false;
    for (MachineBasicBlock &block : function)
      for (MachineInstr &instruction : block)
        if (any_of(instruction.operands(), std::mem_fn(&MachineOperand::isFI)))
          keepConditionCodeLive(instruction);
    // LLVM saves SCC in the lowest bit of the address.
    for (int object = 0; object < frame.getObjectIndexEnd(); ++object)
      frame.setObjectAlignment(object, std::max(frame.getObjectAlign(object), Align(2)));
    return true;
  }
};

} // namespace

void addConditionCodeWorkaround(TargetPassConfig &config) {
  // RemoveRedundantDebugValues runs after register allocation, and before the stack is laid out.
  config.insertPass(&RemoveRedundantDebugValuesID, IdentifyingPassPtr(new ConditionCodeWorkaround));
}

} // namespace redscale::workarounds
