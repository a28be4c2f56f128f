#include "simulator/isa/workgroup.h"

#include <algorithm>
#include <cstring>

namespace redscale::isa {
namespace {

// A wave's time slice is short, so that one that spins on LDS delays the others little.
constexpr int instructionsPerSlice = 2048;

constexpr U32 poisonWord = poisonByte * 0x01010101U;

// RDNA3 ISA, "HW_ID1". A workgroup's waves are assigned round-robin to the four SIMDs of its WGP.
U32 hardwareId(Placement placement, unsigned wave) {
  return wave / 4 | wave % 4 << 8 | placement.wgp << 10 | placement.array << 16 |
         placement.engine << 18;
}

} // namespace

void Wave::fail(Fault::Kind kind, const char *reason, U64 address) {
  if (!fault)
    fault = Fault{kind, reason, address};
  state = State::Faulted;
}

// AMDGPU Backend guide, "Initial Kernel Execution State".
Workgroup::Workgroup(const Launch &launch, Dim3 id, Placement placement)
    : code(*launch.code), groupId(id) {
  for (unsigned axis = 0; axis < 3; ++axis)
    size[axis] =
        std::min(launch.groupSize[axis], launch.gridSize[axis] - id[axis] * launch.groupSize[axis]);
  unsigned items = size[0] * size[1] * size[2];
  waveCount = (items + waveSize - 1) / waveSize;
  waves = std::make_unique_for_overwrite<Wave[]>(waveCount);

  size_t registers = waveCount * launch.vgprCount;
  vgprs = std::make_unique_for_overwrite<Lanes[]>(registers);
  std::memset(vgprs.get(), poisonByte, registers * sizeof(Lanes));
  size_t scratchPerWave = size_t(launch.scratchPerLane) * waveSize;
  size_t bytes = launch.ldsBytes + waveCount * scratchPerWave;
  ldsAndScratch = std::make_unique_for_overwrite<std::byte[]>(bytes);
  std::memset(ldsAndScratch.get(), poisonByte, bytes);

  Dim3 item{};
  U32 idMask = (U32(1) << 10 * launch.itemIdCount) - 1;
  for (unsigned index = 0; index < waveCount; ++index) {
    Wave &wave = waves[index];
    wave.index = index;
    wave.pc = launch.entry;
    wave.mode = launch.mode;
    wave.hardwareId = hardwareId(placement, index);
    wave.vgprs = {&vgprs[index * launch.vgprCount], launch.vgprCount};
    wave.lds = {ldsAndScratch.get(), launch.ldsBytes};
    wave.scratch = ldsAndScratch.get() + launch.ldsBytes + index * scratchPerWave;
    wave.scratchPerLane = launch.scratchPerLane;

    std::fill_n(wave.sgprs.begin(), sgpr::exec, poisonWord);
    U32 *next = std::ranges::copy(launch.userSgprs, wave.sgprs.data()).out;
    for (unsigned axis = 0; axis < 3; ++axis)
      if (launch.passesGroupId[axis])
        *next++ = id[axis];

    unsigned lanes = std::min(waveSize, items - index * waveSize);
    wave.exec() = allLanes >> (waveSize - lanes);
    for (unsigned lane = 0; lane < lanes; ++lane) {
      wave.vgprs[0][lane] = (item[0] | item[1] << 10 | item[2] << 20) & idMask;
      for (unsigned axis = 0; axis < 3 && ++item[axis] == size[axis]; ++axis)
        item[axis] = 0;
    }
  }
}

Dim3 Workgroup::itemId(const Wave &wave, unsigned lane) const {
  unsigned item = wave.index * waveSize + lane;
  return {item % size[0], item / size[0] % size[1], item / size[0] / size[1]};
}

// Whether the instruction can run. If it cannot, this faults the wave.
[[gnu::noinline]] bool Workgroup::mayRun(Wave &wave, U64 pc, const Instruction *instruction) {
  if (!instruction)
    wave.fail(Fault::Kind::IllegalInstruction, code.refusal(pc).c_str());
  else if (instruction->vgprsNeeded > wave.vgprs.size())
    wave.fail(Fault::Kind::IllegalInstruction,
              "it names a VGPR beyond the count in the kernel descriptor");
  else if (const Instruction *earlier = wave.counters.conflictOf(*instruction))
    wave.fail(Fault::Kind::MissingWait,
              ("the result of '" + code.disassemble(earlier->address) + "' may not have arrived")
                  .c_str());
  return !wave.fault;
}

void Workgroup::runWave(Wave &wave) {
  U64 pc = 0, count = 0;
  do {
    pc = wave.pc;
    const Instruction *instruction = code.at(pc);
    if (!instruction || instruction->vgprsNeeded > wave.vgprs.size() ||
        wave.counters.mayConflict(*instruction)) [[unlikely]]
      if (!mayRun(wave, pc, instruction))
        break;
    wave.pc = pc + instruction->size;
    instruction->execute(wave, *instruction);
    ++count;
    if (instruction->completion != Completion::AtOnce)
      wave.counters.issue(*instruction);
  } while (--wave.budget > 0 && wave.state == Wave::State::Ready);
  executed += count;
  if (wave.fault)
    wave.fault->pc = pc;
}

Workgroup::Outcome Workgroup::run(Machine &machine, int &budget, Observer *observer) {
  using enum Wave::State;
  std::span<Wave> all(waves.get(), waveCount);
  auto any = [&](Wave::State state) {
    return std::ranges::find(all, state, &Wave::state) != all.end();
  };
  do {
    for (Wave &wave : all) {
      if (wave.state != Ready && wave.state != Sleeping)
        continue;
      wave.state = Ready;
      wave.machine = &machine;
      wave.observer = observer;
      wave.budget = instructionsPerSlice;
      runWave(wave);
      budget -= instructionsPerSlice - wave.budget;
      if (wave.state == Faulted)
        return Outcome::Faulted;
    }
    if (any(Ready))
      continue;
    if (any(Sleeping))
      return Outcome::Waiting;
    if (!any(AtBarrier))
      return Outcome::Finished;
    if (observer)
      observer->barrier();
    // The barrier does not wait for waves that have ended.
    for (Wave &wave : all)
      if (wave.state == AtBarrier)
        wave.state = Ready;
  } while (budget > 0);
  return Outcome::Preempted;
}

const Wave &Workgroup::faultedWave() const {
  return *std::ranges::find(allWaves(), Wave::State::Faulted, &Wave::state);
}

} // namespace redscale::isa
