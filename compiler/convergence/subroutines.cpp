// A recursive subroutine keeps its variables in a frame. The hardware's stack pointer belongs to a
// whole warp, while lanes that take turns are each at a depth of their own. So these frames grow
// down from the far end of the thread's stack.
#include "compiler/convergence/subroutines.h"
#include "compiler/convergence/lane_state.h"
#include "compiler/support/allocas.h"

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/Support/AMDGPUAddrSpace.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;

namespace redscale::convergence {

constexpr uint32_t frameAlignment = 16;

AllocaInst *Subroutines::newVariable(Type *type) {
  return IRBuilder<>(&kernel.getEntryBlock(), kernel.getEntryBlock().begin()).CreateAlloca(type);
}

Value *Subroutines::get(AllocaInst *variable) {
  return ir.CreateLoad(variable->getAllocatedType(), variable);
}

Subroutine &Subroutines::create(CallBase &call) {
  Subroutine &subroutine = subroutines.emplace_back();
  subroutine.entry = BasicBlock::Create(ir.getContext(), "subroutine", &kernel);
  ir.SetInsertPoint(subroutine.entry);
  ir.SetCurrentDebugLocation(call.getDebugLoc());
  SmallVector<Value *> arguments;
  for (Type *type : call.getFunctionType()->params())
    arguments.push_back(get(subroutine.arguments.emplace_back(newVariable(type))));
  Value *from = get(caller);
  subroutine.body = ir.CreateCall(call.getCalledFunction(), arguments);
  if (!call.getType()->isVoidTy()) {
    subroutine.result = newVariable(call.getType());
    ir.CreateStore(subroutine.body, subroutine.result);
  }
  BasicBlock *nowhere = BasicBlock::Create(ir.getContext(), "nowhere", &kernel);
  subroutine.leave = ir.CreateSwitch(from, nowhere);
  IRBuilder<>(nowhere).CreateUnreachable();
  return subroutine;
}

// Until connect, the call is an edge to the block in which its caller resumes.
Subroutine *Subroutines::add(CallBase &call, bool isRecursive) {
  if (!caller) {
    hoistStaticAllocas(kernel);
    caller = newVariable(ir.getInt32Ty());
  }
  auto [found, isNew] = byFunction.try_emplace(call.getCalledFunction());
  Subroutine &callee = isNew ? *(found->second = &create(call)) : *found->second;
  callee.isRecursive = isRecursive;
  BasicBlock *resume = call.getParent()->splitBasicBlock(call.getNextNode(), "resume");
  ir.SetInsertPoint(&call);
  for (auto [argument, variable] : zip_equal(call.args(), callee.arguments))
    ir.CreateStore(argument, variable);
  ir.CreateStore(ir.getInt32(calls.size()), caller);
  calls.push_back({&callee, call.getParent()->splitBasicBlock(&call, "jump"), resume});
  ir.SetInsertPoint(resume, resume->begin());
  if (callee.result)
    call.replaceAllUsesWith(get(callee.result));
  call.eraseFromParent();
  return isNew ? &callee : nullptr;
}

SmallVector<AllocaInst *> Subroutines::saveValues(Function::iterator first,
                                                  Function::iterator last) {
  SmallVector<BasicBlock *> blocks(make_pointer_range(make_range(first, last))), resumes;
  SmallPtrSet<BasicBlock *, 16> own(from_range, blocks);
  for (const Call &call : calls)
    if (own.contains(call.resume))
      resumes.push_back(call.resume);
  return map_to_vector(saveLaneState({blocks, resumes, {}}), std::mem_fn(&LaneVariable::memory));
}

void Subroutines::findStack() {
  // HSA Platform System Architecture, "Kernel dispatch packet".
  constexpr unsigned privateSegmentSizeOffset = 24;
  Type *pointer = ir.getPtrTy(AMDGPUAS::PRIVATE_ADDRESS);
  framePointer = newVariable(pointer);
  ir.SetInsertPoint(kernel.getEntryBlock().getTerminator());
  Value *packet = ir.CreateIntrinsic(Intrinsic::amdgcn_dispatch_ptr, {});
  Value *size = ir.CreateLoad(ir.getInt32Ty(),
                              ir.CreatePtrAdd(packet, ir.getInt32(privateSegmentSizeOffset)));
  ir.CreateStore(ir.CreateIntToPtr(ir.CreateAnd(size, -frameAlignment), pointer), framePointer);
  // An allocation of unknown size, here always 0, makes HIP give the kernel the whole stack limit.
  stackLimit =
      ir.CreatePtrToInt(ir.CreateAlloca(ir.getInt8Ty(), ir.CreateLShr(size, 31)), ir.getInt32Ty());
}

void Subroutines::layOutFrame(Subroutine &subroutine) {
  uint64_t size = 0;
  for (AllocaInst *variable : subroutine.locals) {
    size = alignTo(size, variable->getAlign());
    for (Use &use : make_early_inc_range(variable->uses())) {
      auto *user = cast<Instruction>(use.getUser());
      auto *phi = dyn_cast<PHINode>(user);
      ir.SetInsertPoint(phi ? phi->getIncomingBlock(use)->getTerminator() : user);
      if (user->isLifetimeStartOrEnd())
        user->eraseFromParent();
      else
        use.set(ir.CreatePtrAdd(get(framePointer), ir.getInt32(size)));
    }
    size += *variable->getAllocationSize(kernel.getDataLayout());
    variable->eraseFromParent();
  }
  subroutine.frameSize = alignTo(size, frameAlignment);
}

Value *Subroutines::moveFrame(Instruction *before, int64_t bytes) {
  ir.SetInsertPoint(before);
  Value *frame = ir.CreatePtrAdd(get(framePointer), ConstantInt::getSigned(ir.getInt32Ty(), bytes));
  ir.CreateStore(frame, framePointer);
  return frame;
}

// Alias scopes and tail call markers hold only within one call of a function.
static void dropCallFacts(BasicBlock &block) {
  for (Instruction &instruction : block) {
    instruction.setMetadata(LLVMContext::MD_alias_scope, nullptr);
    instruction.setMetadata(LLVMContext::MD_noalias, nullptr);
    if (auto *call = dyn_cast<CallInst>(&instruction))
      call->setTailCall(false);
  }
}

bool Subroutines::connect() {
  if (calls.empty())
    return false;
  Function::iterator end = kernel.end();
  for (Subroutine &subroutine : reverse(subroutines)) {
    std::for_each(subroutine.entry->getIterator(), end, dropCallFacts);
    append_range(subroutine.locals, saveValues(subroutine.entry->getIterator(), end));
    end = subroutine.entry->getIterator();
  }
  saveValues(std::next(kernel.begin()), end);

  for (Subroutine &subroutine : subroutines)
    if (subroutine.isRecursive) {
      if (!framePointer)
        findStack();
      layOutFrame(subroutine);
      moveFrame(subroutine.leave, subroutine.frameSize);
    }
  for (auto [number, call] : enumerate(calls)) {
    Instruction *jump = call.jump->getTerminator();
    jump->setSuccessor(0, call.callee->entry);
    call.callee->leave->addCase(ir.getInt32(number), call.resume);
    if (!call.callee->isRecursive)
      continue;
    Value *frame = moveFrame(jump, -int64_t(call.callee->frameSize));
    Value *overflows = ir.CreateICmpSLT(ir.CreatePtrToInt(frame, ir.getInt32Ty()), stackLimit);
    ir.SetInsertPoint(SplitBlockAndInsertIfThen(overflows, jump, /*Unreachable=*/true));
    ir.CreateIntrinsic(Intrinsic::trap, {});
  }
  for (Subroutine &subroutine : subroutines) {
    subroutine.leave->setDefaultDest(subroutine.leave->case_begin()->getCaseSuccessor());
    subroutine.leave->removeCase(subroutine.leave->case_begin());
  }
  return true;
}

} // namespace redscale::convergence
