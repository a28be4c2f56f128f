// Lists the loads and stores through which threads synchronise, for the simulator's race checker.
// No instruction changes. LLVM's !pcsections makes the list, but AMDGPU's instruction selection
// drops it, so it is attached here.
#include "compiler/backend/list_atomic_accesses.h"

#include "common/atomic_accesses.h"
#include "compiler/backend/is_kernel.h"
#include "compiler/convergence/convergence.h"

#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/CodeGen/MachineInstrBundle.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/MDBuilder.h"

using namespace llvm;

namespace redscale::backend {
namespace {

// A loop around atomicCAS starts from a plain load, whose value is only a first guess. That load
// may race with other threads harmlessly.
SmallPtrSet<const Value *, 4> addressesOfGuesses(Function &function) {
  SmallVector<const Value *> work;
  for (Instruction &instruction : instructions(function))
    if (auto *exchange = dyn_cast<AtomicCmpXchgInst>(&instruction))
      work.push_back(exchange->getCompareOperand());
  SmallPtrSet<const Value *, 4> seen, addresses;
  while (!work.empty()) {
    const Value *value = work.pop_back_val();
    if (!seen.insert(value).second)
      continue;
    if (auto *load = dyn_cast<LoadInst>(value))
      addresses.insert(load->getPointerOperand());
    else if (isa<PHINode, CastInst, FreezeInst, BinaryOperator>(value))
      append_range(work, cast<Instruction>(value)->operand_values());
  }
  return addresses;
}

// Volatile variables count only in a kernel that waits for other threads in a loop, or in a
// function that such a kernel may call. Elsewhere, a volatile access without a barrier is still a
// race.
bool mayUseVolatileFlags(const Function &function) {
  return !isKernel(&function) || function.hasFnAttribute(convergence::waitsAttribute) ||
         function.hasFnAttribute(convergence::lockstepAttribute);
}

// LLVM lists only instructions that are outside bundles. This late, removing a bundle has no effect
// on the code.
void takeOutOfBundle(MachineInstr &instruction) {
  if (!instruction.isBundled())
    return;
  MachineInstr &header = *getBundleStart(instruction.getIterator());
  for (MachineInstr *next = &header; next->isBundledWithSucc(); next = next->getNextNode())
    next->unbundleFromSucc();
  if (header.isBundle())
    header.eraseFromParent();
}

class AtomicAccessLister final : public MachineFunctionPass {
public:
  AtomicAccessLister() : MachineFunctionPass(id) {}

  void getAnalysisUsage(AnalysisUsage &usage) const override {
    usage.setPreservesAll();
    MachineFunctionPass::getAnalysisUsage(usage);
  }

  bool runOnMachineFunction(MachineFunction &code) override {
    Function &function = code.getFunction();
    auto guesses = addressesOfGuesses(function);
    bool volatileCounts = mayUseVolatileFlags(function);
    auto synchronises = [&](const MachineMemOperand *access) {
      return access->isLoad() != access->isStore() &&
             (access->isAtomic() || (access->isVolatile() && volatileCounts) ||
              (access->isLoad() && guesses.contains(access->getValue())));
    };
    SmallVector<MachineInstr *> listed;
    for (MachineBasicBlock &block : code)
      for (MachineInstr &instruction : block.instrs())
        if (!instruction.isBundle() && any_of(instruction.memoperands(), synchronises))
          listed.push_back(&instruction);
    for (MachineInstr *instruction : listed) {
      takeOutOfBundle(*instruction);
      instruction->setPCSections(
          code, MDBuilder(function.getContext()).createPCSections({{atomicAccessSection, {}}}));
    }
    return !listed.empty();
  }

private:
  static inline char id = 0;
};

} // namespace

Pass *createAtomicAccessLister() { return new AtomicAccessLister; }

} // namespace redscale::backend
