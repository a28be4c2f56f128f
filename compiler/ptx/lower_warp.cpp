// PTX ISA, "shfl.sync", "vote.sync", "match.sync" and "activemask". A warp is a wave of 32 lanes,
// which run in step: the lanes of a member mask must reach the instruction together.
#include "compiler/ptx/opcode.h"

#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace llvm;

namespace redscale::ptx {

static Value *ballot(IRBuilderBase &ir, Value *predicate) {
  return ir.CreateIntrinsic(ir.getInt32Ty(), Intrinsic::amdgcn_ballot, {predicate});
}

static Results lowerActivemask(IRBuilderBase &ir, const Operands &) {
  return ballot(ir, ir.getTrue());
}

static Results lowerShuffle(IRBuilderBase &ir, const Operands &operands) {
  Value *lane = readLaneId(ir);
  Value *offset = ir.CreateAnd(operands.source(1), 31);
  Value *segmentMask = ir.CreateAnd(ir.CreateLShr(operands.source(2), 8), 31);
  Value *withinSegment = ir.CreateXor(segmentMask, 31);
  Value *segment = ir.CreateAnd(lane, segmentMask);
  Value *bound = ir.CreateOr(segment, ir.CreateAnd(operands.source(2), withinSegment));

  Value *from = operands.has("up")     ? ir.CreateSub(lane, offset)
                : operands.has("down") ? ir.CreateAdd(lane, offset)
                : operands.has("bfly") ? ir.CreateXor(lane, offset)
                                       : ir.CreateOr(segment, ir.CreateAnd(offset, withinSegment));
  Value *isInRange =
      operands.has("up") ? ir.CreateICmpSGE(from, bound) : ir.CreateICmpSLE(from, bound);
  // Choosing a constant distance takes fewer registers than choosing a lane.
  auto distance = [&] { return ir.CreateSelect(isInRange, offset, ir.getInt32(0)); };
  from = operands.has("up")     ? ir.CreateSub(lane, distance())
         : operands.has("down") ? ir.CreateAdd(lane, distance())
                                : ir.CreateSelect(isInRange, from, lane);
  Value *byteAddress = ir.CreateShl(from, 2);
  // Programs often pass an uninitialised value in the lanes that only receive.
  Value *value = ir.CreateFreeze(operands.source(0));
  return {ir.CreateIntrinsic(Intrinsic::amdgcn_ds_bpermute, {byteAddress, value}), isInRange};
}

static Results lowerVote(IRBuilderBase &ir, const Operands &operands) {
  Value *predicate = operands.source(0);
  Value *members = operands.has("sync") ? operands.source(1) : ir.getInt32(~0U);
  Value *ayes = ir.CreateAnd(ballot(ir, predicate), members);
  if (operands.has("ballot"))
    return ayes;
  if (operands.has("any"))
    return ir.CreateIsNotNull(ayes);
  Value *all = ir.CreateIsNull(ir.CreateAnd(ballot(ir, ir.CreateNot(predicate)), members));
  return operands.has("all") ? all : ir.CreateOr(all, ir.CreateIsNull(ayes));
}

// One round for each distinct value. All lanes stay in the loop until it ends.
static Results lowerMatchAny(IRBuilderBase &ir, const Operands &operands) {
  Value *value = operands.source(0), *active = ballot(ir, ir.getTrue());
  BasicBlock *entry = ir.GetInsertBlock(), *round = newBlock(ir, "match"),
             *done = newBlock(ir, "matched");
  ir.CreateBr(round);
  ir.SetInsertPoint(round);
  PHINode *unmatched = ir.CreatePHI(ir.getInt32Ty(), 2), *peers = ir.CreatePHI(ir.getInt32Ty(), 2);
  Value *leader = ir.CreateBinaryIntrinsic(Intrinsic::cttz, unmatched, ir.getTrue());
  Value *isSame = ir.CreateICmpEQ(
      value, ir.CreateIntrinsic(value->getType(), Intrinsic::amdgcn_readlane, {value, leader}));
  Value *same = ballot(ir, isSame);
  Value *nextPeers = ir.CreateSelect(isSame, same, peers);
  Value *nextUnmatched = ir.CreateXor(unmatched, same);
  unmatched->addIncoming(active, entry);
  unmatched->addIncoming(nextUnmatched, round);
  peers->addIncoming(ir.getInt32(0), entry);
  peers->addIncoming(nextPeers, round);
  ir.CreateCondBr(ir.CreateIsNull(nextUnmatched), done, round);
  ir.SetInsertPoint(done);
  return ir.CreateAnd(nextPeers, operands.source(1));
}

static Results lowerMatchAll(IRBuilderBase &ir, const Operands &operands) {
  Value *members = ir.CreateAnd(ballot(ir, ir.getTrue()), operands.source(1));
  Value *allMatch = ir.CreateICmpEQ(lowerMatchAny(ir, operands).value, members);
  return {ir.CreateSelect(allMatch, members, ir.getInt32(0)), allMatch};
}

static Results lowerRedux(IRBuilderBase &ir, const Operands &operands) {
  StringRef operation = *find_if(operands.allModifiers(), [&](StringRef word) {
    return word != "sync" && word != operands.typeName();
  });
  return callBuiltin(ir, "redux_" + operation + "_" + operands.typeName(), ir.getInt32Ty(),
                     {operands.source(0), operands.source(1)});
}

ArrayRef<Opcode> warpOpcodes() {
  static constexpr Opcode opcodes[] = {
      {"activemask.b32 d", lowerActivemask},
      {"shfl.sync.{up,down,bfly,idx}.b32 d|p, a, b, c, membermask", lowerShuffle},
      {"vote.sync.{all,any,uni}.pred d, a, membermask:b32", lowerVote},
      {"vote.sync.ballot.b32 d, a:pred, membermask", lowerVote},
      {"shfl.{up,down,bfly,idx}.b32 d|p, a, b, c", lowerShuffle},
      {"vote.{all,any,uni}.pred d, a", lowerVote},
      {"vote.ballot.b32 d, a:pred", lowerVote},
      {"match.any.sync.{b32,b64} d, a, membermask:b32", lowerMatchAny},
      {"match.all.sync.{b32,b64} d|p, a, membermask:b32", lowerMatchAll},
      {"redux.sync.{add,min,max}.{u32,s32} d, a, membermask", lowerRedux},
      {"redux.sync.{and,or,xor}.b32 d, a, membermask", lowerRedux},
  };
  return opcodes;
}

} // namespace redscale::ptx
