// The region keeps its branches and loops, and goes into a loop of passes:
//
//   pass:  each lane that is ready goes to where it stopped, and runs until it stops again
//   turn:  with all lanes here, leave if all have finished, and run each collective whose lanes
//   have arrived
//
// A lane stops at a collective that some of its lanes have not reached, at the back edge of a
// waiting loop while other lanes could run, and at the region's end. Lanes that are all together
// never stop before the end. A lane gets back into a loop through its header, so lanes rejoin
// wherever they did before.
#include "compiler/convergence/scheduler.h"
#include "compiler/convergence/lane_state.h"
#include "compiler/convergence/lanes.h"
#include "compiler/support/collectives.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Cloning.h"
#include "llvm/Transforms/Utils/Local.h"
#include "llvm/Transforms/Utils/PromoteMemToReg.h"

using namespace llvm;

namespace redscale::convergence {
namespace {

/// What a lane waits for. The numbers in between stand for the operations of collectives.
constexpr unsigned ready = 0, finished = ~0U;

/// In registers, each variable needs a phi in nearly every block, and the back end's time grows
/// with the square of variables times blocks. Above this product, the variables stay on the stack.
constexpr size_t maxMerges = 4096;

/// The collectives that come straight after one with the same mask. If all lanes had arrived at the
/// first, they need no check at these.
SmallVector<BasicBlock *> findRepeatedMasks(const Region &region) {
  SmallVector<BasicBlock *> repeats;
  Value *mask = nullptr;
  for (auto [before, block] : zip(region.blocks, drop_begin(region.blocks))) {
    if (before->getSingleSuccessor() != block || !block->getSinglePredecessor())
      mask = nullptr;
    if (std::optional<Collective> collective = Collective::of(&block->front()))
      if (std::exchange(mask, collective->mask()) == collective->mask())
        repeats.push_back(block);
  }
  return repeats;
}

class Scheduler {
public:
  explicit Scheduler(const Region &region)
      : region(region), kernel(*region.blocks.front()->getParent()), ir(kernel.getContext()),
        dominators(kernel), loops(dominators), start(region.blocks.front()),
        blocks(std::next(region.blocks.begin()), region.blocks.end()) {}

  void run(Priority priority) {
    SmallVector<BasicBlock *> repeats = findRepeatedMasks(region);
    BasicBlock *first = start->splitBasicBlock(start->getTerminator(), "region");
    blocks.insert(blocks.begin(), first);
    for (BasicBlock *block : drop_begin(region.blocks)) {
      if (std::optional<Collective> collective = Collective::of(&block->front()))
        stopAtCollective(*collective);
      if (region.waitingLoops.contains(block))
        stopAtBackEdge(*loops.getLoopFor(block));
      keepStack(*block);
    }
    SmallVector<BasicBlock *> headers;
    for (auto &[loop, targets] : reentries)
      if (loop)
        headers.push_back(isolatePhis(*loop));
    BasicBlock *end = stopAtEnd();

    auto resumes = map_to_vector(stops, [](const Stop &stop) { return stop.resume; });
    resumes.push_back(end);
    SmallVector<LaneVariable> state = saveLaneState({blocks, resumes, headers});
    parks = map_to_vector(stops, [](const Stop &stop) { return stop.park; });
    parks.push_back(end->getSinglePredecessor());
    bool isSmall = priority == Priority::Speed && state.size() * blocks.size() <= maxMerges;
    if (isSmall)
      useRegisters(state);
    connect(isSmall && !operations.empty() ? copyForFirstPass(repeats) : first, end);
    EliminateUnreachableBlocks(kernel);
    dominators.recalculate(kernel);
    PromoteMemToReg(variables, dominators);
  }

private:
  struct Stop {
    BasicBlock *park, *resume;
  };
  /// For the number of each stop in a loop, the stop or the inner loop to go to from the header.
  using Targets = SmallVector<std::pair<unsigned, PointerUnion<BasicBlock *, Loop *>>>;
  struct Operation {
    Collective example;
    unsigned number;
  };

  const Region &region;
  Function &kernel;
  IRBuilder<> ir;
  DominatorTree dominators;
  LoopInfo loops;
  BasicBlock *start;
  SmallVector<BasicBlock *> blocks;
  SmallVector<Stop> stops;
  /// The blocks in which a lane ends its pass.
  SmallVector<BasicBlock *> parks;
  /// The null loop stands for the region itself.
  MapVector<Loop *, Targets> reentries;
  MapVector<Value *, Operation> operations;

