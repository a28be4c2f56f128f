// The pages are never freed, since HIP would wait for the whole device to do that.
#include "runtime/device/pinned_words.h"

#include "runtime/device/device.h"
#include "runtime/hip/library.h"

namespace redscale {

Result<uint64_t *> PinnedWords::acquire(const Device &device) {
  constexpr size_t perPage = 512;
  std::lock_guard lock(mutex);
  if (unused.empty()) {
    if (Status status = device.select(); status.failed())
      return status;
    void *page = nullptr;
    if (Status status = hip::check(
            hip::api().hipHostMalloc(&page, perPage * sizeof(uint64_t),
                                     hip::portableMappedMemory | hip::coherentHostMemory));
        status.failed())
      return status;
    for (size_t i = 0; i < perPage; ++i)
      unused.push_back(new (static_cast<uint64_t *>(page) + i) uint64_t(0));
  }
  uint64_t *word = unused.back();
  unused.pop_back();
  return word;
}

void PinnedWords::release(uint64_t *word) {
  std::lock_guard lock(mutex);
  unused.push_back(word);
}

} // namespace redscale
