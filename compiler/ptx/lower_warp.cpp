// PTX ISA, "shfl.sync", "vote.sync", "match.sync", "redux.sync" and "activemask". A warp is a wave
// of 32 lanes.
#include "compiler/ptx/opcode.h"
#include "compiler/support/collectives.h"

using namespace llvm;

namespace redscale::ptx {

static Value *ballot(IRBuilderBase &ir, Value *members, Value *predicate) {
  return emitCollective(ir, Participants::Lanes, "ballot", ir.getInt32Ty(), members, predicate);
}

// Without .sync, an instruction uses whichever lanes are active.
static Value *membersOf(IRBuilderBase &ir, const Operands &operands, unsigned index) {
  return operands.has("sync") ? operands.source(index) : emitActiveLanes(ir);
}

static StringRef modeOf(const Operands &operands) {
  return *find_if(operands.allModifiers(),
                  [&](StringRef word) { return word != "sync" && word != operands.typeName(); });
}

static Results lowerActivemask(IRBuilderBase &ir, const Operands &) { return emitActiveLanes(ir); }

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
  return {emitCollective(ir, Participants::Lanes, "shuffle_" + modeOf(operands), ir.getInt32Ty(),
                         membersOf(ir, operands, 3), {byteAddress, value}),
          isInRange};
}

static Results lowerVote(IRBuilderBase &ir, const Operands &operands) {
  Value *predicate = operands.source(0), *members = membersOf(ir, operands, 1);
  if (operands.has("ballot"))
    return ballot(ir, members, predicate);
  if (operands.has("any"))
    return ir.CreateIsNotNull(ballot(ir, members, predicate));
  Value *all = ir.CreateIsNull(ballot(ir, members, ir.CreateNot(predicate)));
  return operands.has("all") ? all
                             : ir.CreateOr(all, ir.CreateIsNull(ballot(ir, members, predicate)));
}

static Results lowerMatchAny(IRBuilderBase &ir, const Operands &operands) {
  return emitCollective(ir, Participants::Lanes, "match_" + operands.typeName(), ir.getInt32Ty(),
                        operands.source(1), operands.source(0));
}

static Results lowerMatchAll(IRBuilderBase &ir, const Operands &operands) {
  Value *members = ballot(ir, operands.source(1), ir.getTrue());
  Value *allMatch = ir.CreateICmpEQ(lowerMatchAny(ir, operands).value, members);
  return {ir.CreateSelect(allMatch, members, ir.getInt32(0)), allMatch};
}

static Results lowerRedux(IRBuilderBase &ir, const Operands &operands) {
  return emitCollective(ir, Participants::Lanes,
                        "redux_" + modeOf(operands) + "_" + operands.typeName(), ir.getInt32Ty(),
                        operands.source(1), {operands.source(0), operands.source(1)});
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