  SmallVector<AllocaInst *> variables;
  MapVector<std::pair<unsigned, Type *>, AllocaInst *> arguments;
  /// The lanes that had not finished when the pass began.
  AllocaInst *live = newVariable("live");
  /// The number of the stop that the lane is on its way back to, or 0.
  AllocaInst *place = newVariable("place");
  AllocaInst *waitsFor = newVariable("waits");
  AllocaInst *result = newVariable("result");

  AllocaInst *newVariable(const Twine &name, Type *type = nullptr) {
    BasicBlock &entry = kernel.getEntryBlock();
    return variables.emplace_back(
        IRBuilder<>(&entry, entry.begin()).CreateAlloca(type ? type : ir.getInt32Ty(), {}, name));
  }

  AllocaInst *argument(unsigned index, Type *type) {
    AllocaInst *&variable = arguments[{index, type}];
    return variable ? variable : variable = newVariable("argument", type);
  }

  Value *get(AllocaInst *variable) { return ir.CreateLoad(variable->getAllocatedType(), variable); }
  void set(AllocaInst *variable, unsigned value) { ir.CreateStore(ir.getInt32(value), variable); }
  Value *is(AllocaInst *variable, unsigned value) {
    return ir.CreateICmpEQ(get(variable), ir.getInt32(value));
  }

  BasicBlock *newBlock(const Twine &name) {
    return BasicBlock::Create(kernel.getContext(), name, &kernel);
  }

  Value *absentLanes() { return ir.CreateAnd(get(live), ir.CreateNot(activeLanes(ir))); }

  /// Whether the next live lane in the mask, counting round from the last to the first, has another
  /// key. If that holds for no lane of a mask, all of them have the same key.
  Value *differsFromNext(Value *mask, Value *key) {
    Value *after =
        ir.CreateIntrinsic(Intrinsic::amdgcn_mbcnt_lo, {ir.getInt32(~0U), ir.getInt32(1)});
    Value *members = ir.CreateAnd(mask, get(live));
    Value *ahead = ir.CreateIntrinsic(ir.getInt32Ty(), Intrinsic::fshr, {members, members, after});
    Value *distance = ir.CreateBinaryIntrinsic(Intrinsic::cttz, ahead, ir.getFalse());
    Value *next = ir.CreateAnd(ir.CreateAdd(after, distance), 31);
    return ir.CreateICmpNE(
        key, ir.CreateIntrinsic(Intrinsic::amdgcn_ds_bpermute, {ir.CreateShl(next, 2), key}));
  }

  /// Makes a stop that leads on to `next`, which is in `loop`.
  Stop addStop(BasicBlock *next, Loop *loop) {
    Stop stop = stops.emplace_back(Stop{newBlock("park"), newBlock("resume")});
    blocks.append({stop.park, stop.resume});
    unsigned number = stops.size();
    ir.SetInsertPoint(stop.park);
    set(place, number);
    ir.CreateBr(stop.resume);
    ir.SetInsertPoint(stop.resume);
    set(place, 0);
    ir.CreateBr(next);

    PointerUnion<BasicBlock *, Loop *> target = stop.resume;
    for (; loop != loops.getLoopFor(start); target = loop, loop = loop->getParentLoop())
      reentries[loop].emplace_back(number, target);
    reentries[nullptr].emplace_back(number, target);
    return stop;
  }

  void stopAtCollective(Collective collective) {
    CallInst *call = collective.call;
    BasicBlock *check = call->getParent(), *next = check->getSingleSuccessor();
    BasicBlock *together = blocks.emplace_back(check->splitBasicBlock(call, "together"));
    Stop stop = addStop(next, loops.getLoopFor(check));

    check->getTerminator()->eraseFromParent();
    ir.SetInsertPoint(check);
    Value *mask = collective.mask(), *missing = ir.CreateAnd(absentLanes(), mask);
    if (!isa<Constant>(mask))
      missing = ballot(ir, ir.CreateOr(ir.CreateIsNotNull(missing), differsFromNext(mask, mask)));
    ir.CreateCondBr(ir.CreateIsNull(missing), together, stop.park);

    Operation added{collective, unsigned(operations.size() + 1)};
    ir.SetInsertPoint(stop.park->getTerminator());
    set(waitsFor, operations.try_emplace(call->getCalledOperand(), added).first->second.number);
    for (auto [index, value] : enumerate(call->args()))
      ir.CreateStore(value, argument(index, value->getType()));

    if (call->use_empty())
      return;
    ir.SetInsertPoint(next, next->begin());
    PHINode *either = ir.CreatePHI(call->getType(), 2);
    call->replaceAllUsesWith(either);
    either->addIncoming(call, together);
    ir.SetInsertPoint(stop.resume->getTerminator());
    either->addIncoming(get(result), stop.resume);
  }

