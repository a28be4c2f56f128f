// The fibers that implement host_cuda.h. A thread runs until it reaches a barrier, a warp
// collective or an atomic access.
#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <random>
#include <string_view>
#include <ucontext.h>
#include <utility>

#include "host_cuda.h"

Index threadIdx, blockIdx, blockDim;

namespace host {
namespace {

constexpr unsigned maxThreads = 128, stackBytes = 64 << 10;
// Far more than a generated program needs, so a block that uses them up is spinning for ever.
constexpr unsigned maxTurns = 3'000'000;

enum class State { Ready, AtWarpCollective, AtBlockBarrier, AtNamedBarrier, Returned };

struct Thread {
  ucontext_t context;
  State state;
  std::string_view operation;
  unsigned mask;
  int barrier;
  unsigned long long value;
  Gathered gathered;
  Votes votes;
  alignas(16) char stack[stackBytes];
};

struct NamedBarrier {
  int arrived;
  unsigned phase;
};

Thread threads[maxThreads];
unsigned threadCount, current;
std::array<NamedBarrier, 16> namedBarriers;
ucontext_t scheduler;
std::function<void()> kernelCall;

void suspend(State state) {
  threads[current].state = state;
  swapcontext(&threads[current].context, &scheduler);
}

void tryWarpCollective(unsigned member) {
  const Thread &waiter = threads[member];
  const unsigned first = member / 32 * 32;
  Gathered all = {};
  for (unsigned lane = 0; lane < 32 && first + lane < threadCount; ++lane) {
    const Thread &other = threads[first + lane];
    if (!(waiter.mask >> lane & 1) || other.state == State::Returned)
      continue;
    if (other.state != State::AtWarpCollective || other.mask != waiter.mask ||
        other.operation != waiter.operation)
      return;
    all.lanes |= 1u << lane;
    all.values[lane] = other.value;
  }
  for (unsigned lane = 0; lane < 32; ++lane)
    if (all.lanes >> lane & 1) {
      threads[first + lane].gathered = all;
      threads[first + lane].state = State::Ready;
    }
}

void tryBlockBarrier(unsigned member) {
  Votes votes = {};
  for (unsigned i = 0; i < threadCount; ++i) {
    if (threads[i].state == State::Returned)
      continue;
    if (threads[i].state != State::AtBlockBarrier ||
        threads[i].operation != threads[member].operation)
      return;
    ++votes.threads;
    votes.inFavour += threads[i].value;
  }
  for (unsigned i = 0; i < threadCount; ++i)
    if (threads[i].state == State::AtBlockBarrier) {
      threads[i].votes = votes;
      threads[i].state = State::Ready;
    }
}

void tryToRelease(unsigned member) {
  if (threads[member].state == State::AtWarpCollective)
    tryWarpCollective(member);
  else if (threads[member].state == State::AtBlockBarrier)
    tryBlockBarrier(member);
}

void runThread() {
  kernelCall();
  suspend(State::Returned);
}

void startThread(Thread &thread) {
  getcontext(&thread.context);
  thread.context.uc_stack.ss_sp = thread.stack;
  thread.context.uc_stack.ss_size = stackBytes;
  makecontext(&thread.context, runThread, 0);
  thread.state = State::Ready;
}

void chooseThread(Schedule schedule, std::minstd_rand &random) {
  if (schedule == Schedule::Random)
    current = random() % threadCount;
  const unsigned step = schedule == Schedule::Descending ? threadCount - 1 : 1;
  for (unsigned tries = 0; tries < threadCount; ++tries) {
    current = (current + step) % threadCount;
    if (threads[current].state == State::Ready)
      return;
  }
  reject("deadlock: every thread waits at a barrier or a collective");
}

void runBlock(Schedule schedule, std::minstd_rand &random) {
  std::for_each_n(threads, threadCount, startThread);
  namedBarriers = {};
  current = schedule == Schedule::Ascending ? threadCount - 1 : 0;
  for (unsigned turns = 0, live = threadCount; live; ++turns) {
    if (turns == maxTurns)
      reject("deadlock: a thread spins for ever");
    chooseThread(schedule, random);
    threadIdx = {current % blockDim.x, current / blockDim.x};
    swapcontext(&scheduler, &threads[current].context);
    tryToRelease(current);
    if (threads[current].state != State::Returned)
      continue;
    // The others may have been waiting for this thread alone.
    --live;
    for (unsigned i = 0; i < threadCount; ++i)
      tryToRelease(i);
  }
}

template <class T, class Combine>
T reduce(const char *operation, unsigned mask, T value, Combine combine) {
  const Gathered &all = warpCollective(operation, mask, value);
  for (unsigned other = 0; other < 32; ++other)
    if (other != lane() && all.lanes >> other & 1)
      value = combine(value, T(all.values[other]));
  return value;
}

constexpr auto least = [](auto a, auto b) { return std::min(a, b); };
constexpr auto greatest = [](auto a, auto b) { return std::max(a, b); };

template <class Combine> unsigned update(unsigned *word, unsigned value, Combine combine) {
  yield();
  return std::exchange(*word, combine(*word, value));
}

} // namespace

void launch(void (*kernel)(unsigned *, unsigned), unsigned blocks, unsigned width, unsigned height,
            unsigned *memory, unsigned argument, Schedule schedule) {
  threadCount = width * height;
  if (threadCount > maxThreads)
    reject("the block is too large");
  blockDim = {width, height};
  kernelCall = [=] { kernel(memory, argument); };
  std::minstd_rand random(argument);
  for (unsigned block = 0; block < blocks; ++block) {
    blockIdx = {schedule == Schedule::Descending ? blocks - 1 - block : block, 0};
    runBlock(schedule, random);
  }
}

void reject(const char *reason) {
  std::fprintf(stderr, "%s\n", reason);
  std::exit(3);
}

void yield() { suspend(State::Ready); }

unsigned lane() { return current % 32; }

const Gathered &warpCollective(const char *operation, unsigned mask, unsigned long long value) {
  if (!(mask >> lane() & 1))
    reject("a lane is not in the mask that it gives");
  Thread &self = threads[current];
  self.operation = operation;
  self.mask = mask;
  self.value = value;
  suspend(State::AtWarpCollective);
  return self.gathered;
}

Votes blockBarrier(const char *operation, bool vote) {
  Thread &self = threads[current];
  self.operation = operation;
  self.value = vote;
  suspend(State::AtBlockBarrier);
  return self.votes;
}

// PTX ISA, "bar, barrier": a warp arrives when all its threads have, and then counts as 32.
void namedBarrier(int id, int count, bool waits) {
  NamedBarrier &barrier = namedBarriers.at(id);
  const unsigned phase = barrier.phase;
  const unsigned lanes = warpCollective(__func__, ~0u, 0).lanes;
  if (lane() == unsigned(__builtin_ctz(lanes)))
    barrier.arrived += 32;
  if (barrier.arrived == count) {
    barrier = {0, phase + 1};
    for (unsigned i = 0; i < threadCount; ++i)
      if (threads[i].state == State::AtNamedBarrier && threads[i].barrier == id)
        threads[i].state = State::Ready;
  }
  threads[current].barrier = id;
  if (waits && barrier.phase == phase)
    suspend(State::AtNamedBarrier);
}

unsigned lanesWith(const Gathered &all, unsigned long long value) {
  unsigned lanes = 0;
  for (unsigned lane = 0; lane < 32; ++lane)
    lanes |= unsigned(all.values[lane] == value) << lane;
  return lanes & all.lanes;
}

} // namespace host

