// Lists the loads and stores through which threads synchronise. It changes no instruction. LLVM's
// !pcsections makes the list, but AMDGPU's instruction selection drops it, so it is attached here.
#include "compiler/retarget/list_atomic_accesses.h"

#include "common/atomic_accesses.h"
#include "compiler/convergence/convergence.h"
#include "compiler/retarget/is_kernel.h"

#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/CodeGen/MachineInstrBundle.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/MDBuilder.h"

using namespace llvm;

namespace redscale::passes {
namespace {

// A loop around atomicCAS starts from a plain load, whose value is only a guess.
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
// function that such a kernel may call. Elsewhere, volatile is no excuse for a missing barrier.
bool mayUseVolatileFlags(const Function &function) {
  return !isKernel(&function) || function.hasFnAttribute(convergence::waitsAttribute) ||
         function.hasFnAttribute(convergence::inStepAttribute);
}

// Only an instruction outside a bundle gets a label. By now bundles mean nothing.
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

} // namespace redscale::passes
