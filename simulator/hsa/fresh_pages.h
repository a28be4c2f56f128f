// New device memory holds whatever was there before, so code that expects zeros must not find them.
// Each page is filled when a device first reaches it, and untouched ones cost the host nothing.
#pragma once

#include "simulator/isa/machine.h"

#include <map>
#include <mutex>

namespace redscale::sim {

class FreshPages {
public:
  // The memory is mapped at `whole`. Gives the widest part around the address that has been filled.
  isa::Mapping reach(isa::Mapping whole, uint64_t address);

  // For memory that another process can write, and so must not be filled behind its back.
  void stopFilling();
  bool mayHoldData(uint64_t offset);

private:
  std::mutex mutex;
  bool stopped = false;
  // The beginnings and ends of runs of pages, as offsets. No two touch.
  std::map<uint64_t, uint64_t> filled;
};

} // namespace redscale::sim
