#include "simulator/check/races.h"

#include <algorithm>

namespace redscale::sim {
namespace {

// Atomics do not race with each other, nor reads with reads.
constexpr bool mayRace[RaceDetector::KindCount][RaceDetector::KindCount] = {
    {false, true, false, true},
    {true, true, true, true},
    {false, true, false, false},
    {true, true, false, false},
};

template <class Clock> void join(Clock &into, const Clock &other) {
  for (size_t i = 0; i < into.size(); ++i)
    into[i] = std::max(into[i], other[i]);
}

} // namespace

RaceDetector::RaceDetector(unsigned waveCount, unsigned wordCount)
    : clocks(waveCount), words(wordCount),
      records(std::make_unique_for_overwrite<Record[]>(size_t(KindCount) * waveCount * wordCount)) {
  for (unsigned wave = 0; wave < waveCount; ++wave)
    clocks[wave][wave] = 1;
}

// Whether the wave has written these bytes, and they still hold what it wrote.
bool RaceDetector::hasWritten(unsigned wave, unsigned word, unsigned bytes) {
  return words[word].waves[Write] >> wave & 1 && (bytes & ~recordOf(Write, wave, word).bytes) == 0;
}

// Waves that store one and the same value do no harm to each other, even if they then read it.
std::optional<RaceDetector::Access> RaceDetector::findRace(const Access &access, unsigned word,
                                                           unsigned bytes, bool leavesUnchanged) {
  for (Kind kind : {Write, AtomicWrite, Read, AtomicRead}) {
    uint32_t others = words[word].waves[kind] & ~(uint32_t(1) << access.wave);
    for (others = mayRace[access.kind][kind] ? others : 0; others; others &= others - 1) {
      unsigned wave = std::countr_zero(others);
      const Record &earlier = recordOf(kind, wave, word);
      unsigned common = earlier.bytes & bytes;
      if (common == 0 || earlier.time <= clocks[access.wave][wave])
        continue;
      bool isHarmless = access.kind == Read ? kind == Write && hasWritten(access.wave, word, common)
                                            : leavesUnchanged && kind != AtomicWrite &&
                                                  hasWritten(wave, word, common);
      if (!isHarmless)
        return Access{wave, kind, earlier.site};
    }
  }
  return std::nullopt;
}

std::optional<RaceDetector::Access> RaceDetector::recordAccess(const Access &access, unsigned word,
                                                               unsigned bytes,
                                                               bool leavesUnchanged) {
  Word &state = words[word];
  if (state.epoch != epoch)
    state = {epoch};
  std::optional<Access> race = findRace(access, word, bytes, leavesUnchanged);

  uint32_t self = uint32_t(1) << access.wave, now = clocks[access.wave][access.wave];
  // Whatever would race with the writes that this one replaces also races with this one.
  if (access.kind == Write && !leavesUnchanged)
    isa::forEachLane(state.waves[Write] & ~self,
                     [&](unsigned wave) { recordOf(Write, wave, word).bytes &= ~bytes; });
  Record &record = recordOf(access.kind, access.wave, word);
  if (state.waves[access.kind] & self && record.time == now)
    bytes |= record.bytes;
  record = {now, access.site, bytes};
  state.waves[access.kind] |= self;
  return race;
}

void RaceDetector::acquire(unsigned wave, uint64_t address) {
  if (auto clock = released.find(address / 4); clock != released.end())
    join(clocks[wave], clock->second);
}

void RaceDetector::release(unsigned wave, uint64_t address) {
  join(released[address / 4], clocks[wave]);
  ++clocks[wave][wave];
}

void RaceDetector::barrier() {
  ++epoch;
  released.clear();
}

} // namespace redscale::sim
