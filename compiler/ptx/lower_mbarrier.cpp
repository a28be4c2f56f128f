// PTX ISA, "mbarrier". compiler/builtins/barriers.cpp knows the object's layout.
#include "compiler/ptx/opcode.h"

using namespace llvm;

namespace redscale::ptx {

static Value *barrierObject(IRBuilderBase &ir, const Operands &operands) {
  return ir.CreateAddrSpaceCast(operands.source(0), ir.getPtrTy());
}

static Results lowerInit(IRBuilderBase &ir, const Operands &operands) {
  return callBuiltin(ir, "mbarrier_init", ir.getVoidTy(),
                     {barrierObject(ir, operands), operands.source(1)});
}

static Results lowerNothing(IRBuilderBase &, const Operands &) { return {}; }

static Value *arrive(IRBuilderBase &ir, const Operands &operands, Value *count) {
  Value *dropped = operands.has("arrive_drop") ? count : ir.getInt32(0);
  return callBuiltin(ir, "mbarrier_arrive", ir.getInt64Ty(),
                     {barrierObject(ir, operands), count, dropped});
}

static Results lowerArrive(IRBuilderBase &ir, const Operands &operands) {
  return arrive(ir, operands, operands.source(1) ? operands.source(1) : ir.getInt32(1));
}

// cp.async copies at once, so there is nothing to wait for. Without .noinc, the arrival only undoes
// its own increment.
static Results lowerCopiesArrive(IRBuilderBase &ir, const Operands &operands) {
  return arrive(ir, operands, ir.getInt32(operands.has("noinc")));
}

static Results lowerTestWait(IRBuilderBase &ir, const Operands &operands) {
  Value *parity = operands.has("parity")
                      ? operands.source(1)
                      : callBuiltin(ir, "mbarrier_parity", ir.getInt32Ty(), {operands.source(1)});
  return ir.CreateIsNotNull(
      callBuiltin(ir, "mbarrier_test", ir.getInt32Ty(), {barrierObject(ir, operands), parity}));
}

static Results lowerPendingCount(IRBuilderBase &ir, const Operands &operands) {
  return callBuiltin(ir, "mbarrier_pending", ir.getInt32Ty(), {operands.source(0)});
}

ArrayRef<Opcode> mbarrierOpcodes() {
#define OBJECT "[shared,shared::cta].b64"
  static constexpr Opcode opcodes[] = {
      {"mbarrier.init." OBJECT " [a], count:u32", lowerInit},
      {"mbarrier.inval." OBJECT " [a]", lowerNothing},
      {"mbarrier.{arrive,arrive_drop}.[noComplete].[release].[cta]." OBJECT " d, [a], count:u32?",
       lowerArrive},
      {"mbarrier.{test_wait,try_wait}.[acquire].[cta]." OBJECT " d, [a], state", lowerTestWait},
      {"mbarrier.{test_wait,try_wait}.parity.[acquire].[cta]." OBJECT " d, [a], parity:u32",
       lowerTestWait},
      {"mbarrier.pending_count.b64 d, state", lowerPendingCount},
      {"cp.async.mbarrier.arrive.[noinc]." OBJECT " [a]", lowerCopiesArrive},
  };
#undef OBJECT
  return opcodes;
}

} // namespace redscale::ptx
