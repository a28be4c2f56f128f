// The hardware's stack pointer belongs to a whole warp, while lanes that take turns are each at a
// depth of their own. So their frames grow down from the far end of the thread's stack.
#include "compiler/convergence/recursion.h"
#include "compiler/convergence/lane_state.h"
#include "compiler/support/allocas.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/Support/AMDGPUAddrSpace.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;

namespace redscale::convergence {
namespace {

constexpr uint32_t frameAlignment = 16;

class Iteration {
public:
  Iteration(Function &first, ArrayRef<Function *> cycle) : first(first), ir(first.getContext()) {
    SmallVector<Type *> parameters(first.getFunctionType()->params());
    parameters.push_back(ir.getPtrTy(AMDGPUAS::PRIVATE_ADDRESS));
    loop = Function::Create(FunctionType::get(first.getReturnType(), parameters, false),
                            GlobalValue::InternalLinkage, first.getName(), first.getParent());
    framePointer = loop->getArg(first.arg_size());
    ir.SetInsertPoint(newBlock("entry"));
    caller = newVariable(ir.getInt32Ty());
    for (Function *function : cycle)
      addMember(*function);
  }

  Function *build() {
    // The first call is one like any other.
    ir.SetInsertPoint(&loop->getEntryBlock());
    BasicBlock *start = newBlock("start");
    ir.CreateBr(start);
    ir.SetInsertPoint(start);
    Value *result =
        ir.CreateCall(&first, SmallVector<Value *>(make_pointer_range(drop_end(loop->args()))));
    result->getType()->isVoidTy() ? ir.CreateRetVoid() : ir.CreateRet(result);
    for (Member &member : make_second_range(members)) {
      InlineFunctionInfo info;
      InlineFunction(*member.body, info, /*MergeAttributes=*/false, nullptr,
                     /*InsertLifetime=*/false);
      append_range(frame, info.StaticAllocas);
    }
    stripDebugInfo(*loop);
    splitCalls();
    SmallVector<BasicBlock *> blocks(make_pointer_range(drop_begin(*loop)));
    auto resumes = map_to_vector(calls, [](const Call &call) { return call.resume; });
    append_range(frame, saveLaneState({blocks, resumes, {}}));
    connect(layOutFrame());
    return loop;
  }

private:
  struct Member {
    BasicBlock *entry;
    CallInst *body;
    /// Chooses the call to return to.
    SwitchInst *leave;
    SmallVector<AllocaInst *> arguments;
    AllocaInst *result;
  };
  struct Call {
    Member *callee;
    BasicBlock *push, *resume;
  };

  Function &first;
  IRBuilder<> ir;
  Function *loop;
  Value *framePointer;
  /// The number of the call that is being made.
  AllocaInst *caller;
  MapVector<Function *, Member> members;
  SmallVector<Call> calls;
  SmallVector<AllocaInst *> frame;

  BasicBlock *newBlock(const Twine &name) {
    return BasicBlock::Create(ir.getContext(), name, loop);
  }

  AllocaInst *newVariable(Type *type) {
    return IRBuilder<>(&loop->getEntryBlock(), loop->getEntryBlock().begin()).CreateAlloca(type);
  }

  Value *get(AllocaInst *variable) { return ir.CreateLoad(variable->getAllocatedType(), variable); }

  void addMember(Function &function) {
    Member &member = members[&function] = {};
    member.entry = newBlock(function.getName());
    ir.SetInsertPoint(member.entry);
    SmallVector<Value *> arguments;
    for (Type *type : function.getFunctionType()->params())
      arguments.push_back(get(member.arguments.emplace_back(newVariable(type))));
    Value *from = get(caller);
    member.body = ir.CreateCall(&function, arguments);
    if (!function.getReturnType()->isVoidTy()) {
      member.result = newVariable(function.getReturnType());
      ir.CreateStore(member.body, member.result);
    }
    BasicBlock *nowhere = newBlock("nowhere");
    member.leave = ir.CreateSwitch(from, nowhere);
    IRBuilder<>(nowhere).CreateUnreachable();
  }

