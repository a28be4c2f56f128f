// PTX ISA, "Parallel Synchronization and Communication Instructions": barriers and fences.
#include "compiler/ptx/opcode.h"

#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace redscale::ptx {

SyncScope::ID syncScope(IRBuilderBase &ir, const Operands &operands) {
  if (operands.has("sys"))
    return SyncScope::System;
  return ir.getContext().getOrInsertSyncScopeID(operands.has("cta") ? "workgroup" : "agent");
}

static void emitFence(IRBuilderBase &ir, AtomicOrdering ordering, StringRef scope) {
  ir.CreateFence(ordering, ir.getContext().getOrInsertSyncScopeID(scope));
}

// A workgroup has one hardware barrier. That serves every barrier number, as long as each waits for
// the whole block. One with a thread count is a counter in LDS.
static Results lowerBarrier(IRBuilderBase &ir, const Operands &operands) {
  if (operands.source(1))
    return callBuiltin(ir, "named_barrier", ir.getVoidTy(),
                       {operands.source(0), operands.source(1), ir.getInt32(operands.has("sync"))});
  emitFence(ir, AtomicOrdering::Release, "workgroup");
  ir.CreateIntrinsic(Intrinsic::amdgcn_s_barrier, {});
  emitFence(ir, AtomicOrdering::Acquire, "workgroup");
  return {};
}

static Value *countInBlock(IRBuilderBase &ir, Value *holds) {
  FunctionCallee reduce = ir.GetInsertBlock()->getModule()->getOrInsertFunction(
      "__ockl_wgred_add_i32", ir.getInt32Ty(), ir.getInt32Ty());
  emitFence(ir, AtomicOrdering::Release, "workgroup");
  CallInst *total = ir.CreateCall(reduce, holds);
  total->setConvergent();
  emitFence(ir, AtomicOrdering::Acquire, "workgroup");
  return total;
}

// .and counts the threads that disagree.
template <bool hasThreadCount>
static Results lowerBarrierReduction(IRBuilderBase &ir, const Operands &operands) {
  Value *predicate = operands.source(1 + hasThreadCount);
  Value *holds =
      ir.CreateZExt(operands.has("and") ? ir.CreateNot(predicate) : predicate, ir.getInt32Ty());
  Value *total = hasThreadCount ? callBuiltin(ir, "count_at_named_barrier", ir.getInt32Ty(),
                                              {operands.source(0), operands.source(1), holds})
                                : countInBlock(ir, holds);
  return operands.has("and")  ? ir.CreateIsNull(total)
         : operands.has("or") ? ir.CreateIsNotNull(total)
                              : total;
}

// A wave's lanes run in step, so only the compiler has to be held back.
void synchronizeWarp(IRBuilderBase &ir) {
  emitFence(ir, AtomicOrdering::Release, "wavefront");
  ir.CreateIntrinsic(Intrinsic::amdgcn_wave_barrier, {});
  emitFence(ir, AtomicOrdering::Acquire, "wavefront");
}

static Results lowerWarpBarrier(IRBuilderBase &ir, const Operands &) {
  synchronizeWarp(ir);
  return {};
}

static Results lowerMembar(IRBuilderBase &ir, const Operands &operands) {
  ir.CreateFence(AtomicOrdering::SequentiallyConsistent, syncScope(ir, operands));
  return {};
}

static Results lowerFence(IRBuilderBase &ir, const Operands &operands) {
  ir.CreateFence(operands.has("sc") ? AtomicOrdering::SequentiallyConsistent
                                    : AtomicOrdering::AcquireRelease,
                 syncScope(ir, operands));
  return {};
}

ArrayRef<Opcode> synchronizationOpcodes() {
  static constexpr Opcode opcodes[] = {
      {"bar.[cta].sync a:u32, b:u32?", lowerBarrier},
      {"barrier.[cta].sync.[aligned] a:u32, b:u32?", lowerBarrier},
      {"bar.[cta].arrive a:u32, b:u32", lowerBarrier},
      {"barrier.[cta].arrive.[aligned] a:u32, b:u32", lowerBarrier},
      {"bar.[cta].red.popc.u32 d, a:u32, c:pred", lowerBarrierReduction<false>},
      {"bar.[cta].red.popc.u32 d, a:u32, b:u32, c:pred", lowerBarrierReduction<true>},
      {"bar.[cta].red.{and,or}.pred d, a:u32, c", lowerBarrierReduction<false>},
      {"bar.[cta].red.{and,or}.pred d, a:u32, b:u32, c", lowerBarrierReduction<true>},
      {"barrier.[cta].red.popc.[aligned].u32 d, a:u32, c:pred", lowerBarrierReduction<false>},
      {"barrier.[cta].red.popc.[aligned].u32 d, a:u32, b:u32, c:pred", lowerBarrierReduction<true>},
      {"barrier.[cta].red.{and,or}.[aligned].pred d, a:u32, c", lowerBarrierReduction<false>},
      {"barrier.[cta].red.{and,or}.[aligned].pred d, a:u32, b:u32, c", lowerBarrierReduction<true>},
      {"bar.warp.sync membermask:b32", lowerWarpBarrier},
      {"membar.proxy.alias", lowerMembar},
      {"fence.proxy.alias", lowerMembar},
      {"membar.{cta,gl,sys}", lowerMembar},
      {"fence.[sc,acq_rel,acquire,release].{cta,gpu,sys}", lowerFence},
  };
  return opcodes;
}

} // namespace redscale::ptx
