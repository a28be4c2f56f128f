#include "simulator/check/checker.h"

#include "simulator/device/settings.h"
#include "simulator/device/support.h"

#include <cstdlib>
#include <set>

namespace redscale::sim {
namespace {

constexpr unsigned widestAccess = 16;

struct Reported {
  std::mutex mutex;
  std::set<std::string> sites;
};

bool isShared(uint64_t address) { return address >> 32 == isa::sharedAperture >> 32; }

// The key under which duplicate reports are merged. It names source lines where it can, since an
// unrolled loop or an inlined function has many instructions for one of the user's lines.
std::string siteOf(const Kernel &kernel, uint64_t pc) {
  std::string site;
  SourceStack stack = kernel.debugInfo->sourceOf(pc);
  for (const SourceLine *line = innermostUserLine(stack); line && line <= &stack.back(); ++line)
    site += line->text() + ';';
  return site.empty() ? toHex(pc) : site;
}

// What each lane is about to store.
struct StoredBytes {
  void fill(const isa::MemoryControl &access, isa::Lanes *registers, uint32_t lanes) {
    isa::LanePointers pointers;
    for (unsigned lane = 0; lane < isa::waveSize; ++lane)
      pointers[lane] = byLane[lane].data();
    access.transfer(registers, pointers, lanes);
  }