  /// Leaves each call as an edge to the block in which its caller resumes.
  void splitCalls() {
    SmallVector<CallInst *> found;
    for (Instruction &instruction : make_early_inc_range(instructions(*loop))) {
      // These describe a single call of a function.
      instruction.setMetadata(LLVMContext::MD_alias_scope, nullptr);
      instruction.setMetadata(LLVMContext::MD_noalias, nullptr);
      auto *call = dyn_cast<CallInst>(&instruction);
      if (call)
        call->setTailCall(false);
      if (instruction.isLifetimeStartOrEnd())
        instruction.eraseFromParent();
      else if (call && members.contains(call->getCalledFunction()))
        found.push_back(call);
    }
    for (CallInst *call : found) {
      Member &callee = members[call->getCalledFunction()];
      BasicBlock *resume = call->getParent()->splitBasicBlock(call->getNextNode(), "resume");
      ir.SetInsertPoint(call);
      for (auto [argument, variable] : zip_equal(call->args(), callee.arguments))
        ir.CreateStore(argument, variable);
      ir.CreateStore(ir.getInt32(calls.size()), caller);
      calls.push_back({&callee, call->getParent()->splitBasicBlock(call, "push"), resume});
      ir.SetInsertPoint(resume, resume->begin());
      if (callee.result)
        call->replaceAllUsesWith(get(callee.result));
      call->eraseFromParent();
    }
  }

  /// Moves the variables into the frame, and gives its size.
  int64_t layOutFrame() {
    uint64_t size = 0;
    for (AllocaInst *variable : frame) {
      size = alignTo(size, variable->getAlign());
      for (Use &use : make_early_inc_range(variable->uses())) {
        auto *user = cast<Instruction>(use.getUser());
        auto *phi = dyn_cast<PHINode>(user);
        ir.SetInsertPoint(phi ? phi->getIncomingBlock(use)->getTerminator() : user);
        use.set(ir.CreatePtrAdd(currentFrame(), ir.getInt32(size)));
      }
      size += *variable->getAllocationSize(loop->getDataLayout());
      variable->eraseFromParent();
    }
    return int64_t(alignTo(size, frameAlignment));
  }

  Value *currentFrame() { return ir.CreateLoad(framePointer->getType(), framePointer); }

  void moveFrame(Instruction *before, int64_t bytes) {
    ir.SetInsertPoint(before);
    ir.CreateStore(ir.CreatePtrAdd(currentFrame(), ConstantInt::getSigned(ir.getInt32Ty(), bytes)),
                   framePointer);
  }

  void connect(int64_t frameSize) {
    for (auto [number, call] : enumerate(calls)) {
      moveFrame(call.push->getTerminator(), -frameSize);
      call.push->getTerminator()->setSuccessor(0, call.callee->entry);
      call.callee->leave->addCase(ir.getInt32(number), call.resume);
    }
    for (Member &member : make_second_range(members)) {
      moveFrame(member.leave, frameSize);
      BasicBlock *nowhere = member.leave->getDefaultDest();
      member.leave->setDefaultDest(member.leave->case_begin()->getCaseSuccessor());
      member.leave->removeCase(member.leave->case_begin());
      nowhere->eraseFromParent();
    }
  }
};

} // namespace

Value *addFramePointer(Function &kernel) {
  // HSA Platform System Architecture, "Kernel dispatch packet".
  constexpr unsigned privateSegmentSizeOffset = 24;
  hoistStaticAllocas(kernel);
  BasicBlock &entry = kernel.getEntryBlock();
  IRBuilder<> ir(&entry, entry.getFirstNonPHIOrDbgOrAlloca());
  Type *pointer = ir.getPtrTy(AMDGPUAS::PRIVATE_ADDRESS);
  Value *variable = ir.CreateAlloca(pointer);
  Value *packet = ir.CreateIntrinsic(Intrinsic::amdgcn_dispatch_ptr, {});
  Value *size = ir.CreateLoad(ir.getInt32Ty(),
                              ir.CreatePtrAdd(packet, ir.getInt32(privateSegmentSizeOffset)));
  ir.CreateStore(ir.CreateIntToPtr(ir.CreateAnd(size, -frameAlignment), pointer), variable);
  // An allocation of unknown size, here always 0, makes HIP give the kernel the whole stack limit.
  Value *nothing = ir.CreateAlloca(ir.getInt8Ty(), ir.CreateLShr(size, 31));
  ir.CreateStore(ir.getInt8(0), nothing, /*isVolatile=*/true);
  return variable;
}

Function *makeIterative(Function &first, ArrayRef<Function *> cycle) {
  return Iteration(first, cycle).build();
}

} // namespace redscale::convergence
