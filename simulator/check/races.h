// Finds races on one workgroup's LDS. Each wave has a vector clock, which s_barrier and atomics
// pass on; two accesses race if neither happens before the other.
#pragma once

#include "simulator/isa/lanes.h"

#include <llvm/ADT/DenseMap.h>

#include <memory>
#include <optional>
#include <vector>

namespace redscale::sim {

class RaceDetector {
public:
  enum Kind : uint8_t { Read, Write, AtomicRead, AtomicWrite, KindCount };

  struct Access {
    unsigned wave;
    Kind kind;
    int32_t site; // the instruction, as a number of words from the kernel's entry
  };

  RaceDetector(unsigned waveCount, unsigned wordCount);

  // Records an access, and returns an earlier one that races with it. `bytes` has a bit for each
  // byte of the word.
  std::optional<Access> recordAccess(const Access &access, unsigned word, unsigned bytes,
                                     bool leavesUnchanged);

  // Synchronises through the word at a flat address. An instruction acquires first, then releases.
  void acquire(unsigned wave, uint64_t address);
  void release(unsigned wave, uint64_t address);
  void barrier();

private:
  static constexpr unsigned maxWaves = 32;
  using Clock = std::array<uint32_t, maxWaves>;

  // The latest access of one kind by one wave.
  struct Record {
    uint32_t time;
    int32_t site : 28;
    uint32_t bytes : 4;
  };

  // For each kind of access, the mask of waves that have a record. The masks are stale unless
  // `epoch` is the current one.
  struct Word {
    uint32_t epoch = 0;
    std::array<uint32_t, KindCount> waves{};
  };

  Record &recordOf(unsigned kind, unsigned wave, unsigned word) {
    return records[(size_t(kind) * clocks.size() + wave) * words.size() + word];
  }
  bool hasWritten(unsigned wave, unsigned word, unsigned bytes);
  std::optional<Access> findRace(const Access &access, unsigned word, unsigned bytes,
                                 bool leavesUnchanged);

  uint32_t epoch = 0; // barriers so far
  std::vector<Clock> clocks;
  std::vector<Word> words;
  std::unique_ptr<Record[]> records;
  llvm::DenseMap<uint64_t, Clock> released;
};

} // namespace redscale::sim
