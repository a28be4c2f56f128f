// Every shuffle is lowered to ds_bpermute, which needs an address and a trip through the LDS unit.
// Where the source lane depends only on the lane's own number, a DPP or permlane move can often
// replace it. RDNA3 ISA, "Data Parallel Processing (DPP)". With either, reading from an inactive
// lane gives 0.
#include "compiler/backend/passes.h"
#include "compiler/support/analyses.h"

#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/Analysis/UniformityAnalysis.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;

namespace redscale::backend {
namespace {

constexpr unsigned waveSize = 32, rowSize = 16;

/// The lane that each lane reads.
using Sources = std::array<unsigned, waveSize>;

/// Evaluates a value for all 32 lanes, as a constant vector. Gives null if the value depends on
/// anything but the lane's number.
class LaneValues {
public:
  Constant *of(Value *value, unsigned depth = 0) {
    constexpr unsigned maxDepth = 24;
    if (!value->getType()->isIntegerTy() || depth > maxDepth)
      return nullptr;
    if (auto *constant = dyn_cast<Constant>(value))
      return ConstantVector::getSplat(ElementCount::getFixed(waveSize), constant);
    if (auto found = known.find(value); found != known.end())
      return found->second;
    Constant *lanes = compute(value, depth);
    return known[value] = lanes;
  }

private:
  Constant *compute(Value *value, unsigned depth) {
    using namespace PatternMatch;
    if (match(value, m_Intrinsic<Intrinsic::amdgcn_mbcnt_lo>(m_AllOnes(), m_Zero())))
      return ConstantDataVector::get(value->getContext(), to_vector(seq<uint32_t>(waveSize)));
    if (!isa<BinaryOperator, CastInst, ICmpInst, SelectInst, FreezeInst>(value))
      return nullptr;
    auto *instruction = cast<Instruction>(value);
    SmallVector<Constant *, 3> operands;
    for (Value *operand : instruction->operands())
      if (!operands.emplace_back(of(operand, depth + 1)))
        return nullptr;
    const DataLayout &layout = instruction->getDataLayout();
    if (isa<CastInst>(instruction))
      return ConstantFoldCastOperand(instruction->getOpcode(), operands[0],
                                     FixedVectorType::get(value->getType(), waveSize), layout);
    return ConstantFoldInstOperands(instruction, operands, layout);
  }

  DenseMap<Value *, Constant *> known;
};

std::optional<Sources> sourcesOf(Constant *addresses) {
  Sources sources;
  for (unsigned lane = 0; lane < waveSize; ++lane) {
    auto *address =
        addresses ? dyn_cast_or_null<ConstantInt>(addresses->getAggregateElement(lane)) : nullptr;
    if (!address)
      return std::nullopt;
    sources[lane] = address->getZExtValue() / 4 % waveSize;
  }
  return sources;
}

/// Null if no one instruction makes the move.
Value *createMove(IRBuilderBase &ir, Value *value, const Sources &sources) {
  auto isEverywhere = [&](auto sourceOf) {
    return all_of(seq(waveSize), [&](unsigned lane) { return sources[lane] == sourceOf(lane); });
  };
  // Whether every group of `size` lanes has the same pattern as the first group.
  auto repeats = [&](unsigned size, unsigned flip = 0) {
    return isEverywhere(
        [&](unsigned lane) { return (lane / size * size + sources[lane % size] % size) ^ flip; });
  };
  auto selectors = [&](unsigned first, unsigned count, unsigned bits) {
    uint32_t packed = 0;
    for (unsigned index = 0; index < count; ++index)
      packed |= sources[first + index] % (1U << bits) << index * bits;
    return packed;
  };
  Type *type = value->getType();
  auto dpp = [&](unsigned control) {
    Value *all = ir.getInt32(15);
    return ir.CreateIntrinsic(
        type, Intrinsic::amdgcn_update_dpp,
        {PoisonValue::get(type), value, ir.getInt32(control), all, all, ir.getTrue()});
  };
  auto permute = [&](Intrinsic::ID id) {
    return ir.CreateIntrinsic(type, id,
                              {PoisonValue::get(type), value, ir.getInt32(selectors(0, 8, 4)),
                               ir.getInt32(selectors(8, 8, 4)), ir.getFalse(), ir.getTrue()});
  };

  constexpr unsigned rowShare = 0x150, rowXorMask = 0x160;
  unsigned first = sources[0];
  if (repeats(1))
    return value;
  if (repeats(4))
    return dpp(selectors(0, 4, 2));
  if (first < rowSize && isEverywhere([&](unsigned lane) { return lane ^ first; }))
    return dpp(rowXorMask + first);
  if (first < rowSize && isEverywhere([&](unsigned lane) { return (lane & rowSize) + first; }))
    return dpp(rowShare + first);
  // DPP8 is not used: LLVM 22 sinks it into a branch, where the lanes that it reads are inactive.
  if (repeats(rowSize))
    return permute(Intrinsic::amdgcn_permlane16);
  return repeats(rowSize, rowSize) ? permute(Intrinsic::amdgcn_permlanex16) : nullptr;
}

} // namespace

Error selectLaneMoves(const Program &program) {
  Function *shuffle =
      Intrinsic::getDeclarationIfExists(&program.module, Intrinsic::amdgcn_ds_bpermute);
  if (!shuffle)
    return Error::success();
  LaneValues laneValues;
  SmallVector<WeakTrackingVH> replaced;
  PassBuilder builder(&program.machine);
  Analyses analyses(builder);
  // A shuffle of a uniform value is removed. It must not become DPP: to use the scalar
  // register, LLVM 22 would swap the operands of the instruction that the move is merged into.
  SmallPtrSet<User *, 4> needless;
  for (User *user : shuffle->users())
    if (!analyses.functions.getResult<UniformityInfoAnalysis>(*cast<CallInst>(user)->getFunction())
             .isDivergentUse(user->getOperandUse(1)))
      needless.insert(user);
  for (User *user : shuffle->users()) {
    auto *call = cast<CallInst>(user);
    IRBuilder<> ir(call);
    std::optional<Sources> sources = sourcesOf(laneValues.of(call->getArgOperand(0)));
    Value *value = call->getArgOperand(1);
    if (Value *move = needless.contains(call) ? value
                      : sources               ? createMove(ir, value, *sources)
                                              : nullptr) {
      call->replaceAllUsesWith(move);
      replaced.emplace_back(call);
    }
  }
  RecursivelyDeleteTriviallyDeadInstructionsPermissive(replaced);
  return Error::success();
}

} // namespace redscale::backend
