// A block loads the variables that it needs at its start, and stores those that it defines at its
// end. So two values can share a variable unless some block ends with both of them live.
#include "compiler/convergence/lane_state.h"

#include "llvm/IR/CFG.h"
#include "llvm/IR/IRBuilder.h"

using namespace llvm;

namespace redscale::convergence {
namespace {

class LaneState {
public:
  explicit LaneState(const ResumableCode &code)
      : code(code), isResume(code.blocks.size()), isHeader(code.blocks.size()) {
    for (auto [index, block] : enumerate(code.blocks))
      numbers[block] = index;
    for (BasicBlock *block : code.resumes)
      isResume.set(numbers.at(block));
    for (BasicBlock *block : code.headers)
      isHeader.set(numbers.at(block));
  }

  SmallVector<LaneVariable> save() {
    SmallVector<Instruction *> values;
    for (BasicBlock *block : code.blocks)
      append_range(values, make_pointer_range(*block));
    for (Instruction *value : values)
      if (std::optional<BitVector> liveOut = liveAcrossStop(*value))
        demote(*value, *variableFor(value->getType(), *liveOut));
    return variables;
  }

private:
  const ResumableCode &code;
  DenseMap<BasicBlock *, unsigned> numbers;
  BitVector isResume, isHeader;
  SmallVector<LaneVariable> variables;

  /// A header's phis mean nothing to a lane that only passes through, so they are stored after it.
  BasicBlock *home(Instruction &value) const {
    BasicBlock *block = value.getParent();
    return isHeader[numbers.at(block)] ? block->getSingleSuccessor() : block;
  }

  [[nodiscard]] BasicBlock *readingBlock(const Use &use) const {
    auto *user = cast<Instruction>(use.getUser());
    auto *phi = dyn_cast<PHINode>(user);
    BasicBlock *block = phi ? phi->getIncomingBlock(use) : user->getParent();
    return numbers.contains(block) ? block : code.blocks.back();
  }

  /// The blocks at whose end the value is live, or nothing if no lane stops while it is.
  std::optional<BitVector> liveAcrossStop(Instruction &value) const {
    BasicBlock *definition = home(value);
    SmallVector<BasicBlock *> liveIn;
    for (const Use &use : value.uses())
      if (readingBlock(use) != definition)
        liveIn.push_back(readingBlock(use));
    if (liveIn.empty())
      return std::nullopt;
    BitVector liveOut(code.blocks.size());
    bool isNeeded = false;
    while (!liveIn.empty()) {
      BasicBlock *block = liveIn.pop_back_val();
      isNeeded |= isResume[numbers.at(block)];
      for (BasicBlock *predecessor : predecessors(block)) {
        unsigned number = numbers.at(predecessor);
        if (!liveOut[number] && predecessor != definition)
          liveIn.push_back(predecessor);
        liveOut.set(number);
      }
    }
    return isNeeded ? std::optional(std::move(liveOut)) : std::nullopt;
  }

  AllocaInst *variableFor(Type *type, const BitVector &liveOut) {
    for (LaneVariable &variable : variables)
      if (variable.memory->getAllocatedType() == type && !variable.occupied.anyCommon(liveOut)) {
        variable.occupied |= liveOut;
        return variable.memory;
      }
    BasicBlock &entry = code.blocks.front()->getParent()->getEntryBlock();
    variables.push_back({IRBuilder<>(&entry, entry.begin()).CreateAlloca(type), liveOut});
    return variables.back().memory;
  }

  void demote(Instruction &value, AllocaInst &variable) const {
    BasicBlock *definition = home(value);
    SmallDenseMap<BasicBlock *, Value *> loads;
    for (Use &use : make_early_inc_range(value.uses())) {
      BasicBlock *block = readingBlock(use);
      if (block == definition)
        continue;
      Value *&load = loads[block];
      if (!load)
        load =
            IRBuilder<>(block, block->getFirstInsertionPt()).CreateLoad(value.getType(), &variable);
      use.set(load);
    }
    IRBuilder<>(definition->getTerminator()).CreateStore(&value, &variable);
  }
};

} // namespace

SmallVector<LaneVariable> saveLaneState(const ResumableCode &code) {
  return LaneState(code).save();
}

} // namespace redscale::convergence
