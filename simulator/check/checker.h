// The checks that REDSCALE_SIM_CHECK makes in one workgroup. Each bug is reported once, and the
// kernel keeps running.
#pragma once

#include "simulator/check/diagnosis.h"
#include "simulator/check/races.h"

namespace redscale::sim {

class Checker final : public isa::Observer {
public:
  Checker(const Kernel &kernel, const isa::Launch &launch, const isa::Workgroup &group);

  void access(isa::Wave &wave, const isa::Instruction &instruction,
              const isa::LaneAddresses &addresses, isa::Lanes *stored) override;
  void scalarLoad(isa::Wave &wave, const isa::Instruction &instruction, uint64_t address) override;
  void barrier() override;

private:
  // One lane's part in an instruction.
  struct LaneAccess {
    const isa::Wave &wave;
    const isa::Instruction &instruction;
    unsigned lane;
  };

  void checkGlobal(const LaneAccess &step, Range access, uint64_t address, Range &known);
  void checkShared(const LaneAccess &step, uint32_t offset, RaceDetector::Kind kind,
                   const std::byte *newBytes);
  void synchronise(isa::Wave &wave, const isa::Instruction &instruction,
                   const isa::LaneAddresses &addresses);
  void reportRace(const LaneAccess &step, uint32_t offset, const RaceDetector::Access &earlier);

  // Begins a finding, or gives nothing if this workgroup already has one for these instructions.
  std::optional<Finding> startFinding(const LaneAccess &step, uint64_t otherPc = 0);
  // Publishes the finding, unless the process has reported the same kind of bug at the same lines.
  void publishOnce(const Finding &finding, uint64_t pc, uint64_t otherPc);

  const Kernel &kernel;
  const isa::Launch &launch;
  const isa::Workgroup &group;
  std::optional<RaceDetector> races;
  llvm::DenseSet<std::pair<uint64_t, uint64_t>> seen;
};

} // namespace redscale::sim
