// One running kernel. It distributes workgroups over the WGPs of its mask and gives them time
// slices.
#pragma once

#include "simulator/check/checker.h"
#include "simulator/device/agent.h"
#include "simulator/hsa/task.h"

#include <mutex>

namespace redscale::sim {

class Dispatch : public std::enable_shared_from_this<Dispatch> {
public:
  struct Failure {
    std::optional<isa::Fault> fault; // empty if the kernel ran out of time
    Finding finding;
  };

  Dispatch(Agent &device, Kernel kernel, isa::Launch launch, const std::vector<unsigned> &wgps);

  // Wakes the owner when the kernel has finished or failed.
  void start(const std::shared_ptr<Task> &owner);
  // Time slices that have already started still run to their end.
  void cancel() { cancelled = true; }

  bool isFinished();
  std::optional<Failure> failure();

private:
  class Runner;

  struct Wgp {
    isa::Placement placement;
    unsigned freeSlots;
  };

  // A workgroup that occupies a slot on a WGP. Its waves are created when it first runs.
  struct Resident {
    isa::Dim3 id;
    Wgp *wgp;
    std::unique_ptr<isa::Workgroup> group;
    std::unique_ptr<Checker> checker;
  };

  // Runs one time slice. False if there is no more work for the calling runner.
  bool runSlice();
  std::optional<Resident> takeNext();
  std::optional<Resident> admit();
  // Empty if the dispatch has been cancelled.
  std::optional<isa::Workgroup::Outcome> run(Resident &resident, int &budget);
  // Retires or suspends a workgroup that has just run. True if that ends the dispatch.
  bool retireOrSuspend(Resident resident, isa::Workgroup::Outcome outcome);
  bool isOverdue() const;
  void endIfAllSuspended();

  Agent &device;
  const Kernel kernel;
  const isa::Launch launch;
  isa::Dim3 groupCount;
  std::atomic<bool> cancelled = false;
  std::weak_ptr<Task> owner;
  std::optional<uint64_t> watchedSince;

  std::mutex mutex;
  std::vector<Wgp> wgps;
  size_t nextWgp = 0;
  isa::Dim3 nextId{};
  bool allAdmitted;
  size_t residentCount = 0;
  uint64_t finishedCount = 0, instructionCount = 0;
  std::deque<Resident> suspended;
  unsigned slicesSinceAdmission = 0;
  size_t waitingInARow = 0;
  std::optional<Failure> firstFailure;
};

} // namespace redscale::sim
