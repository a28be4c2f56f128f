// What the checks and reports need from a code object: its line tables, the extents of its
// variables and the list of its atomic accesses.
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

  // The source lines of an instruction. Empty if the code object has no line tables.
  SourceStack sourceOf(uint64_t pc);
  // Whether a load or store was atomic in the source. Always false unless checks are on.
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
