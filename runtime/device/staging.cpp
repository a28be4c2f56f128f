#include "runtime/device/staging.h"

#include "runtime/hip/library.h"

namespace redscale {

void *StagingPool::acquire() {
  constexpr unsigned maxBuffers = 64;
  std::lock_guard lock(mutex);
  for (auto entry = released.begin(); entry != released.end(); ++entry)
    if (entry->second.isFinished()) {
      void *buffer = entry->first;
      released.erase(entry);
      return buffer;
    }
  void *buffer = nullptr;
  unsigned flags = hip::portableMappedMemory | hip::coherentHostMemory;
  if (count == maxBuffers || hip::api().hipHostMalloc(&buffer, bufferSize, flags))
    return nullptr;
  ++count;
  return buffer;
}

void StagingPool::release(void *buffer, Markers readers) {
  std::lock_guard lock(mutex);
  released.emplace_back(buffer, std::move(readers));
}

} // namespace redscale
