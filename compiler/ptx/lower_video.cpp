// PTX ISA, "Video Instructions". A register's suffix selects its bytes or halves, as in `%r1.b3`.
// All arithmetic is on 64 bits, where nothing overflows.
#include "compiler/ptx/opcode.h"

#include "llvm/ADT/Sequence.h"

using namespace llvm;

namespace redscale::ptx {

using Operation = Value *(*)(IRBuilderBase &, const Operands &, Value *, Value *);

static Value *add(IRBuilderBase &ir, const Operands &, Value *a, Value *b) {
  return ir.CreateAdd(a, b);
}
static Value *subtract(IRBuilderBase &ir, const Operands &, Value *a, Value *b) {
  return ir.CreateSub(a, b);
}

template <Intrinsic::ID id>
static Value *extreme(IRBuilderBase &ir, const Operands &, Value *a, Value *b) {
  return ir.CreateBinaryIntrinsic(id, a, b);
}

static Value *distance(IRBuilderBase &ir, const Operands &, Value *a, Value *b) {
  return ir.CreateBinaryIntrinsic(Intrinsic::abs, ir.CreateSub(a, b), ir.getFalse());
}

// Rounds away from zero.
static Value *average(IRBuilderBase &ir, const Operands &, Value *a, Value *b) {
  Value *sum = ir.CreateAdd(a, b);
  return ir.CreateAShr(ir.CreateAdd(sum, ir.CreateZExt(ir.CreateIsNotNeg(sum), sum->getType())), 1);
}

template <llvm::Instruction::BinaryOps operation>
static Value *shift(IRBuilderBase &ir, const Operands &operands, Value *a, Value *count) {
  count = operands.has("wrap") ? ir.CreateAnd(count, 31)
                               : ir.CreateBinaryIntrinsic(Intrinsic::umin, count, ir.getInt64(32));
  // The hardware keeps 34 bits.
  return ir.CreateSExt(ir.CreateTrunc(ir.CreateBinOp(operation, a, count), ir.getIntNTy(34)),
                       a->getType());
}

static Value *compare(IRBuilderBase &ir, const Operands &operands, Value *a, Value *b) {
  CmpInst::Predicate relation = operands.has("eq")   ? CmpInst::ICMP_EQ
                                : operands.has("ne") ? CmpInst::ICMP_NE
                                : operands.has("lt") ? CmpInst::ICMP_SLT
                                : operands.has("le") ? CmpInst::ICMP_SLE
                                : operands.has("gt") ? CmpInst::ICMP_SGT
                                                     : CmpInst::ICMP_SGE;
  return ir.CreateZExt(ir.CreateICmp(relation, a, b), a->getType());
}

namespace {

/// The fields that a suffix such as "b3210" names, the last digit first.
struct Selection {
  unsigned width = 32;
  SmallVector<unsigned, 4> fields;
};

} // namespace

/// Without a suffix, gives `count` fields from `first` on. Fields must lie within `bits`.
static Selection select(IRBuilderBase &ir, const Operand *operand, unsigned count, unsigned first,
                        unsigned bits, bool needsAll) {
  StringRef suffix = operand->name.split('.').second;
  Selection usual{32 / count, to_vector<4>(seq(first, first + count))};
  if (suffix.empty())
    return usual;
  Selection named{suffix.front() == 'b' ? 8U : 16U, {}};
  for (char digit : reverse(suffix.drop_front()))
    named.fields.push_back(digit - '0');
  if (StringRef("bh").contains(suffix.front()) && (count == 1 || named.width == usual.width) &&
      (needsAll ? named.fields.size() == count : !named.fields.empty()) &&
      all_of(named.fields, [&](unsigned field) { return field < bits / named.width; }))
    return named;
  refuse(ir, "'." + suffix + "' is not a valid selector here");
  return usual;
}

static Value *extract(IRBuilderBase &ir, Value *from, unsigned field, unsigned width,
                      bool isSigned) {
  return ir.CreateIntCast(ir.CreateTrunc(ir.CreateLShr(from, field * width), ir.getIntNTy(width)),
                          ir.getInt64Ty(), isSigned);
}

// With one field, each source selects within itself. With more, both select among the fields of
// both.
template <Operation operation, unsigned count>
static Results lowerVideo(IRBuilderBase &ir, const Operands &operands) {
  bool hasResultType = operation != compare;
  bool isSigned = hasResultType && operands.typeName(0) == "s32";
  Value *both = ir.CreateOr(ir.CreateZExt(operands.source(0), ir.getInt64Ty()),
                            ir.CreateShl(ir.CreateZExt(operands.source(1), ir.getInt64Ty()), 32));
  Selection to = select(ir, operands.written(0), count, 0, 32, count == 1);
  Selection from[2];
  for (unsigned i = 0; i < 2; ++i)
    from[i] = select(ir, operands.written(1 + i), count, count == 1 ? 0 : i * count,
                     count == 1 ? 32 : 64, true);

  Value *result = ir.CreateIntCast(operands.source(2) ? operands.source(2) : ir.getInt32(0),
                                   ir.getInt64Ty(), isSigned);
  for (unsigned field : to.fields) {
    auto source = [&](unsigned i) {
      return extract(ir, count == 1 ? operands.source(i) : both, from[i].fields[field % count],
                     from[i].width, operands.typeName(hasResultType + i) == "s32");
    };
    Value *value = operation(ir, operands, source(0), source(1));
    if (operands.has("sat"))
      value = saturate(ir, value, to.width, isSigned);
    uint64_t mask = maxUIntN(to.width) << field * to.width;
    result = operands.has("add")   ? ir.CreateAdd(result, value)
             : operands.has("min") ? ir.CreateBinaryIntrinsic(Intrinsic::smin, result, value)
             : operands.has("max")
                 ? ir.CreateBinaryIntrinsic(Intrinsic::smax, result, value)
                 : ir.CreateOr(ir.CreateAnd(result, ~mask),
                               ir.CreateAnd(ir.CreateShl(value, field * to.width), mask));
  }
  return ir.CreateTrunc(result, ir.getInt32Ty());
}

// The result is signed if anything on the way may be negative, whatever the first type says.
// Contrary to the PTX ISA, NVIDIA's GPUs take every whole word as signed, which shows under .sat
// and the shifts.
static Results lowerVmad(IRBuilderBase &ir, const Operands &operands) {
  auto factor = [&](unsigned i) {
    Selection from = select(ir, operands.written(1 + i), 1, 0, 32, true);
    return extract(ir, operands.source(i), from.fields[0], from.width,
                   from.width == 32 || operands.typeName(1 + i) == "s32");
  };
  bool negatesProduct = operands.written(1)->hasMinus != operands.written(2)->hasMinus;
  bool subtracts = operands.written(3)->hasMinus;
  if (negatesProduct + subtracts + operands.has("po") > 1)
    refuse(ir, "'vmad' can have only one of a negated product, a negated addend and '.po'");
  bool isSigned =
      operands.typeName(1) == "s32" || operands.isSigned() || negatesProduct || subtracts;

  Value *product = ir.CreateMul(factor(0), factor(1));
  Value *addend = ir.CreateSExt(operands.source(2), product->getType());
  Value *sum = negatesProduct ? ir.CreateSub(addend, product)
               : subtracts    ? ir.CreateSub(product, addend)
                              : ir.CreateAdd(product, addend);
  sum = ir.CreateAdd(sum, ir.getInt64(operands.has("po")));
  unsigned scale = operands.has("shr7") ? 7 : operands.has("shr15") ? 15 : 0;
  sum = isSigned ? ir.CreateAShr(sum, scale) : ir.CreateLShr(sum, scale);
  return ir.CreateTrunc(operands.has("sat") ? saturate(ir, sum, 32, isSigned) : sum,
                        ir.getInt32Ty());
}

ArrayRef<Opcode> videoOpcodes() {
  using Op = llvm::Instruction;
#define SIGN ".{u32,s32}"
#define RELATION SIGN SIGN ".{eq,ne,lt,le,gt,ge}"
#define SCALAR ".[add,min,max] d:selected, a:selected, b:selected, c?"
#define PACKED ".[add] d:selected, a:selected, b:selected, c"
#define ARITHMETIC SIGN SIGN SIGN ".[sat]"
#define SHIFT SIGN SIGN ".u32.[sat].{clamp,wrap}"
  static constexpr Opcode opcodes[] = {
      {"vadd" ARITHMETIC SCALAR, lowerVideo<add, 1>},
      {"vsub" ARITHMETIC SCALAR, lowerVideo<subtract, 1>},
      {"vabsdiff" ARITHMETIC SCALAR, lowerVideo<distance, 1>},
      {"vmin" ARITHMETIC SCALAR, lowerVideo<extreme<Intrinsic::smin>, 1>},
      {"vmax" ARITHMETIC SCALAR, lowerVideo<extreme<Intrinsic::smax>, 1>},
      {"vshl" SHIFT SCALAR, lowerVideo<shift<Op::Shl>, 1>},
      {"vshr" SHIFT SCALAR, lowerVideo<shift<Op::AShr>, 1>},
      {"vmad" ARITHMETIC ".[po].[shr7,shr15] d, a:negatable, b:negatable, c:negatable", lowerVmad},
      {"vset" RELATION SCALAR, lowerVideo<compare, 1>},
      {"vadd2" ARITHMETIC PACKED, lowerVideo<add, 2>},
      {"vadd4" ARITHMETIC PACKED, lowerVideo<add, 4>},
      {"vsub2" ARITHMETIC PACKED, lowerVideo<subtract, 2>},
      {"vsub4" ARITHMETIC PACKED, lowerVideo<subtract, 4>},
      {"vavrg2" ARITHMETIC PACKED, lowerVideo<average, 2>},
      {"vavrg4" ARITHMETIC PACKED, lowerVideo<average, 4>},
      {"vabsdiff2" ARITHMETIC PACKED, lowerVideo<distance, 2>},
      {"vabsdiff4" ARITHMETIC PACKED, lowerVideo<distance, 4>},
      {"vmin2" ARITHMETIC PACKED, lowerVideo<extreme<Intrinsic::smin>, 2>},
      {"vmin4" ARITHMETIC PACKED, lowerVideo<extreme<Intrinsic::smin>, 4>},
      {"vmax2" ARITHMETIC PACKED, lowerVideo<extreme<Intrinsic::smax>, 2>},
      {"vmax4" ARITHMETIC PACKED, lowerVideo<extreme<Intrinsic::smax>, 4>},
      {"vset2" RELATION PACKED, lowerVideo<compare, 2>},
      {"vset4" RELATION PACKED, lowerVideo<compare, 4>},
  };
#undef SIGN
#undef RELATION
#undef SCALAR
#undef PACKED
#undef ARITHMETIC
#undef SHIFT
  return opcodes;
}

} // namespace redscale::ptx
