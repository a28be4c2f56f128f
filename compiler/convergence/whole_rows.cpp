#include "compiler/convergence/whole_rows.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace llvm;
using namespace llvm::PatternMatch;

namespace redscale::convergence {
namespace {

constexpr unsigned laneBits = 5, warpSize = 1 << laneBits;
// AMDGPU usage, "Code object V5 metadata": hidden_group_size_x.
constexpr unsigned rowLengthOffset = 12;

/// What is known of a value across one warp.
enum class Form : uint8_t {
  Unknown,
  Uniform,
  Multiple, ///< uniform, and a multiple of 32
  InRow,    ///< such a multiple plus a number below 32, as threadIdx.x is
};

bool isUniform(Form form) { return form == Form::Uniform || form == Form::Multiple; }

Form formOf(Value *value, unsigned depth);

Form formOfLoad(LoadInst &load, unsigned depth) {
  if (load.getPointerAddressSpace() != AMDGPUAS::CONSTANT_ADDRESS)
    return Form::Unknown;
  APInt offset(64, 0);
  Value *base = load.getPointerOperand()->stripAndAccumulateConstantOffsets(load.getDataLayout(),
                                                                            offset, true);
  if (match(base, m_Intrinsic<Intrinsic::amdgcn_implicitarg_ptr>()))
    return offset == rowLengthOffset && load.getType()->isIntegerTy(16) ? Form::Multiple
                                                                        : Form::Uniform;
  return isUniform(formOf(base, depth)) ? Form::Uniform : Form::Unknown;
}

/// Whether comparing `row` with `bound` gives the same result for all 32 lanes of a warp.
bool comparesRows(CmpInst::Predicate predicate, Form row, Value *bound, Form boundForm) {
  if (row != Form::InRow || ICmpInst::isEquality(predicate))
    return false;
  if (ICmpInst::isLT(predicate) || ICmpInst::isGE(predicate))
    return boundForm == Form::Multiple;
  const APInt *last = nullptr;
  return match(bound, m_APInt(last)) && last->countr_one() >= laneBits;
}

/// Whether a value of a known form is computed only from sizes and indices of the grid. Such a
/// value is negative only past 2^31 threads, so a signed division of it rounds down.
bool isIndex(Value *value) {
  if (auto *load = dyn_cast<LoadInst>(value))
    return match(load->getPointerOperand()->stripInBoundsConstantOffsets(),
                 m_Intrinsic<Intrinsic::amdgcn_implicitarg_ptr>());
  if (auto *step = dyn_cast<Instruction>(value);
      step && (step->isCast() ||
               is_contained({Instruction::Add, Instruction::Or, Instruction::Mul, Instruction::Shl},
                            step->getOpcode())))
    return all_of(step->operand_values(), isIndex);
  return isa<IntrinsicInst>(value) || match(value, m_NonNegative());
}

Form formOfPair(Instruction &instruction, unsigned depth) {
  Value *second = instruction.getOperand(1);
  Form left = formOf(instruction.getOperand(0), depth), right = formOf(second, depth);
  auto are = [&](Form one, Form other) {
    return (left == one && right == other) || (left == other && right == one);
  };
  const APInt *constant = nullptr;
  bool shiftsLanesOut = match(second, m_APInt(constant)) && constant->uge(laneBits);
  switch (instruction.getOpcode()) {
  case Instruction::Add:
  case Instruction::Or:
    if (are(Form::Multiple, Form::InRow))
      return Form::InRow;
    if (are(Form::Multiple, Form::Multiple))
      return Form::Multiple;
    break;
  case Instruction::And:
    if (are(Form::Multiple, Form::InRow))
      return Form::Multiple;
    [[fallthrough]];
  case Instruction::Mul:
    if (are(Form::Multiple, Form::Uniform) || are(Form::Multiple, Form::Multiple))
      return Form::Multiple;
    break;
  case Instruction::Shl:
    if (isUniform(left) && isUniform(right) && (shiftsLanesOut || left == Form::Multiple))
      return Form::Multiple;
    break;
  case Instruction::LShr:
  case Instruction::AShr:
    if (left == Form::InRow && shiftsLanesOut)
      return Form::Uniform;
    break;
  case Instruction::SDiv:
  case Instruction::UDiv:
    if (left == Form::InRow && right == Form::Multiple &&
        (instruction.getOpcode() == Instruction::UDiv || isIndex(instruction.getOperand(0))))
      return Form::Uniform;
    break;
  case Instruction::ICmp:
    if (auto *compare = cast<ICmpInst>(&instruction);
        comparesRows(compare->getPredicate(), left, second, right) ||
        comparesRows(compare->getSwappedPredicate(), right, compare->getOperand(0), left))
      return Form::Uniform;
    break;
  default:
    break;
  }
  return isUniform(left) && isUniform(right) ? Form::Uniform : Form::Unknown;
}

Form formOfIntrinsic(Intrinsic::ID id) {
  switch (id) {
  case Intrinsic::amdgcn_workitem_id_x:
    return Form::InRow;
  case Intrinsic::amdgcn_workitem_id_y:
  case Intrinsic::amdgcn_workitem_id_z:
  case Intrinsic::amdgcn_workgroup_id_x:
  case Intrinsic::amdgcn_workgroup_id_y:
  case Intrinsic::amdgcn_workgroup_id_z:
    return Form::Uniform;
  default:
    return Form::Unknown;
  }
}

Form formOf(Value *value, unsigned depth) {
  constexpr unsigned maxDepth = 8;
  if (auto *constant = dyn_cast<ConstantInt>(value))
    return constant->getValue().countr_zero() >= laneBits ? Form::Multiple : Form::Uniform;
  if (isa<Argument>(value))
    return Form::Uniform;
  if (++depth > maxDepth)
    return Form::Unknown;
  if (auto *call = dyn_cast<IntrinsicInst>(value))
    return formOfIntrinsic(call->getIntrinsicID());
  if (auto *load = dyn_cast<LoadInst>(value))
    return formOfLoad(*load, depth);
  if (isa<ZExtInst, SExtInst, TruncInst, FreezeInst>(value) &&
      value->getType()->getScalarSizeInBits() > laneBits)
    return formOf(cast<Instruction>(value)->getOperand(0), depth);
  if (isa<BinaryOperator, ICmpInst>(value) && value->getType()->isIntegerTy())
    return formOfPair(*cast<Instruction>(value), depth);
  return Form::Unknown;
}

} // namespace

bool isUniformInWholeRows(Instruction &instruction) { return isUniform(formOf(&instruction, 0)); }

Value *emitHasWholeRows(IRBuilderBase &ir) {
  Value *hidden = ir.CreateIntrinsic(Intrinsic::amdgcn_implicitarg_ptr, {});
  Value *length = ir.CreateLoad(ir.getInt16Ty(),
                                ir.CreateConstGEP1_32(ir.getInt8Ty(), hidden, rowLengthOffset));
  return ir.CreateIsNull(ir.CreateAnd(length, warpSize - 1));
}

} // namespace redscale::convergence
