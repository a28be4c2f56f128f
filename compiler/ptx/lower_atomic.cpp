// PTX ISA, "atom" and "red". Nothing is promised to LLVM about where the memory lives, so it picks
// instructions that are also right for pinned and managed memory.
#include "compiler/ptx/floats.h"

#include "llvm/IR/MDBuilder.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace llvm;

namespace redscale::ptx {

static AtomicOrdering ordering(const Operands &operands) {
  return operands.has("acq_rel")   ? AtomicOrdering::AcquireRelease
         : operands.has("acquire") ? AtomicOrdering::Acquire
         : operands.has("release") ? AtomicOrdering::Release
                                   : AtomicOrdering::Monotonic;
}

// PTX has no atomics on local memory. Telling LLVM so saves a run-time test of a generic address.
static void excludeLocalMemory(llvm::Instruction *atomic) {
  atomic->setMetadata(LLVMContext::MD_noalias_addrspace,
                      MDBuilder(atomic->getContext())
                          .createRange(APInt(32, AMDGPUAS::PRIVATE_ADDRESS),
                                       APInt(32, AMDGPUAS::PRIVATE_ADDRESS + 1)));
}

template <AtomicRMWInst::BinOp unsignedOperation,
          AtomicRMWInst::BinOp signedOperation = unsignedOperation>
static Results lowerAtomic(IRBuilderBase &ir, const Operands &operands) {
  Value *value = operands.source(1);
  if (Type *type = floatType(ir, operands.typeName()))
    value = ir.CreateBitCast(value, type);
  AtomicRMWInst *atomic = ir.CreateAtomicRMW(
      operands.isSigned() ? signedOperation : unsignedOperation, operands.source(0), value,
      MaybeAlign(), ordering(operands), syncScope(ir, operands));
  excludeLocalMemory(atomic);
  return atomic;
}

static Results lowerCompareAndSwap(IRBuilderBase &ir, const Operands &operands) {
  AtomicCmpXchgInst *atomic = ir.CreateAtomicCmpXchg(
      operands.source(0), operands.source(1), operands.source(2), MaybeAlign(), ordering(operands),
      AtomicCmpXchgInst::getStrongestFailureOrdering(ordering(operands)), syncScope(ir, operands));
  excludeLocalMemory(atomic);
  return ir.CreateExtractValue(atomic, 0);
}

ArrayRef<Opcode> atomicOpcodes() {
  using Rmw = AtomicRMWInst;
#define ATOM                                                                                       \
  "atom.[relaxed,acquire,release,acq_rel].[cta,gpu,sys].[global,shared,shared::cta].[L2::cache_"   \
  "hint]"
#define RED "red.[relaxed,release].[cta,gpu,sys].[global,shared,shared::cta].[L2::cache_hint]"
  static constexpr Opcode opcodes[] = {
      {ATOM ".add.{u32,s32,u64} d, [a], b, policy:b64?", lowerAtomic<Rmw::Add>},
      {ATOM ".add.{f32,f64} d, [a], b, policy:b64?", lowerAtomic<Rmw::FAdd>},
      {ATOM ".add.noftz.{f16,f16x2,bf16,bf16x2} d, [a], b, policy:b64?", lowerAtomic<Rmw::FAdd>},
      {ATOM ".inc.u32 d, [a], b, policy:b64?", lowerAtomic<Rmw::UIncWrap>},
      {ATOM ".dec.u32 d, [a], b, policy:b64?", lowerAtomic<Rmw::UDecWrap>},
      {ATOM ".min.{u32,s32,u64,s64} d, [a], b, policy:b64?", lowerAtomic<Rmw::UMin, Rmw::Min>},
      {ATOM ".max.{u32,s32,u64,s64} d, [a], b, policy:b64?", lowerAtomic<Rmw::UMax, Rmw::Max>},
      {ATOM ".and.{b32,b64} d, [a], b, policy:b64?", lowerAtomic<Rmw::And>},
      {ATOM ".or.{b32,b64} d, [a], b, policy:b64?", lowerAtomic<Rmw::Or>},
      {ATOM ".xor.{b32,b64} d, [a], b, policy:b64?", lowerAtomic<Rmw::Xor>},
      {ATOM ".exch.{b32,b64} d, [a], b, policy:b64?", lowerAtomic<Rmw::Xchg>},
      {ATOM ".cas.{b16,b32,b64} d, [a], b, c", lowerCompareAndSwap},
      {RED ".add.{u32,s32,u64} [a], b, policy:b64?", lowerAtomic<Rmw::Add>},
      {RED ".add.{f32,f64} [a], b, policy:b64?", lowerAtomic<Rmw::FAdd>},
      {RED ".add.noftz.{f16,f16x2,bf16,bf16x2} [a], b, policy:b64?", lowerAtomic<Rmw::FAdd>},
      {RED ".inc.u32 [a], b, policy:b64?", lowerAtomic<Rmw::UIncWrap>},
      {RED ".dec.u32 [a], b, policy:b64?", lowerAtomic<Rmw::UDecWrap>},
      {RED ".min.{u32,s32,u64,s64} [a], b, policy:b64?", lowerAtomic<Rmw::UMin, Rmw::Min>},
      {RED ".max.{u32,s32,u64,s64} [a], b, policy:b64?", lowerAtomic<Rmw::UMax, Rmw::Max>},
      {RED ".and.{b32,b64} [a], b, policy:b64?", lowerAtomic<Rmw::And>},
      {RED ".or.{b32,b64} [a], b, policy:b64?", lowerAtomic<Rmw::Or>},
      {RED ".xor.{b32,b64} [a], b, policy:b64?", lowerAtomic<Rmw::Xor>},
  };
#undef ATOM
#undef RED
  return opcodes;
}

} // namespace redscale::ptx
