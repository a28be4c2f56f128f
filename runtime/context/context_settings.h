// A context's flags, limits and preferences.
#pragma once

#include "runtime/base/status.h"
#include "runtime/device/stack_size.h"

namespace redscale {

class Device;

class ContextSettings {
public:
  explicit ContextSettings(unsigned flags) : flags(flags) {}

  static Status checkFlags(unsigned flags);

  Result<size_t> limit(int which) const;
  Status setLimit(Device &device, int which, size_t value);

  /// RDNA's shared memory is not carved out of a cache, and has only one bank width. So these
  /// settings have no effect. Both are checked and the cache preference is remembered, as on NVIDIA
  /// GPUs that cannot follow them.
  static Status checkCacheConfig(int config);
  static Status checkBankConfig(int config);
  Status setCacheConfig(int config);
  static constexpr int bankConfig = CU_SHARED_MEM_CONFIG_FOUR_BYTE_BANK_SIZE;

  std::atomic<unsigned> flags;
  std::atomic<int> cacheConfig{CU_FUNC_CACHE_PREFER_NONE};

private:
  std::atomic<size_t> stackSize{StackSize::defaultLimit};
  std::atomic<size_t> heapSize{8 << 20}, printfSize{1 << 20}, fetchSize{64};
};

} // namespace redscale
