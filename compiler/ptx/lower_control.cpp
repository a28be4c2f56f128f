// PTX ISA, "Control Flow Instructions" and "Miscellaneous Instructions".
#include "compiler/ptx/instruction_lowering.h"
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

// An index beyond the list is undefined.
static Results lowerBrx(IRBuilderBase &ir, const Operands &operands) {
  const Scope &scope = operands.instruction().scope;
  StringRef list = operands.written(1)->name;
  SmallVector<BasicBlock *> blocks;
  for (const std::string &label : scope.findTargets(list))
    blocks.push_back(scope.findLabel(label));
  if (blocks.empty() || is_contained(blocks, nullptr)) {
    refuse(ir, "'" + list + "' is not a list of labels that are defined");
    return {};
  }
  SwitchInst *jump = ir.CreateSwitch(operands.source(0), blocks.pop_back_val());
  for (auto [index, block] : enumerate(blocks))
    jump->addCase(ir.getInt32(index), block);
  return continueUnreachably(ir);
}

template <void (*emit)(IRBuilderBase &)>
static Results lowerLeave(IRBuilderBase &ir, const Operands &) {
  emit(ir);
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

// No profiler counts these events.
static Results lowerPmevent(IRBuilderBase &, const Operands &) { return {}; }

ArrayRef<Opcode> controlOpcodes() {
  static constexpr Opcode opcodes[] = {
      {"bra.[uni] label", lowerBra},        {"brx.idx.[uni] index:u32, list:raw", lowerBrx},
      {"exit", lowerLeave<emitExit>},       {"ret.[uni]", lowerLeave<emitReturn>},
      {"trap", lowerTrap<Intrinsic::trap>}, {"brkpt", lowerTrap<Intrinsic::debugtrap>},
      {"nanosleep.u32 t", lowerNanosleep},  {"pmevent.[mask] a:u32", lowerPmevent},
  };
  return opcodes;
}

} // namespace redscale::ptx