  void stopAtBackEdge(Loop &loop) {
    BasicBlock *check = loop.getLoopLatch();
    BasicBlock *latch = blocks.emplace_back(check->splitBasicBlock(check->getTerminator()));
    Stop stop = addStop(latch, &loop);
    check->getTerminator()->eraseFromParent();
    ir.SetInsertPoint(check);
    ir.CreateCondBr(ir.CreateIsNull(absentLanes()), latch, stop.park);
  }

  /// The warp has one stack pointer, and a stopped lane may still need what lies above it.
  static void keepStack(BasicBlock &block) {
    for (Instruction &instruction : make_early_inc_range(block))
      if (auto *call = dyn_cast<IntrinsicInst>(&instruction);
          call && call->getIntrinsicID() == Intrinsic::stackrestore)
        call->eraseFromParent();
  }

  BasicBlock *isolatePhis(const Loop &loop) {
    BasicBlock *header = loop.getHeader();
    blocks.push_back(header->splitBasicBlock(header->getFirstNonPHIIt(), "round"));
    return header;
  }

  /// Returns the block in which the lanes leave together.
  BasicBlock *stopAtEnd() {
    BasicBlock *park = nullptr;
    if (region.exit) {
      SmallVector<BasicBlock *> leaving(make_filter_range(
          blocks, [&](BasicBlock *block) { return is_contained(successors(block), region.exit); }));
      park = SplitBlockPredecessors(region.exit, leaving, ".park");
    } else {
      park = newBlock("park");
      ReturnInst::Create(kernel.getContext(), park);
    }
    BasicBlock *end = park->splitBasicBlock(park->getTerminator(), "end");
    blocks.append({park, end});
    ir.SetInsertPoint(park->getTerminator());
    set(waitsFor, finished);
    return end;
  }

  /// A lane that stops gives up the variables that it does not need, or all would always be live.
  void useRegisters(ArrayRef<LaneVariable> state) {
    for (auto [number, block] : enumerate(blocks))
      if (is_contained(parks, block)) {
        ir.SetInsertPoint(block->getFirstInsertionPt());
        for (AllocaInst *variable : make_second_range(arguments))
          forget(variable);
        forget(result);
        ir.SetInsertPoint(block->getTerminator());
        for (const LaneVariable &variable : state)
          if (!variable.occupied[number])
            forget(variable.memory);
      }
    for (const LaneVariable &variable : state)
      variables.push_back(variable.memory);
  }

  void forget(AllocaInst *variable) {
    ir.CreateStore(PoisonValue::get(variable->getAllocatedType()), variable);
  }

  /// Often the lanes are converged and never stop. So the first pass runs in a copy of the region
  /// that is never resumed, and whose uniform values therefore stay uniform. Returns its first
  /// block.
  BasicBlock *copyForFirstPass(ArrayRef<BasicBlock *> repeats) {
    ValueToValueMapTy copies;
    SmallVector<BasicBlock *> copied;
    for (BasicBlock *block : blocks)
      if (block != blocks.back())
        copies[block] = copied.emplace_back(CloneBasicBlock(block, copies, ".first", &kernel));
    remapInstructionsInBlocks(copied, copies);
    for (BasicBlock *repeat : repeats) {
      auto *check = cast<BasicBlock>(copies[repeat]);
      cast<BranchInst>(check->getTerminator())->setCondition(ir.getTrue());
      ConstantFoldTerminator(check);
    }
    append_range(parks, map_to_vector(parks, [&](BasicBlock *park) {
                   return cast<BasicBlock>(copies.lookup(park));
                 }));
    return copied.front();
  }

  /// Ends the builder's block: running lanes go to `running`, and the others on towards their stop.
  void dispatch(Loop *loop, BasicBlock *running) {
    BasicBlock *returning = newBlock("return");
    running ? ir.CreateCondBr(is(place, 0), running, returning) : ir.CreateBr(returning);
    Targets targets = reentries.lookup(loop);
    SmallDenseMap<Loop *, BasicBlock *> entries;
    auto blockFor = [&](PointerUnion<BasicBlock *, Loop *> target) {
      if (auto *resume = dyn_cast<BasicBlock *>(target))
        return resume;
      BasicBlock *&entry = entries[cast<Loop *>(target)];
      return entry ? entry : entry = enter(*cast<Loop *>(target));
    };
    BasicBlock *last = blockFor(targets.back().second);
    auto *choice = IRBuilder<>(returning).CreateSwitch(ir.getInt32(0), last);
    for (auto [number, target] : targets)
      if (target != targets.back().second)
        choice->addCase(ir.getInt32(number), blockFor(target));
    ir.SetInsertPoint(choice);
    choice->setCondition(get(place));
  }

