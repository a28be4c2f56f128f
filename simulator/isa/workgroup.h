// The waves of one workgroup: their initial state, their scheduling and their barrier.
#pragma once

#include "simulator/isa/code.h"
#include "simulator/isa/wave.h"

namespace redscale::isa {

using Dim3 = std::array<U32, 3>;

// What all workgroups of a dispatch share.
struct Launch {
  std::shared_ptr<Code> code;
  U64 entry = 0;
  Dim3 gridSize{}; // in work-items
  Dim3 groupSize{};
  U32 vgprCount = 0;
  U32 ldsRequested = 0, ldsBytes = 0; // the second is rounded up
  U32 scratchPerLane = 0;
  Mode mode;
  std::vector<U32> userSgprs;
  std::array<bool, 3> passesGroupId{};
  U32 itemIdCount = 3; // v0 holds zeros for the rest
};

// Where on the chip a workgroup runs.
struct Placement {
  unsigned engine, array, wgp;
};

class Workgroup {
public:
  enum class Outcome { Finished, Preempted, Waiting, Faulted };

  Workgroup(const Launch &launch, Dim3 id, Placement placement);

  // Runs for about `budget` instructions, and subtracts those it ran. Gives Waiting early if every
  // wave is asleep or at the barrier.
  [[nodiscard]] Outcome run(Machine &machine, int &budget, Observer *observer);

  const Dim3 &id() const { return groupId; }
  std::span<const Wave> allWaves() const { return {waves.get(), waveCount}; }
  Dim3 itemId(const Wave &wave, unsigned lane) const;
  // The total over all of the workgroup's waves.
  U64 executedInstructions() const { return executed; }
  // Valid only after run() has returned Faulted.
  const Wave &faultedWave() const;

private:
  void runWave(Wave &wave);
  bool mayRun(Wave &wave, U64 pc, const Instruction *instruction);

  Code &code;
  Dim3 groupId, size;
  std::unique_ptr<Lanes[]> vgprs;
  std::unique_ptr<std::byte[]> ldsAndScratch;
  size_t waveCount;
  std::unique_ptr<Wave[]> waves;
  U64 executed = 0;
};

} // namespace redscale::isa
