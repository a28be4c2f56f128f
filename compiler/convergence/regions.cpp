// Lanes in lockstep run the blocks in order, and each loop until its last lane has left. That is
// one of the schedules that CUDA allows, unless some lanes wait for others that are masked off. So
// for each wait this finds the edges by which lanes can miss it, and follows those lanes. If they
// could go on to do something that unblocks the wait, it is unsafe in lockstep. Its region then
// grows until lanes that stop at the exit cannot unblock any wait inside.
#include "compiler/convergence/regions.h"
#include "compiler/convergence/divergence.h"
#include "compiler/convergence/masks.h"
#include "compiler/convergence/waiting_loops.h"
#include "compiler/convergence/waits.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;

namespace redscale::convergence {
namespace {

/// Positions in the flow's order, from `first` to `last` inclusive.
struct Span {
  unsigned first, last;

  [[nodiscard]] bool contains(unsigned position) const {
    return first <= position && position <= last;
  }
  void cover(unsigned position) {
    first = std::min(first, position);
    last = std::max(last, position);
  }
  bool operator==(const Span &other) const { return first == other.first && last == other.last; }
};

class RegionFinder {
public:
  RegionFinder(const Flow &flow, const WaitingLoops &waitingLoops) : flow(flow), unblockers(flow) {
    for (BasicBlock *block : flow.order)
      if (std::optional<Collective> collective = Collective::of(&block->front())) {
        if (collective->participants() != Participants::Aligned)
          waits.push_back({block, collective});
      } else if (flow.loops.isLoopHeader(block) &&
                 waitingLoops.contains(*flow.loops.getLoopFor(block), flow.dominators)) {
        waits.push_back({block, std::nullopt});
      }
  }

  std::vector<Region> find(TargetMachine &machine, bool hasWholeRows) {
    Assumptions assumptions{hasWholeRows, {}};
    // Scheduling a region makes its values divergent, which can make more waits unsafe.
    for (bool hasGrown = !waits.empty(); hasGrown;) {
      Divergence divergence(flow, machine, assumptions);
      for (const Wait &wait : waits)
        check(wait, divergence);
      hasGrown = false;
      for (Span span : spans)
        for (BasicBlock *block : blocksOf(span).drop_front())
          hasGrown |= assumptions.scheduled.insert(block).second;
    }
    std::vector<Region> regions;
    for (Span span : spans) {
      Region &region = regions.emplace_back();
      region.blocks = blocksOf(span);
      if (std::optional<Span> exits = exitsOf(span))
        region.exit = flow.order[exits->first];
      for (const Wait &wait : waits)
        if (!wait.collective && span.contains(flow.position(wait.block)))
          region.waitingLoops.insert(wait.block);
    }
    return regions;
  }

private:
  const Flow &flow;
  Unblockers unblockers;
  std::vector<Wait> waits;
  std::vector<Span> spans;
  DenseMap<std::pair<WaitKey, BasicBlock *>, bool> canUnblock;

  [[nodiscard]] ArrayRef<BasicBlock *> blocksOf(Span span) const {
    return ArrayRef(flow.order).slice(span.first, span.last - span.first + 1);
  }

  /// The blocks from which a lane can get to `goal` in the same iteration of each loop around it.
  [[nodiscard]] SetVector<BasicBlock *> blocksBefore(BasicBlock *goal) const {
    SetVector<BasicBlock *> before;
    before.insert(goal);
    for (size_t index = 0; index < before.size(); ++index) {
      BasicBlock *block = before[index];
      Loop *loop = flow.loops.getLoopFor(block);
      if (loop && loop->getHeader() == block && loop->contains(goal))
        before.insert(loop->getLoopPreheader());
      else
        before.insert_range(predecessors(block));
    }
    return before;
  }

  /// The edges by which some lanes may miss the wait while others get there.
  [[nodiscard]] SmallVector<Loop::Edge> edgesMissing(const Wait &wait,
                                                     const Divergence &divergence) const {
    SmallVector<Loop::Edge> edges;
    if (divergence.isUnaffected(wait.block))
      return edges;
    SetVector<BasicBlock *> before = blocksBefore(wait.block);
    for (BasicBlock *from : drop_begin(before))
      for (BasicBlock *to : successors(from))
        if (!before.contains(to) && divergence.maySplit(from, wait.block))
          edges.emplace_back(from, to);
    Instruction *source = wait.collective ? maskSource(*wait.collective) : nullptr;
    // Lanes that left before the mask was made are not in it.
    if (source)
      erase_if(edges, [&](Loop::Edge edge) {
        return !flow.dominators.dominates(source->getParent(), edge.first) ||
               isOutsideBallot(source, edge.first, edge.second);
      });
    for (Loop *loop = flow.loops.getLoopFor(wait.block);
         loop && !(source && loop->contains(source)); loop = loop->getParentLoop()) {
      SmallVector<Loop::Edge> exits;
      loop->getExitEdges(exits);
      copy_if(exits, std::back_inserter(edges), [&](Loop::Edge exit) {
        return divergence.maySplit(exit.first, loop->getLoopLatch());
      });
    }
    return edges;
  }

