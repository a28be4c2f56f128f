#include "simulator/check/diagnosis.h"

#include "simulator/device/limits.h"
#include "simulator/device/settings.h"

#include <llvm/Demangle/Demangle.h>

#include <map>
#include <sstream>

namespace redscale::sim {
namespace {

using isa::Fault;

// The waves that are at one place in the code: how many, and which is the first.
struct WavesAtPlace {
  bool isAtBarrier;
  const isa::Workgroup *group;
  const isa::Wave *wave;
  uint64_t pc;
  uint64_t count = 0;
};

// Describes a place by its source line and the calls that it is inlined into, or else by its
// instruction.
std::string placeOf(const Kernel &kernel, uint64_t pc) {
  std::string place;
  for (const SourceLine &line : kernel.debugInfo->sourceOf(pc))
    place += (place.empty() ? "" : ", inlined at ") + line.text();
  return place.empty() ? "'" + kernel.code->disassemble(pc) + "' (" + toHex(pc) + ")" : place;
}

// Groups the unfinished waves by place. Running waves come first, since those at a barrier are only
// waiting for them.
std::vector<std::pair<std::string, WavesAtPlace>>
groupWavesByPlace(const Kernel &kernel, std::span<const isa::Workgroup *const> groups) {
  std::map<uint64_t, std::string> places;
  std::map<std::string, WavesAtPlace> byPlace;
  for (const isa::Workgroup *group : groups) {
    for (const isa::Wave &wave : group->allWaves()) {
      using enum isa::Wave::State;
      if (wave.state == Ended)
        continue;
      // A wave that is not Ready is just past an s_barrier or s_sleep, which is 4 bytes long.
      uint64_t pc = wave.pc - (wave.state == Ready ? 0 : 4);
      auto [place, isNew] = places.try_emplace(pc);
      if (isNew)
        place->second = placeOf(kernel, pc);
      bool isAtBarrier = wave.state == AtBarrier;
      WavesAtPlace self{isAtBarrier, group, &wave, pc};
      WavesAtPlace &waves =
          byPlace
              .try_emplace((isAtBarrier ? "at a barrier at " : "running at ") + place->second, self)
              .first->second;
      if (group->id() < waves.group->id())
        waves = {isAtBarrier, group, &wave, pc, waves.count};
      ++waves.count;
    }
  }
  std::vector<std::pair<std::string, WavesAtPlace>> sorted(byPlace.begin(), byPlace.end());
  std::ranges::sort(sorted, {}, [](const auto &entry) {
    return std::tuple(entry.second.isAtBarrier, -int64_t(entry.second.count), entry.second.pc);
  });
  return sorted;
}

isa::Dim3 firstActiveThread(const isa::Workgroup &group, const isa::Wave &wave) {
  return group.itemId(wave, std::countr_zero(wave.sgprs[isa::sgpr::exec]) % isa::waveSize);
}

void explainAccessFault(Finding &finding, const Fault &fault, const isa::MemoryControl &access,
                        uint32_t sharedBytes) {
  explainMemoryFault(finding, fault);
  if (fault.kind != Fault::Kind::PageNotPresent)
    return;
  Finding cause{};
  // A generic pointer with a negative index leaves the aperture.
  if (uint64_t below = isa::sharedAperture - fault.address; below <= maxLdsPerWorkgroup)
    explainSharedOverrun(cause, access, -int32_t(below), sharedBytes);
  else if (fault.address >> 32 == isa::privateAperture >> 32)
    cause.kind = "stack-overflow";
  else if (!explainStrayAccess(cause, access, fault.address))
    return;
  finding.kind = cause.kind;
  if (!cause.message.empty())
    finding.message += " (" + cause.message + ")";
}

} // namespace

Finding findingAt(const Kernel &kernel, const isa::Workgroup &group, uint64_t pc) {
  return {.kernel = llvm::demangle(kernel.name),
          .instruction = kernel.code->disassemble(pc),
          .block = group.id(),
          .source = kernel.debugInfo->sourceOf(pc)};
}

std::string describeAccess(const isa::MemoryControl &access) {
  return (access.atomic   ? "atomic of "
          : access.writes ? "write of "
                          : "read of ") +
         counted(access.bytes, "byte");
}

bool explainStrayAccess(Finding &finding, const isa::MemoryControl &access, uint64_t address) {
  std::optional<IntendedAllocation> intended = findIntendedAllocation(address);
  bool isFreed = intended && intended->isFreed;
  finding.kind = isFreed ? "use-after-free" : "out-of-bounds";
  finding.address = address;
  finding.message = finding.kind + (" " + describeAccess(access)) + " at " + toHex(address);
  if (intended)
    finding.message += ", offset " + std::to_string(int64_t(address - intended->allocation.begin)) +
                       (isFreed ? " of a freed allocation of " : " of an allocation of ") +
                       counted(intended->allocation.size, "byte");
  return intended.has_value();
}

void explainSharedOverrun(Finding &finding, const isa::MemoryControl &access, int32_t offset,
                          uint32_t sharedBytes) {
  finding.kind = "shared-out-of-bounds";
  finding.address = uint32_t(offset);
  finding.message = "out-of-bounds " + describeAccess(access) + " at offset " +
                    std::to_string(offset) + " of " + counted(sharedBytes, "byte") +
                    " of shared memory";
}

void explainMemoryFault(Finding &finding, const Fault &fault) {
  finding.kind = "illegal-address";
  finding.address = fault.address;
  finding.message = "memory access fault on address " + toHex(fault.address) + ": " + fault.reason;
}

Finding describeFault(const Kernel &kernel, const isa::Workgroup &group, uint32_t sharedBytes) {
  const isa::Wave &wave = group.faultedWave();
  const Fault &fault = *wave.fault;
  Finding finding = findingAt(kernel, group, fault.pc);
  finding.thread = fault.lane ? group.itemId(wave, *fault.lane) : firstActiveThread(group, wave);
  auto explain = [&](const char *kind, const char *heading) {
    finding.kind = kind;
    finding.message = heading + fault.reason;
  };
  switch (fault.kind) {
  case Fault::Kind::PageNotPresent:
  case Fault::Kind::ReadOnlyPage:
    explainAccessFault(finding, fault, kernel.code->at(fault.pc)->memory, sharedBytes);
    break;
  case Fault::Kind::MemoryViolation:
    explain("misaligned-address", "memory violation: ");
    break;
  case Fault::Kind::Trap:
    explain("trap", "");
    break;
  case Fault::Kind::IllegalInstruction:
    explain("illegal-instruction", "illegal instruction: ");
    break;
  case Fault::Kind::MissingWait:
    explain("missing-wait", "missing s_waitcnt: ");
    break;
  }
  return finding;
}

Finding describeTimeout(const Kernel &kernel, std::span<const isa::Workgroup *const> groups,
                        uint64_t finishedCount) {
  Finding finding{.kind = "timeout", .kernel = llvm::demangle(kernel.name)};
  std::ostringstream text;
  text << "kernel " << finding.kernel << " ran for more than " << settings().timeoutSeconds
       << " s and was ended, with " << counted(finishedCount, "block") << " finished and "
       << groups.size() << " under way";
  for (const auto &[place, waves] : groupWavesByPlace(kernel, groups)) {
    isa::Dim3 thread = firstActiveThread(*waves.group, *waves.wave);
    text << "\n  " << counted(waves.count, "warp") << " " << place << "; the first is block "
         << toText(waves.group->id()) << ", thread " << toText(thread);
    if (!finding.block) {
      finding.block = waves.group->id();
      finding.thread = thread;
      finding.source = kernel.debugInfo->sourceOf(waves.pc);
    }
  }
  finding.message = text.str();
  return finding;
}

} // namespace redscale::sim
