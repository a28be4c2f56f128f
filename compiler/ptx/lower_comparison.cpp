// PTX ISA, "Comparison and Selection Instructions", for halves too.
#include "compiler/ptx/floats.h"

using namespace llvm;

namespace redscale::ptx {

struct Relation {
  StringLiteral name;
  CmpInst::Predicate ofFloats, ofUnsigned = CmpInst::BAD_ICMP_PREDICATE;
};

constexpr Relation relations[] = {
    {"eq", CmpInst::FCMP_OEQ, CmpInst::ICMP_EQ},
    {"ne", CmpInst::FCMP_ONE, CmpInst::ICMP_NE},
    {"lt", CmpInst::FCMP_OLT, CmpInst::ICMP_ULT},
    {"le", CmpInst::FCMP_OLE, CmpInst::ICMP_ULE},
    {"gt", CmpInst::FCMP_OGT, CmpInst::ICMP_UGT},
    {"ge", CmpInst::FCMP_OGE, CmpInst::ICMP_UGE},
    {"lo", CmpInst::FCMP_OLT, CmpInst::ICMP_ULT},
    {"ls", CmpInst::FCMP_OLE, CmpInst::ICMP_ULE},
    {"hi", CmpInst::FCMP_OGT, CmpInst::ICMP_UGT},
    {"hs", CmpInst::FCMP_OGE, CmpInst::ICMP_UGE},
    {"equ", CmpInst::FCMP_UEQ},
    {"neu", CmpInst::FCMP_UNE},
    {"ltu", CmpInst::FCMP_ULT},
    {"leu", CmpInst::FCMP_ULE},
    {"gtu", CmpInst::FCMP_UGT},
    {"geu", CmpInst::FCMP_UGE},
    {"num", CmpInst::FCMP_ORD},
    {"nan", CmpInst::FCMP_UNO},
};

// Gives two results for a pair of halves.
static Value *compare(IRBuilderBase &ir, const Operands &operands) {
  const Relation &relation =
      *find_if(relations, [&](const Relation &row) { return operands.has(row.name); });
  if (floatType(ir, operands.typeName()))
    return ir.CreateFCmp(relation.ofFloats, floatSource(ir, operands, 0),
                         floatSource(ir, operands, 1));
  return ir.CreateICmp(operands.isSigned() ? ICmpInst::getSignedPredicate(relation.ofUnsigned)
                                           : relation.ofUnsigned,
                       operands.source(0), operands.source(1));
}

static Value *combine(IRBuilderBase &ir, const Operands &operands, Value *result) {
  Value *other = operands.source(2);
  if (!other)
    return result;
  if (result->getType()->isVectorTy())
    other = ir.CreateVectorSplat(2, other);
  return operands.has("and")  ? ir.CreateAnd(result, other)
         : operands.has("or") ? ir.CreateOr(result, other)
                              : ir.CreateXor(result, other);
}

static Results lowerSetp(IRBuilderBase &ir, const Operands &operands) {
  Value *result = compare(ir, operands);
  if (!result->getType()->isVectorTy())
    return {combine(ir, operands, result), combine(ir, operands, ir.CreateNot(result))};
  result = combine(ir, operands, result);
  return {ir.CreateExtractElement(result, uint64_t{0}), ir.CreateExtractElement(result, 1)};
}

// True is 1.0 in a float, and all ones in an integer.
static Results lowerSet(IRBuilderBase &ir, const Operands &operands) {
  Value *result = combine(ir, operands, compare(ir, operands));
  if (Type *type = floatType(ir, operands.typeName(0)))
    return ir.CreateUIToFP(result, result->getType()->getWithNewType(type->getScalarType()));
  return ir.CreateSExt(
      result, result->getType()->getWithNewBitWidth(result->getType()->isVectorTy() ? 16 : 32));
}

static Results lowerSelp(IRBuilderBase &ir, const Operands &operands) {
  return ir.CreateSelect(operands.source(2), operands.source(0), operands.source(1));
}

static Results lowerSlct(IRBuilderBase &ir, const Operands &operands) {
  Value *zero = Constant::getNullValue(operands.source(2)->getType());
  Value *first = operands.isSigned() ? ir.CreateICmpSGE(operands.source(2), zero)
                                     : ir.CreateFCmpOGE(floatSource(ir, operands, 2), zero);
  return ir.CreateSelect(first, operands.source(0), operands.source(1));
}

ArrayRef<Opcode> comparisonOpcodes() {
#define ON_INTEGERS "{eq,ne,lt,le,gt,ge,lo,ls,hi,hs}.[and,or,xor]"
#define ON_FLOATS "{eq,ne,lt,le,gt,ge,equ,neu,ltu,leu,gtu,geu,num,nan}.[and,or,xor].[ftz]"
#define INTEGER "{b16,b32,b64,u16,u32,u64,s16,s32,s64}"
  static constexpr Opcode opcodes[] = {
      {"setp." ON_INTEGERS "." INTEGER " d|p, a, b, c:pred?", lowerSetp},
      {"setp." ON_FLOATS ".{f16,f16x2,bf16,bf16x2,f32,f64} d|p, a, b, c:pred?", lowerSetp},
      {"set." ON_INTEGERS ".{u32,s32,f16,bf16,f32}." INTEGER " d, a, b, c:pred?", lowerSet},
      {"set." ON_FLOATS ".{u16,s16,u32,s32,f16,bf16,f32}.{f16,bf16,f32,f64} d, a, b, c:pred?",
       lowerSet},
      {"set." ON_FLOATS ".{u32,s32,f16x2,bf16x2}.{f16x2,bf16x2} d, a, b, c:pred?", lowerSet},
      {"selp.{b16,b32,b64,u16,u32,u64,s16,s32,s64,f32,f64} d, a, b, c:pred", lowerSelp},
      {"slct.[ftz].{b16,b32,b64,u16,u32,u64,s16,s32,s64,f32,f64}.{s32,f32} d, a:first, b:first, c",
       lowerSlct},
  };
#undef ON_INTEGERS
#undef ON_FLOATS
#undef INTEGER
  return opcodes;
}

} // namespace redscale::ptx
