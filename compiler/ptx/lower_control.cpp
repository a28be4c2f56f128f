// PTX ISA, "Control Flow Instructions" and "Miscellaneous Instructions".
#include "compiler/ptx/opcode.h"
#include "compiler/support/markers.h"

#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace llvm;

namespace redscale::ptx {

static Results continueUnreachably(IRBuilderBase &ir) {
  ir.SetInsertPoint(newBlock(ir, "unreachable"));
  return {};
}

static Results lowerBra(IRBuilderBase &ir, const Operands &operands) {
  ir.CreateBr(cast<BasicBlock>(operands.source(0)));
  return continueUnreachably(ir);
}

static Results lowerExit(IRBuilderBase &ir, const Operands &) {
  emitExit(ir);
  ir.CreateUnreachable();
  return continueUnreachably(ir);
}

template <Intrinsic::ID id> static Results lowerTrap(IRBuilderBase &ir, const Operands &) {
  ir.CreateIntrinsic(id, {});
  return {};
}

// "nanosleep": the time slept is approximate, and at most a millisecond.
static Results lowerNanosleep(IRBuilderBase &ir, const Operands &operands) {
  Value *duration =
      ir.CreateBinaryIntrinsic(Intrinsic::umin, operands.source(0), ir.getInt32(1'000'000));
  Value *deadline = ir.CreateAdd(readGlobalTimer(ir), ir.CreateZExt(duration, ir.getInt64Ty()));
  BasicBlock *sleeping = newBlock(ir, "sleeping"), *awake = newBlock(ir, "awake");
  ir.CreateBr(sleeping);
  ir.SetInsertPoint(sleeping);
  ir.CreateIntrinsic(Intrinsic::amdgcn_s_sleep, {ir.getInt32(1)});
  ir.CreateCondBr(ir.CreateICmpULT(readGlobalTimer(ir), deadline), sleeping, awake);
  ir.SetInsertPoint(awake);
  return {};
}

ArrayRef<Opcode> controlOpcodes() {
  static constexpr Opcode opcodes[] = {
      {"bra.[uni] label", lowerBra},        {"exit", lowerExit},
      {"trap", lowerTrap<Intrinsic::trap>}, {"brkpt", lowerTrap<Intrinsic::debugtrap>},
      {"nanosleep.u32 t", lowerNanosleep},
  };
  return opcodes;
}

} // namespace redscale::ptx
