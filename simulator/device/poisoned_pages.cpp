#include "simulator/device/poisoned_pages.h"

#include "simulator/device/support.h"

namespace redscale::sim {

isa::Mapping PoisonedPages::fillPageAt(isa::Mapping whole, uint64_t address) {
  std::lock_guard lock(mutex);
  if (stopped)
    return whole;
  uint64_t page = (address - whole.begin) / pageSize * pageSize;
  auto next = filled.upper_bound(page);
  auto run = next != filled.begin() && std::prev(next)->second >= page
                 ? std::prev(next)
                 : filled.emplace_hint(next, page, page);
  if (run->second == page) {
    std::memset(reinterpret_cast<void *>(whole.begin + page), isa::poisonByte, pageSize);
    run->second += pageSize;
    if (next != filled.end() && next->first == run->second) {
      run->second = next->second;
      filled.erase(next);
    }
  }
  return {whole.begin + run->first, std::min(whole.end, whole.begin + run->second), whole.writable};
}

void PoisonedPages::stopFilling() {
  std::lock_guard lock(mutex);
  stopped = true;
}

bool PoisonedPages::mayHoldData(uint64_t offset) {
  std::lock_guard lock(mutex);
  auto next = filled.upper_bound(offset);
  return stopped || (next != filled.begin() && offset < std::prev(next)->second);
}

} // namespace redscale::sim
