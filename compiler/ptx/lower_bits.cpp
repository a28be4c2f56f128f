// PTX ISA, "Logic and Shift Instructions", with the bit-field instructions and "prmt".
#include "compiler/ptx/opcode.h"

#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace llvm;

namespace redscale::ptx {

using Op = llvm::Instruction;

static unsigned widthOf(Value *value) { return value->getType()->getIntegerBitWidth(); }

// A count of the width or more shifts everything out, where LLVM gives poison.
static Value *shift(IRBuilderBase &ir, Op::BinaryOps operation, Value *value, Value *count) {
  Value *last = ir.getInt32(widthOf(value) - 1);
  Value *limited =
      operation == Op::AShr ? ir.CreateBinaryIntrinsic(Intrinsic::umin, count, last) : count;
  Value *shifted =
      ir.CreateBinOp(operation, value, ir.CreateZExtOrTrunc(limited, value->getType()));
  return ir.CreateSelect(ir.CreateICmpULE(limited, last), shifted,
                         Constant::getNullValue(value->getType()));
}

static Value *lowBits(IRBuilderBase &ir, Type *type, Value *count) {
  return ir.CreateNot(shift(ir, Op::Shl, Constant::getAllOnesValue(type), count));
}

template <Op::BinaryOps operation>
static Results lowerLogic(IRBuilderBase &ir, const Operands &operands) {
  return ir.CreateBinOp(operation, operands.source(0), operands.source(1));
}

static Results lowerNot(IRBuilderBase &ir, const Operands &operands) {
  return ir.CreateNot(operands.source(0));
}
static Results lowerCnot(IRBuilderBase &ir, const Operands &operands) {
  return ir.CreateIsNull(operands.source(0));
}

// The last operand is a truth table, indexed by a, b and c from high bit to low.
static Results lowerLop3(IRBuilderBase &ir, const Operands &operands) {
  SmallVector<Value *, 8> choices;
  for (unsigned row = 0; row < 8; ++row)
    choices.push_back(ir.CreateNeg(ir.CreateAnd(ir.CreateLShr(operands.source(3), row), 1)));
  for (size_t count = 4, source = 2; count != 0; count /= 2, --source) {
    Value *selector = operands.source(source);
    for (size_t i = 0; i < count; ++i)
      choices[i] = ir.CreateOr(ir.CreateAnd(choices[2 * i], ir.CreateNot(selector)),
                               ir.CreateAnd(choices[2 * i + 1], selector));
  }
  if (!operands.has("and") && !operands.has("or"))
    return choices[0];
  return {choices[0], ir.CreateBinOp(operands.has("and") ? Op::And : Op::Or,
                                     ir.CreateIsNotNull(choices[0]), operands.source(4))};
}

static Results lowerShl(IRBuilderBase &ir, const Operands &operands) {
  return shift(ir, Op::Shl, operands.source(0), operands.source(1));
}

static Results lowerShr(IRBuilderBase &ir, const Operands &operands) {
  return shift(ir, operands.isSigned() ? Op::AShr : Op::LShr, operands.source(0),
               operands.source(1));
}

static Results lowerFunnelShift(IRBuilderBase &ir, const Operands &operands) {
  Value *low = operands.source(0), *high = operands.source(1), *count = operands.source(2);
  bool left = operands.has("l");
  Value *wrapped = ir.CreateIntrinsic(low->getType(), left ? Intrinsic::fshl : Intrinsic::fshr,
                                      {high, low, count});
  if (operands.has("wrap"))
    return wrapped;
  return ir.CreateSelect(ir.CreateICmpULT(count, ir.getInt32(32)), wrapped, left ? low : high);
}

template <Intrinsic::ID id> static Results lowerUnary(IRBuilderBase &ir, const Operands &operands) {
  return ir.CreateUnaryIntrinsic(id, operands.source(0));
}

static Results lowerClz(IRBuilderBase &ir, const Operands &operands) {
  return ir.CreateBinaryIntrinsic(Intrinsic::ctlz, operands.source(0), ir.getFalse());
}

static Results lowerBfind(IRBuilderBase &ir, const Operands &operands) {
  Value *value = operands.source(0);
  unsigned last = widthOf(value) - 1;
  if (operands.isSigned())
    value = ir.CreateXor(value, ir.CreateAShr(value, last));
  Value *zeros = ir.CreateTrunc(ir.CreateBinaryIntrinsic(Intrinsic::ctlz, value, ir.getFalse()),
                                ir.getInt32Ty());
  Value *found = operands.has("shiftamt") ? zeros : ir.CreateSub(ir.getInt32(last), zeros);
  return ir.CreateSelect(ir.CreateIsNull(value), ir.getInt32(~0U), found);
}

static Results lowerFns(IRBuilderBase &ir, const Operands &operands) {
  return callBuiltin(ir, "find_nth_set", ir.getInt32Ty(),
                     {operands.source(0), operands.source(1), operands.source(2)});
}

static Value *extend(IRBuilderBase &ir, Value *value, Value *bits, bool isSigned) {
  Value *mask = lowBits(ir, value->getType(), bits), *field = ir.CreateAnd(value, mask);
  if (!isSigned)
    return field;
  Value *sign = ir.CreateXor(mask, ir.CreateLShr(mask, 1));
  return ir.CreateSub(ir.CreateXor(field, sign), sign);
}

static Results lowerBfe(IRBuilderBase &ir, const Operands &operands) {
  Value *shifted = shift(ir, operands.isSigned() ? Op::AShr : Op::LShr, operands.source(0),
                         ir.CreateAnd(operands.source(1), 0xff));
  return extend(ir, shifted, ir.CreateAnd(operands.source(2), 0xff), operands.isSigned());
}

static Results lowerBfi(IRBuilderBase &ir, const Operands &operands) {
  Value *field = operands.source(0), *base = operands.source(1),
        *position = ir.CreateAnd(operands.source(2), 0xff);
  Value *mask = shift(
      ir, Op::Shl, lowBits(ir, base->getType(), ir.CreateAnd(operands.source(3), 0xff)), position);
  return ir.CreateOr(ir.CreateAnd(base, ir.CreateNot(mask)),
                     ir.CreateAnd(shift(ir, Op::Shl, field, position), mask));
}

static Value *countSource(IRBuilderBase &ir, const Operands &operands, unsigned index) {
  return operands.has("wrap") ? ir.CreateAnd(operands.source(index), 31) : operands.source(index);
}

static Results lowerSzext(IRBuilderBase &ir, const Operands &operands) {
  return extend(ir, operands.source(0), countSource(ir, operands, 1), operands.isSigned());
}

static Results lowerBmsk(IRBuilderBase &ir, const Operands &operands) {
  return shift(ir, Op::Shl, lowBits(ir, ir.getInt32Ty(), countSource(ir, operands, 1)),
               countSource(ir, operands, 0));
}

// A named mode picks one of four fixed selectors, the first in the low 16 bits.
constexpr std::pair<StringLiteral, uint64_t> permuteModes[] = {
    {"f4e", 0x6543'5432'4321'3210}, {"b4e", 0x0123'7012'6701'5670}, {"rc8", 0x3333'2222'1111'0000},
    {"ecl", 0x3333'3222'3211'3210}, {"ecr", 0x3210'2210'1110'0000}, {"rc16", 0x3232'1010'3232'1010},
};

// Each nibble of the selector names a byte. Its top bit asks for that byte's sign instead.
static Results lowerPrmt(IRBuilderBase &ir, const Operands &operands) {
  Value *selector = operands.source(2);
  for (auto [mode, selectors] : permuteModes)
    if (operands.has(mode)) {
      Value *offset = ir.CreateZExt(ir.CreateShl(ir.CreateAnd(selector, 3), 4), ir.getInt64Ty());
      selector = ir.CreateTrunc(ir.CreateLShr(ir.getInt64(selectors), offset), ir.getInt32Ty());
    }
  // V_PERM_B32 wants a byte for each selector.
  Value *spread = ir.getInt32(0);
  for (unsigned byte = 0; byte < 4; ++byte)
    spread = ir.CreateOr(spread, ir.CreateShl(ir.CreateAnd(selector, 0xfU << 4 * byte), 4 * byte));
  Value *bytes = ir.CreateIntrinsic(Intrinsic::amdgcn_perm, {operands.source(1), operands.source(0),
                                                             ir.CreateAnd(spread, 0x07070707)});
  auto fillFrom = [&](Value *value, unsigned bit) {
    return ir.CreateMul(ir.CreateAnd(ir.CreateLShr(value, bit), 0x01010101), ir.getInt32(0xff));
  };
  Value *wantsSign = fillFrom(spread, 3);
  return ir.CreateOr(ir.CreateAnd(bytes, ir.CreateNot(wantsSign)),
                     ir.CreateAnd(fillFrom(bytes, 7), wantsSign));
}

ArrayRef<Opcode> bitOpcodes() {
  static constexpr Opcode opcodes[] = {
      {"and.{pred,b16,b32,b64} d, a, b", lowerLogic<Op::And>},
      {"or.{pred,b16,b32,b64} d, a, b", lowerLogic<Op::Or>},
      {"xor.{pred,b16,b32,b64} d, a, b", lowerLogic<Op::Xor>},
      {"not.{pred,b16,b32,b64} d, a", lowerNot},
      {"cnot.{b16,b32,b64} d, a", lowerCnot},
      {"lop3.b32 d, a, b, c, table", lowerLop3},
      {"lop3.{and,or}.b32 d|p, a, b, c, table, q:pred", lowerLop3},
      {"shl.{b16,b32,b64} d, a, b:u32", lowerShl},
      {"shr.{b16,b32,b64,u16,u32,u64,s16,s32,s64} d, a, b:u32", lowerShr},
      {"shf.{l,r}.{clamp,wrap}.b32 d, a, b, c", lowerFunnelShift},
      {"popc.{b32,b64} d, a", lowerUnary<Intrinsic::ctpop>},
      {"brev.{b32,b64} d, a", lowerUnary<Intrinsic::bitreverse>},
      {"clz.{b32,b64} d, a", lowerClz},
      {"bfind.[shiftamt].{u32,u64,s32,s64} d, a", lowerBfind},
      {"fns.b32 d, mask, base, offset", lowerFns},
      {"bfe.{u32,u64,s32,s64} d, a, b:u32, c:u32", lowerBfe},
      {"bfi.{b32,b64} d, a, b, position:u32, length:u32", lowerBfi},
      {"szext.{clamp,wrap}.{u32,s32} d, a, b", lowerSzext},
      {"bmsk.{clamp,wrap}.b32 d, a, b", lowerBmsk},
      {"prmt.b32.[f4e,b4e,rc8,ecl,ecr,rc16] d, a, b, c", lowerPrmt},
  };
  return opcodes;
}

} // namespace redscale::ptx