using namespace host;

void __syncwarp(unsigned mask) { warpCollective(__func__, mask, 0); }
unsigned __ballot_sync(unsigned mask, int vote) {
  return lanesWith(warpCollective(__func__, mask, vote != 0), 1);
}
int __any_sync(unsigned mask, int vote) {
  return lanesWith(warpCollective(__func__, mask, vote != 0), 1) != 0;
}
int __all_sync(unsigned mask, int vote) {
  return lanesWith(warpCollective(__func__, mask, vote != 0), 0) == 0;
}
unsigned __match_any_sync(unsigned mask, unsigned long long value) {
  return lanesWith(warpCollective(__func__, mask, value), value);
}
// PTX ISA, "match.sync": the result leaves out the lanes of the mask that have returned.
unsigned __match_all_sync(unsigned mask, unsigned long long value, int *same) {
  const Gathered &all = warpCollective(__func__, mask, value);
  *same = lanesWith(all, value) == all.lanes;
  return *same ? all.lanes : 0;
}

unsigned __reduce_add_sync(unsigned mask, unsigned value) {
  return reduce(__func__, mask, value, std::plus());
}
unsigned __reduce_and_sync(unsigned mask, unsigned value) {
  return reduce(__func__, mask, value, std::bit_and());
}
unsigned __reduce_or_sync(unsigned mask, unsigned value) {
  return reduce(__func__, mask, value, std::bit_or());
}
unsigned __reduce_xor_sync(unsigned mask, unsigned value) {
  return reduce(__func__, mask, value, std::bit_xor());
}
unsigned __reduce_min_sync(unsigned mask, unsigned value) {
  return reduce("unsigned min", mask, value, least);
}
unsigned __reduce_max_sync(unsigned mask, unsigned value) {
  return reduce("unsigned max", mask, value, greatest);
}
int __reduce_min_sync(unsigned mask, int value) { return reduce("int min", mask, value, least); }
int __reduce_max_sync(unsigned mask, int value) { return reduce("int max", mask, value, greatest); }

void __syncthreads() { blockBarrier(__func__, false); }
int __syncthreads_count(int vote) { return int(blockBarrier(__func__, vote).inFavour); }
int __syncthreads_and(int vote) {
  const Votes votes = blockBarrier(__func__, vote);
  return votes.inFavour == votes.threads;
}
int __syncthreads_or(int vote) { return blockBarrier(__func__, vote).inFavour != 0; }
void barrierSync() { blockBarrier(__func__, false); }
unsigned barrierCount(bool vote) { return blockBarrier(__func__, vote).inFavour; }

void __nanosleep(unsigned) { yield(); }
void __threadfence() { yield(); }
void __threadfence_block() { yield(); }
unsigned atomicAdd(unsigned *word, unsigned value) { return update(word, value, std::plus()); }
unsigned atomicXor(unsigned *word, unsigned value) { return update(word, value, std::bit_xor()); }
unsigned atomicMax(unsigned *word, unsigned value) { return update(word, value, greatest); }
unsigned atomicExch(unsigned *word, unsigned value) {
  return update(word, value, [](unsigned, unsigned next) { return next; });
}
unsigned atomicCAS(unsigned *word, unsigned expected, unsigned value) {
  return update(word, value,
                [=](unsigned old, unsigned next) { return old == expected ? next : old; });
}
unsigned peek(unsigned *word) { return atomicAdd(word, 0); }
void poke(unsigned *word, unsigned value) { atomicExch(word, value); }