  std::array<std::array<std::byte, widestAccess>, isa::waveSize> byLane;
};

} // namespace

Checker::Checker(const Kernel &kernel, const isa::Launch &launch, const isa::Workgroup &group)
    : kernel(kernel), launch(launch), group(group) {
  if (group.allWaves().size() > 1 && launch.ldsRequested != 0)
    races.emplace(group.allWaves().size(), alignUp(launch.ldsRequested, 4) / 4);
}

std::optional<Finding> Checker::startFinding(const LaneAccess &step, uint64_t otherPc) {
  if (!seen.insert({step.instruction.address, otherPc}).second)
    return std::nullopt;
  Finding finding = findingAt(kernel, group, step.instruction.address);
  finding.thread = group.itemId(step.wave, step.lane);
  return finding;
}

void Checker::publishOnce(const Finding &finding, uint64_t pc, uint64_t otherPc) {
  std::string one = siteOf(kernel, pc), other = siteOf(kernel, otherPc);
  auto &reported = immortal<Reported>();
  std::lock_guard lock(reported.mutex);
  if (reported.sites
          .insert(finding.kind + kernel.name + std::min(one, other) + std::max(one, other))
          .second)
    publish(finding);
  if (settings().abortsOnBug)
    std::abort();
}

// `known` caches the live range of an earlier lane, which usually contains this access too.
void Checker::checkGlobal(const LaneAccess &step, Range access, uint64_t address, Range &known) {
  if (known.contains(access))
    return;
  if (std::optional<Range> live = liveRangeOf(access)) {
    known = *live;
  } else if (std::optional<Finding> finding = startFinding(step)) {
    explainStrayAccess(*finding, step.instruction.memory, address);
    publishOnce(*finding, step.instruction.address, step.instruction.address);
  }
}

void Checker::reportRace(const LaneAccess &step, uint32_t offset,
                         const RaceDetector::Access &earlier) {
  uint64_t otherPc = launch.entry + 4 * int64_t(earlier.site);
  std::optional<Finding> finding = startFinding(step, otherPc);
  if (!finding)
    return;
  constexpr const char *kindNames[] = {"a read", "a write", "an atomic read", "an atomic write"};
  SourceStack otherSource = kernel.debugInfo->sourceOf(otherPc);
  const SourceLine *otherLine = innermostUserLine(otherSource);
  finding->kind = "shared-race";
  finding->address = offset;
  finding->message =
      "race in shared memory at offset " + std::to_string(offset) + ": this " +
      describeAccess(step.instruction.memory) + " by warp " + std::to_string(step.wave.index) +
      " follows " + kindNames[earlier.kind] + " by warp " + std::to_string(earlier.wave) + " at " +
      (otherLine ? otherLine->text() : "'" + kernel.code->disassemble(otherPc) + "'") +
      ", with no barrier between";
  publishOnce(*finding, step.instruction.address, otherPc);
}

void Checker::checkShared(const LaneAccess &step, uint32_t offset, RaceDetector::Kind kind,
                          const std::byte *newBytes) {
  const isa::Instruction &instruction = step.instruction;
  uint64_t end = uint64_t(offset) + instruction.memory.bytes;
  if (end > launch.ldsRequested) {
    if (std::optional<Finding> finding = startFinding(step)) {
      explainSharedOverrun(*finding, instruction.memory, int32_t(offset), launch.ldsRequested);
      publishOnce(*finding, instruction.address, instruction.address);
    }
    return;
  }
  if (!races)
    return;
  RaceDetector::Access access{step.wave.index, kind,
                              int32_t(int64_t(instruction.address - launch.entry) / 4)};
  for (uint32_t at = offset, next = 0; at < end; at = next) {
    next = std::min<uint32_t>(end, at / 4 * 4 + 4);
    bool unchanged =
        newBytes && std::memcmp(&step.wave.lds[at], newBytes + (at - offset), next - at) == 0;
    if (auto earlier =
            races->recordAccess(access, at / 4, ((1U << (next - at)) - 1) << at % 4, unchanged))
      reportRace(step, at, *earlier);
  }
}

// Fences leave no reliable trace in the code, so any atomic that writes releases, and any whose
// value is read acquires.
void Checker::synchronise(isa::Wave &wave, const isa::Instruction &instruction,
                          const isa::LaneAddresses &addresses) {
  auto forEachWord = [&](auto visit) {
    isa::forEachLane(wave.exec(), [&](unsigned lane) {
      for (unsigned offset = 0; offset < instruction.memory.bytes; offset += 4)
        std::invoke(visit, *races, wave.index, addresses[lane] + offset);
    });
  };
  if (instruction.destination) {
    forEachWord(&RaceDetector::acquire);
    // End the wave's time slice, so that the other waves see a software barrier open before this
    // one reaches it again. Otherwise they would acquire its accesses after the barrier too, which
    // would hide races.
    if (isShared(addresses[std::countr_zero(wave.exec())]))
      wave.budget = std::min(wave.budget, 0);
  }
  if (instruction.memory.writes)
    forEachWord(&RaceDetector::release);
}

void Checker::access(isa::Wave &wave, const isa::Instruction &instruction,
                     const isa::LaneAddresses &addresses, isa::Lanes *stored) {
  if (wave.exec() == 0)
    return;
  const isa::MemoryControl &memory = instruction.memory;
  bool isAtomic = memory.atomic || kernel.debugInfo->isAtomic(instruction.address);
  RaceDetector::Kind kind =
      isAtomic ? (memory.writes ? RaceDetector::AtomicWrite : RaceDetector::AtomicRead)
               : (memory.writes ? RaceDetector::Write : RaceDetector::Read);
  StoredBytes newBytes;
  bool comparesBytes = races && kind == RaceDetector::Write;
  if (comparesBytes)
    newBytes.fill(memory, stored, wave.exec());

  Range known;
  std::optional<uint64_t> previous;
  isa::forEachLane(wave.exec(), [&](unsigned lane) {
    uint64_t address = addresses[lane];
    if (std::exchange(previous, address) == address && !comparesBytes)
      return;
    LaneAccess step{wave, instruction, lane};
    if (isShared(address))
      checkShared(step, uint32_t(address), kind,
                  comparesBytes ? newBytes.byLane[lane].data() : nullptr);
    else if (address < isa::sharedAperture)
      checkGlobal(step, {address, memory.bytes}, address, known);
  });
  if (isAtomic && races)
    synchronise(wave, instruction, addresses);
}

// The compiler widens a scalar load to a power of two words, so only the bytes up to the start of
// its second half are certain to be the program's own access.
void Checker::scalarLoad(isa::Wave &wave, const isa::Instruction &instruction, uint64_t address) {
  unsigned bytes = instruction.memory.bytes;
  Range known;
  checkGlobal({wave, instruction, std::countr_zero(wave.exec()) % isa::waveSize},
              {address, bytes == 4 ? 1 : bytes / 2 + 1}, address, known);
}

void Checker::barrier() {
  if (races)
    races->barrier();
}

} // namespace redscale::sim
