// What a loaded code object says of itself, beyond what it takes to run it.
#pragma once

#include "simulator/check/finding.h"
#include "simulator/check/live_ranges.h"

#include <llvm/ADT/DenseSet.h>

#include <mutex>

namespace redscale::sim {

class DebugInfo {
public:
  // The file must be an aligned ELF64 that the loader has put at `base`.
  DebugInfo(std::span<const char> file, uint64_t base);
  ~DebugInfo();
  DebugInfo(const DebugInfo &) = delete;
  DebugInfo &operator=(const DebugInfo &) = delete;

  // Empty without line tables.
  SourceStack sourceOf(uint64_t pc);
  // For a load or a store. Known only while checking.
  bool isAtomic(uint64_t pc) const { return atomics.contains(pc); }

private:
  struct Dwarf;

  const uint64_t base;
  llvm::DenseSet<uint64_t> atomics;
  std::vector<Range> variables;
  std::mutex mutex;
  std::unique_ptr<Dwarf> dwarf;
};

} // namespace redscale::sim
