#include "simulator/hsa/dispatch.h"

#include "simulator/device/address_space.h"
#include "simulator/device/settings.h"
#include "simulator/hsa/launch.h"
#include "simulator/hsa/signal.h"

#include <thread>

namespace redscale::sim {
namespace {

using Outcome = isa::Workgroup::Outcome;

// A time slice lasts about a millisecond, after which other queues get to run.
constexpr int instructionsPerSlice = 50'000;
// The cost of setting up a workgroup or switching to one, in instructions.
constexpr int switchCost = 200;
// Resident workgroups cost host memory, so while they make progress new ones are admitted only
// slowly. Admission cannot stop altogether, since a spin loop may be waiting for a later workgroup.
constexpr unsigned slicesPerAdmission = 8;

} // namespace

// A dispatch has one of these for each thread that it can keep busy.
class Dispatch::Runner final : public Task {
public:
  explicit Runner(std::shared_ptr<Dispatch> dispatch) : dispatch(std::move(dispatch)) {}

private:
  void runSlice() override {
    if (dispatch->runSlice())
      wake();
  }

  std::shared_ptr<Dispatch> dispatch;
};

Dispatch::Dispatch(Agent &device, Kernel kernel, isa::Launch launchToRun,
                   const std::vector<unsigned> &allowedWgps)
    : device(device), kernel(std::move(kernel)), launch(std::move(launchToRun)) {
  for (unsigned axis = 0; axis < 3; ++axis)
    groupCount[axis] =
        alignUp(launch.gridSize[axis], launch.groupSize[axis]) / launch.groupSize[axis];
  allAdmitted = std::ranges::count(groupCount, 0U) != 0;
  unsigned slots = workgroupsPerWgp(launch);
  wgps.reserve(allowedWgps.size());
  for (unsigned wgp : allowedWgps)
    wgps.push_back({placementOf(wgp), slots});
}

void Dispatch::start(const std::shared_ptr<Task> &task) {
  owner = task;
  // HIP's own kernels copy, fill and wait for as long as the program asks, so they have no time
  // limit.
  if (settings().timeoutSeconds != 0 && !kernel.name.starts_with("__amd_rocclr_"))
    watchedSince = timestamp();
  uint64_t runners = 1;
  for (uint32_t count : groupCount)
    runners = std::min<uint64_t>(runners * count, Task::workerCount());
  for (; runners != 0; --runners)
    std::make_shared<Runner>(shared_from_this())->wake();
}

bool Dispatch::isFinished() {
  std::lock_guard lock(mutex);
  return allAdmitted && residentCount == 0;
}

std::optional<Dispatch::Failure> Dispatch::failure() {
  std::lock_guard lock(mutex);
  return firstFailure;
}

std::optional<Dispatch::Resident> Dispatch::admit() {
  for (size_t tried = 0; !allAdmitted && tried < wgps.size(); ++tried) {
    Wgp &wgp = wgps[nextWgp++ % wgps.size()];
    if (wgp.freeSlots == 0)
      continue;
    --wgp.freeSlots;
    ++residentCount;
    Resident resident{nextId, &wgp, nullptr, nullptr};
    unsigned axis = 0;
    for (; axis < 3 && ++nextId[axis] == groupCount[axis]; ++axis)
      nextId[axis] = 0;
    allAdmitted = axis == 3;
    return resident;
  }
  return std::nullopt;
}

bool Dispatch::isOverdue() const {
  return watchedSince && double(timestamp() - *watchedSince) > 1e9 * settings().timeoutSeconds &&
         !(allAdmitted && residentCount == 0);
}

// Ends an overdue dispatch once no workgroup is running. Every runner calls this, and the last
// succeeds.
void Dispatch::endIfAllSuspended() {
  if (suspended.size() != residentCount || cancelled.exchange(true))
    return;
  std::vector<const isa::Workgroup *> groups;
  groups.reserve(suspended.size());
  for (const Resident &resident : suspended)
    groups.push_back(resident.group.get());
  firstFailure = {std::nullopt, describeTimeout(kernel, groups, finishedCount)};
  if (std::shared_ptr<Task> task = owner.lock())
    task->wake();
}

std::optional<Dispatch::Resident> Dispatch::takeNext() {
  std::lock_guard lock(mutex);
  if (isOverdue()) {
    endIfAllSuspended();
    return std::nullopt;
  }
  if (suspended.empty() || waitingInARow != 0 || ++slicesSinceAdmission >= slicesPerAdmission) {
    slicesSinceAdmission = 0;
    if (std::optional<Resident> resident = admit())
      return resident;
  }
  if (suspended.empty())
    return std::nullopt;
  Resident resident = std::move(suspended.front());
  suspended.pop_front();
  return resident;
}

bool Dispatch::retireOrSuspend(Resident resident, Outcome outcome) {
  std::lock_guard lock(mutex);
  waitingInARow = outcome == Outcome::Waiting ? waitingInARow + 1 : 0;
  if (outcome == Outcome::Finished) {
    ++resident.wgp->freeSlots;
    ++finishedCount;
    instructionCount += resident.group->executedInstructions();
    if (--residentCount != 0 || !allAdmitted)
      return false;
    // Under the lock, so that the line is there before anyone sees the kernel finish.
    recordCounts(kernel.name, finishedCount, instructionCount);
    return true;
  }
  if (outcome != Outcome::Faulted) {
    suspended.push_back(std::move(resident));
    return false;
  }
  if (!firstFailure)
    firstFailure = {resident.group->faultedWave().fault,
                    describeFault(kernel, *resident.group, launch.ldsRequested)};
  cancel();
  return true;
}

std::optional<Outcome> Dispatch::run(Resident &resident, int &budget) {
  // The view opens before the check, so that whoever cancels can wait for it to close.
  MemoryView memory(device.asSet(), wakeAllSubscribers);
  if (cancelled || device.halted)
    return std::nullopt;
  if (!resident.group) {
    resident.group = std::make_unique<isa::Workgroup>(launch, resident.id, resident.wgp->placement);
    if (settings().checks)
      resident.checker = std::make_unique<Checker>(kernel, launch, *resident.group);
  }
  return resident.group->run(memory, budget, resident.checker.get());
}

bool Dispatch::runSlice() {
  for (int budget = instructionsPerSlice; budget > 0; budget -= switchCost) {
    std::optional<Resident> resident = takeNext();
    std::optional<Outcome> outcome = resident ? run(*resident, budget) : std::nullopt;
    if (!outcome)
      return false;
    if (retireOrSuspend(std::move(*resident), *outcome))
      if (std::shared_ptr<Task> task = owner.lock())
        task->wake();
  }
  // If every workgroup is only sleeping, it is probably waiting for the host, which needs the CPU.
  std::unique_lock lock(mutex);
  bool allAsleep = waitingInARow > 2 * residentCount + 16;
  lock.unlock();
  if (allAsleep)
    std::this_thread::sleep_for(std::chrono::microseconds(50));
  return true;
}

} // namespace redscale::sim