  /// Makes a second way into the loop, for lanes that stopped inside it.
  BasicBlock *enter(Loop &loop) {
    BasicBlock *header = loop.getHeader(), *round = header->getSingleSuccessor();
    BasicBlock *entry = newBlock("reenter");
    BranchInst::Create(header, entry);
    for (PHINode &phi : header->phis())
      phi.addIncoming(PoisonValue::get(phi.getType()), entry);
    header->getTerminator()->eraseFromParent();
    ir.SetInsertPoint(header);
    dispatch(&loop, round);
    return entry;
  }

  void connect(BasicBlock *first, BasicBlock *end) {
    BasicBlock *pass = newBlock("pass"), *go = newBlock("go"), *turn = newBlock("turn");
    bool isCopy = first != blocks.front();
    ir.SetInsertPoint(start->getTerminator());
    for (AllocaInst *variable : variables)
      forget(variable);
    ir.CreateStore(activeLanes(ir), live);
    set(place, 0);
    set(waitsFor, ready);
    start->getTerminator()->setSuccessor(0, isCopy ? first : pass);
    for (BasicBlock *park : parks)
      park->getTerminator()->setSuccessor(0, turn);

    ir.SetInsertPoint(pass);
    ir.CreateCondBr(is(waitsFor, ready), go, turn);
    ir.SetInsertPoint(go);
    dispatch(nullptr, isCopy ? nullptr : first);

    BasicBlock *again = newBlock("again");
    ir.SetInsertPoint(turn);
    ir.CreateStore(ballot(ir, ir.CreateNot(is(waitsFor, finished))), live);
    ir.CreateCondBr(is(live, 0), end, again);
    ir.SetInsertPoint(again);
    if (!operations.empty())
      runCompleteCollectives();
    ir.CreateBr(pass);
  }

  /// Whether the lane's collective can take place. All lanes that wait at a collective run this.
  Value *isComplete() {
    Value *atBarrier = ir.getFalse();
    for (const Operation &operation : make_second_range(operations))
      if (operation.example.participants() == Participants::Block)
        atBarrier = ir.CreateOr(atBarrier, is(waitsFor, operation.number));
    Value *mask = get(argument(0, ir.getInt32Ty()));
    Value *differs = differsFromNext(mask, ir.CreateSelect(atBarrier, ir.getInt32(0), mask));
    Value *complete =
        ir.CreateIsNull(ir.CreateAnd(mask, ir.CreateOr(absentLanes(), ballot(ir, differs))));
    // A mask that names lanes which never arrive is undefined. The collective then runs without
    // them, so that the kernel does not hang.
    Value *isStuck = ir.CreateIsNull(ir.CreateOr(absentLanes(), ballot(ir, complete)));
    return ir.CreateOr(complete, ir.CreateAnd(isStuck, ir.CreateNot(atBarrier)));
  }

  void runCompleteCollectives() {
    BasicBlock *waiting = newBlock("waiting"), *held = newBlock("held");
    ir.CreateCondBr(ir.CreateOr(is(waitsFor, ready), is(waitsFor, finished)), held, waiting);
    ir.SetInsertPoint(waiting);
    Value *due = ir.CreateSelect(isComplete(), get(waitsFor), ir.getInt32(ready));
    SwitchInst *choice = ir.CreateSwitch(due, held);
    for (const Operation &operation : make_second_range(operations)) {
      ir.SetInsertPoint(newBlock("meet"));
      choice->addCase(ir.getInt32(operation.number), ir.GetInsertBlock());
      CallInst *example = operation.example.call;
      SmallVector<Value *> values;
      for (auto [index, value] : enumerate(example->args()))
        values.push_back(get(argument(index, value->getType())));
      Value *outcome = ir.CreateCall(example->getCalledFunction(), values);
      if (!outcome->getType()->isVoidTy())
        ir.CreateStore(outcome, result);
      set(waitsFor, ready);
      ir.CreateBr(held);
    }
    ir.SetInsertPoint(held);
  }
};

} // namespace

void schedule(const Region &region, Priority priority) { Scheduler(region).run(priority); }

} // namespace redscale::convergence
