// From RDNA3 on, the stack pointer counts one lane's bytes. LLVM 22 still scales it by the wave
// size in alloca, stacksave and stackrestore: an allocation takes 32 times its size, and a restored
// pointer loses its low bits. So these three are lowered here, to inline assembly that moves the
// pointer.
#include "common/targets.h"
#include "compiler/workarounds/workarounds.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace redscale::workarounds {

constexpr uint64_t stackAlignment = 16;

static Value *readScalar(IRBuilderBase &ir, const Twine &source) {
  return ir.CreateCall(InlineAsm::get(FunctionType::get(ir.getInt32Ty(), false),
                                      ("s_mov_b32 $0, " + source).str(), "=s,~{memory}", true));
}

/// A wave has one stack pointer, so it is set to the highest `top` of any lane.
static void setStackPointer(IRBuilderBase &ir, Value *top) {
  top = ir.CreateIntrinsic(ir.getInt32Ty(), Intrinsic::amdgcn_wave_reduce_umax,
                           {top, ir.getInt32(0)});
  ir.CreateCall(InlineAsm::get(FunctionType::get(ir.getInt32Ty(), ir.getInt32Ty(), false),
                               "s_mov_b32 $0, $1", "={s32},s,~{memory}", true),
                top);
}

static Value *roundUp(IRBuilderBase &ir, Value *value, uint64_t alignment) {
  return ir.CreateAnd(ir.CreateAdd(value, ir.getInt32(alignment - 1)), uint32_t(-alignment));
}

// A dynamic alloca of size 0 remains. It gives the current top of the stack, and makes the back end
// keep a frame pointer.
static Value *allocate(IRBuilderBase &ir, const AllocaInst &memory) {
  uint64_t each = memory.getDataLayout().getTypeAllocSize(memory.getAllocatedType());
  Value *size =
      ir.CreateMul(ir.CreateZExtOrTrunc(memory.getOperand(0), ir.getInt32Ty()), ir.getInt32(each));
  Value *top =
      ir.CreatePtrToInt(ir.CreateAlloca(ir.getInt8Ty(), readScalar(ir, "0")), ir.getInt32Ty());
  Value *start = roundUp(ir, top, memory.getAlign().value());
  setStackPointer(ir, roundUp(ir, ir.CreateAdd(start, size), stackAlignment));
  return ir.CreateIntToPtr(start, memory.getType());
}

static void lower(Instruction &instruction) {
  IRBuilder<> ir(&instruction);
  auto *memory = dyn_cast<AllocaInst>(&instruction);
  auto *call = dyn_cast<IntrinsicInst>(&instruction);
  if (memory && !memory->isStaticAlloca()) {
    for (User *user : make_early_inc_range(memory->users()))
      if (auto *marker = dyn_cast<LifetimeIntrinsic>(user))
        marker->setArgOperand(0, PoisonValue::get(memory->getType()));
    memory->replaceAllUsesWith(allocate(ir, *memory));
  } else if (call && call->getIntrinsicID() == Intrinsic::stacksave) {
    call->replaceAllUsesWith(ir.CreateIntToPtr(readScalar(ir, "s32"), call->getType()));
  } else if (call && call->getIntrinsicID() == Intrinsic::stackrestore) {
    setStackPointer(ir, ir.CreatePtrToInt(call->getArgOperand(0), ir.getInt32Ty()));
  } else {
    return;
  }
  instruction.eraseFromParent();
}

void lowerDynamicStack(Module &module, const Target &target) {
  if (target.major() >= 11)
    for (Function &function : module)
      for (Instruction &instruction : make_early_inc_range(instructions(function)))
        lower(instruction);
}

} // namespace redscale::workarounds
