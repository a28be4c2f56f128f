#include "simulator/isa/workgroup.h"

#include <algorithm>
#include <cstring>

namespace redscale::isa {
namespace {

// Short enough that a wave which spins on LDS costs its neighbours little.
constexpr int instructionsPerTurn = 2048;

constexpr U32 staleWord = staleByte * 0x01010101U;

// RDNA3 ISA, "HW_ID1". A workgroup's waves are dealt over the four SIMDs of its WGP.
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
  Dim3 size;
  for (unsigned axis = 0; axis < 3; ++axis)
    size[axis] =
        std::min(launch.groupSize[axis], launch.gridSize[axis] - id[axis] * launch.groupSize[axis]);
  unsigned items = size[0] * size[1] * size[2];
  waves.resize((items + waveSize - 1) / waveSize);

  size_t registers = waves.size() * launch.vgprCount;
  vgprs = std::make_unique_for_overwrite<Lanes[]>(registers);
  std::memset(vgprs.get(), staleByte, registers * sizeof(Lanes));
  size_t scratchPerWave = size_t(launch.scratchPerLane) * waveSize;
  size_t bytes = launch.ldsBytes + waves.size() * scratchPerWave;
  ldsAndScratch = std::make_unique_for_overwrite<std::byte[]>(bytes);
  std::memset(ldsAndScratch.get(), staleByte, bytes);

  Dim3 item{};
  U32 idMask = (U32(1) << 10 * launch.itemIdCount) - 1;
  for (unsigned index = 0; index < waves.size(); ++index) {
    Wave &wave = waves[index];
    wave.pc = launch.entry;
    wave.mode = launch.mode;
    wave.hardwareId = hardwareId(placement, index);
    wave.vgprs = {&vgprs[index * launch.vgprCount], launch.vgprCount};
    wave.lds = {ldsAndScratch.get(), launch.ldsBytes};
    wave.scratch = ldsAndScratch.get() + launch.ldsBytes + index * scratchPerWave;
    wave.scratchPerLane = launch.scratchPerLane;

    std::fill_n(wave.sgprs.begin(), sgpr::exec, staleWord);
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

void Workgroup::runWave(Wave &wave) {
  U64 pc = 0;
  do {
    pc = wave.pc;
    const Instruction *instruction = code.at(pc);
    if (!instruction) [[unlikely]] {
      wave.fail(Fault::Kind::IllegalInstruction, code.refusal(pc).c_str());
    } else if (instruction->vgprsNeeded > wave.vgprs.size()) [[unlikely]] {
      wave.fail(Fault::Kind::IllegalInstruction,
                "it names a VGPR beyond the count in the kernel descriptor");
    } else {
      wave.pc = pc + instruction->size;
      instruction->execute(wave, *instruction);
    }
  } while (--wave.budget > 0 && wave.state == Wave::State::Ready);
  if (wave.fault)
    wave.fault->pc = pc;
}

Workgroup::Outcome Workgroup::run(Machine &machine, int &budget) {
  using enum Wave::State;
  auto any = [&](Wave::State state) {
    return std::ranges::find(waves, state, &Wave::state) != waves.end();
  };
  do {
    for (Wave &wave : waves) {
      if (wave.state != Ready && wave.state != Sleeping)
        continue;
      wave.state = Ready;
      wave.machine = &machine;
      wave.budget = instructionsPerTurn;
      runWave(wave);
      budget -= instructionsPerTurn - wave.budget;
      if (wave.state == Faulted)
        return Outcome::Faulted;
    }
    if (any(Ready))
      continue;
    if (any(Sleeping))
      return Outcome::Waiting;
    if (!any(AtBarrier))
      return Outcome::Finished;
    // The barrier does not wait for waves that have ended.
    for (Wave &wave : waves)
      if (wave.state == AtBarrier)
        wave.state = Ready;
  } while (budget > 0);
  return Outcome::Preempted;
}

const Fault &Workgroup::fault() const {
  return *std::ranges::find(waves, Wave::State::Faulted, &Wave::state)->fault;
}

} // namespace redscale::isa
