// PTX ISA, "Comparison and Selection Instructions".
#include "compiler/ptx/opcode.h"

using namespace llvm;

namespace redscale::ptx {

template <CmpInst::Predicate unsignedPredicate>
static Results lowerIntegerSetp(IRBuilderBase &ir, const Operands &operands) {
  Value *result = ir.CreateICmp(
      operands.isSigned() ? ICmpInst::getSignedPredicate(unsignedPredicate) : unsignedPredicate,
      operands.source(0), operands.source(1));
  return {result, ir.CreateNot(result)};
}

static Results lowerSelp(IRBuilderBase &ir, const Operands &operands) {
  return ir.CreateSelect(operands.source(2), operands.source(0), operands.source(1));
}

ArrayRef<Opcode> comparisonOpcodes() {
  static constexpr Opcode opcodes[] = {
      {"setp.eq.{b16,b32,b64,u16,u32,u64,s16,s32,s64} d|p, a, b",
       lowerIntegerSetp<CmpInst::ICMP_EQ>},
      {"setp.ne.{b16,b32,b64,u16,u32,u64,s16,s32,s64} d|p, a, b",
       lowerIntegerSetp<CmpInst::ICMP_NE>},
      {"setp.lt.{u16,u32,u64,s16,s32,s64} d|p, a, b", lowerIntegerSetp<CmpInst::ICMP_ULT>},
      {"setp.le.{u16,u32,u64,s16,s32,s64} d|p, a, b", lowerIntegerSetp<CmpInst::ICMP_ULE>},
      {"setp.gt.{u16,u32,u64,s16,s32,s64} d|p, a, b", lowerIntegerSetp<CmpInst::ICMP_UGT>},
      {"setp.ge.{u16,u32,u64,s16,s32,s64} d|p, a, b", lowerIntegerSetp<CmpInst::ICMP_UGE>},
      {"selp.{b16,b32,b64,u16,u32,u64,s16,s32,s64,f32,f64} d, a, b, c:pred", lowerSelp},
  };
  return opcodes;
}

} // namespace redscale::ptx
