// Fills new device memory with a poison byte. On a GPU it holds stale data, so code that expects
// zeros must not find them here. A page is filled when a device first accesses it, so untouched
// pages cost the host nothing.
#pragma once

#include "simulator/isa/machine.h"

#include <map>
#include <mutex>

namespace redscale::sim {

class PoisonedPages {
public:
  // Poisons the page of `address` if that has not been done, and returns the largest run of filled
  // pages around it. `whole` is where the memory is mapped.
  isa::Mapping fillPageAt(isa::Mapping whole, uint64_t address);

  // Must be called before another process can write the memory, or filling would destroy its data.
  void stopFilling();
  bool mayHoldData(uint64_t offset);

private:
  std::mutex mutex;
  bool stopped = false;
  // The runs of filled pages, as begin and end offsets. Adjacent runs are merged.
  std::map<uint64_t, uint64_t> filled;
};

} // namespace redscale::sim