  void check(const Wait &wait, const Divergence &divergence) {
    unsigned position = flow.position(wait.block);
    auto around = find_if(spans, [&](Span span) { return span.contains(position); });
    Span needed = around == spans.end() ? Span{position, position} : *around;
    bool isUnsafe = false;
    for (auto [from, to] : edgesMissing(wait, divergence)) {
      if ((around != spans.end() && around->contains(flow.position(from))) || !mayUnblock(wait, to))
        continue;
      isUnsafe = true;
      needed.cover(flow.position(from));
    }
    if (wait.collective && around == spans.end() &&
        mayHaveUnequalMasks(*wait.collective, flow.loops, divergence) &&
        mayUnblock(wait, wait.block->getSingleSuccessor())) {
      isUnsafe = true;
      needed.cover(flow.position(wait.block->getSinglePredecessor()));
    }
    if (isUnsafe)
      add(needed);
  }

  bool mayUnblock(const Wait &wait, BasicBlock *start) {
    auto [found, isNew] = canUnblock.try_emplace({keyOf(wait), start});
    if (isNew)
      found->second = !unblockers.find(wait, start).empty();
    return found->second;
  }

  void add(Span span) {
    for (Span before{}; !(before == span);) {
      before = span;
      erase_if(spans, [&](Span other) {
        if (other.last < span.first || span.last < other.first)
          return false;
        span.cover(other.first);
        span.cover(other.last);
        return true;
      });
      closeEntry(span);
      if (before == span)
        closeExit(span);
    }
    spans.push_back(span);
  }

  /// Grows towards a span that is entered only through its first block, and that only once.
  void closeEntry(Span &span) const {
    if (Loop *loop = flow.loops.getLoopFor(flow.order[span.first]);
        loop && span.contains(flow.position(loop->getLoopLatch())))
      span.cover(flow.position(loop->getLoopPreheader()));
    for (BasicBlock *block : blocksOf(span).drop_front())
      for (BasicBlock *predecessor : predecessors(block))
        span.cover(flow.position(predecessor));
  }

  /// The smallest span that covers all the successors outside `span`.
  [[nodiscard]] std::optional<Span> exitsOf(Span span) const {
    std::optional<Span> exits;
    for (BasicBlock *block : blocksOf(span))
      for (BasicBlock *successor : successors(block))
        if (unsigned position = flow.position(successor); !span.contains(position)) {
          exits = exits.value_or(Span{position, position});
          exits->cover(position);
        }
    return exits;
  }

  /// If every path through the span has the same number of collectives of some kind, which are all
  /// for the whole warp, returns the blocks before the last of those. Once a lane is at the exit,
  /// no other can be in them.
  [[nodiscard]] BlockSet blocksLeftBehind(Span span, BasicBlock *exit,
                                          function_ref<bool(Collective)> isOfKind) const {
    DenseMap<BasicBlock *, unsigned> counts = {{flow.order[span.first], 0}};
    for (BasicBlock *block : blocksOf(span)) {
      std::optional<Collective> collective = Collective::of(&block->front());
      unsigned total = counts.lookup(block) + (collective && isOfKind(*collective));
      for (BasicBlock *successor : successors(block))
        if (counts.try_emplace(successor, total).first->second != total)
          return {};
    }
    BlockSet behind;
    for (BasicBlock *block : blocksOf(span))
      if (counts.lookup(block) < counts.lookup(exit))
        behind.insert(block);
    return behind;
  }

  /// Grows towards a span with one exit, at which lanes can stop without holding up any inside.
  void closeExit(Span &span) const {
    std::optional<Span> exits = exitsOf(span);
    if (!exits)
      return;
    if (exits->first != exits->last) {
      span.cover(exits->first);
      return;
    }
    BasicBlock *exit = flow.order[exits->first];
    // Lanes rejoin in the block after a collective.
    if (BasicBlock *last = exit->getSinglePredecessor(); last && Collective::of(&last->front())) {
      span.cover(exits->first);
      return;
    }
    Span inside = span;
    BlockSet behind = blocksLeftBehind(
        span, exit, [](Collective each) { return each.participants() == Participants::Block; });
    behind.insert_range(blocksLeftBehind(span, exit, isForWholeWarp));
    DenseSet<WaitKey> seen;
    for (const Wait &wait : waits)
      if (inside.contains(flow.position(wait.block)) && !behind.contains(wait.block) &&
          seen.insert(keyOf(wait)).second)
        for (BasicBlock *unblocker : unblockers.find(wait, exit))
          // An unblocker before the exit can only be reached in the next iteration of the loop.
          span.cover(flow.position(flow.position(unblocker) >= exits->first
                                       ? unblocker
                                       : flow.loops.getLoopFor(exit)->getLoopLatch()));
  }
};

} // namespace

std::vector<Region> findUnsafeRegions(const Flow &flow, const WaitingLoops &waitingLoops,
                                      TargetMachine &machine, bool hasWholeRows) {
  return RegionFinder(flow, waitingLoops).find(machine, hasWholeRows);
}

} // namespace redscale::convergence
