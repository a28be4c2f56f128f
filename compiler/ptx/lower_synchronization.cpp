// PTX ISA, "Parallel Synchronization and Communication Instructions": barriers and fences.
#include "compiler/ptx/opcode.h"
#include "compiler/support/collectives.h"

using namespace llvm;

namespace redscale::ptx {

SyncScope::ID syncScope(IRBuilderBase &ir, const Operands &operands) {
  if (operands.has("sys"))
    return SyncScope::System;
  return ir.getContext().getOrInsertSyncScopeID(operands.has("cta") ? "workgroup" : "agent");
}

static Value *emitBarrier(IRBuilderBase &ir, Participants participants, StringRef operation,
                          Type *result, Value *mask, ArrayRef<Value *> operands = {}) {
  SyncScope::ID scope = ir.getContext().getOrInsertSyncScopeID(
      participants == Participants::Block ? "workgroup" : "wavefront");
  ir.CreateFence(AtomicOrdering::Release, scope);
  Value *outcome = emitCollective(ir, participants, operation, result, mask, operands);
  ir.CreateFence(AtomicOrdering::Acquire, scope);
  return outcome;
}

static Value *emitBlockBarrier(IRBuilderBase &ir, StringRef operation, Type *result,
                               ArrayRef<Value *> operands = {}) {
  return emitBarrier(ir, Participants::Block, operation, result, ir.getInt32(~0U), operands);
}

// A workgroup has one hardware barrier. That serves every barrier number, as long as each waits for
// the whole block. One with a thread count is a counter in LDS.
static Results lowerBarrier(IRBuilderBase &ir, const Operands &operands) {
  if (operands.source(1))
    emitBlockBarrier(ir, "named_barrier", ir.getVoidTy(),
                     {operands.source(0), operands.source(1), ir.getInt32(operands.has("sync"))});
  else
    emitBlockBarrier(ir, "block_barrier", ir.getVoidTy());
  return {};
}

// For .and, count the threads whose predicate is false.
template <bool hasThreadCount>
static Results lowerBarrierReduction(IRBuilderBase &ir, const Operands &operands) {
  Value *predicate = operands.source(1 + hasThreadCount);
  Value *holds =
      ir.CreateZExt(operands.has("and") ? ir.CreateNot(predicate) : predicate, ir.getInt32Ty());
  Value *total = hasThreadCount
                     ? emitBlockBarrier(ir, "count_at_named_barrier", ir.getInt32Ty(),
                                        {operands.source(0), operands.source(1), holds})
                     : emitBlockBarrier(ir, "count_at_block_barrier", ir.getInt32Ty(), holds);
  return operands.has("and")  ? ir.CreateIsNull(total)
         : operands.has("or") ? ir.CreateIsNotNull(total)
                              : total;
}

void synchronizeWarp(IRBuilderBase &ir) {
  emitBarrier(ir, Participants::Aligned, "whole_warp", ir.getVoidTy(), ir.getInt32(~0U));
}

static Results lowerWarpBarrier(IRBuilderBase &ir, const Operands &operands) {
  emitBarrier(ir, Participants::Lanes, "warp_barrier", ir.getVoidTy(), operands.source(0));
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
