#include "runtime/context/context_settings.h"

#include "runtime/base/limits.h"
#include "runtime/device/device.h"
#include "runtime/hip/library.h"

#include <bit>

namespace redscale {
namespace {

constexpr Status noDynamicParallelism =
    fail(CUDA_ERROR_UNSUPPORTED_LIMIT, "kernels cannot launch kernels");

Status setInHip(Device &device, int which, std::atomic<size_t> &setting, size_t value) {
  if (Status status = device.select(); status.failed())
    return status;
  Status status = which == CU_LIMIT_STACK_SIZE
                      ? device.stackSize.setLimit(value)
                      : hip::check(hip::api().hipDeviceSetLimit(hip::heapSizeLimit, value));
  if (status.ok())
    setting = value;
  return status;
}

} // namespace

Status ContextSettings::checkFlags(unsigned flags) {
  if (flags & ~unsigned(CU_CTX_FLAGS_MASK) || std::popcount(flags & CU_CTX_SCHED_MASK) > 1)
    return invalidValue("unknown context flags, or more than one way of scheduling");
  if (flags & (CU_CTX_COREDUMP_ENABLE | CU_CTX_USER_COREDUMP_ENABLE))
    return fail(CUDA_ERROR_NOT_SUPPORTED, "no GPU core dumps are written");
  return success;
}

Result<size_t> ContextSettings::limit(int which) const {
  switch (which) {
  case CU_LIMIT_STACK_SIZE:
    return stackSize.load();
  case CU_LIMIT_MALLOC_HEAP_SIZE:
    return heapSize.load();
  case CU_LIMIT_PRINTF_FIFO_SIZE:
    return printfSize.load();
  case CU_LIMIT_MAX_L2_FETCH_GRANULARITY:
    return fetchSize.load();
  case CU_LIMIT_PERSISTING_L2_CACHE_SIZE:
  case CU_LIMIT_CIG_ENABLED:
    return size_t(0);
  case CU_LIMIT_SHMEM_SIZE:
    return limits::sharedPerBlockOptIn;
  case CU_LIMIT_CIG_SHMEM_FALLBACK_ENABLED:
    return fail(CUDA_ERROR_UNSUPPORTED_LIMIT, "no context shares a graphics queue");
  case CU_LIMIT_DEV_RUNTIME_SYNC_DEPTH:
  case CU_LIMIT_DEV_RUNTIME_PENDING_LAUNCH_COUNT:
    return noDynamicParallelism;
  default:
    return invalidValue("there is no such limit");
  }
}

Status ContextSettings::setLimit(Device &device, int which, size_t value) {
  switch (which) {
  case CU_LIMIT_STACK_SIZE:
    return setInHip(device, which, stackSize, value);
  case CU_LIMIT_MALLOC_HEAP_SIZE:
    return setInHip(device, which, heapSize, value);
  case CU_LIMIT_PRINTF_FIFO_SIZE:
    // HIP prints while the kernel runs and drops nothing, so any buffer size is satisfied.
    printfSize = value;
    return success;
  case CU_LIMIT_MAX_L2_FETCH_GRANULARITY:
    if (value > 128)
      return invalidValue("the fetch granularity is at most 128 bytes");
    fetchSize = value;
    return success;
  case CU_LIMIT_PERSISTING_L2_CACHE_SIZE:
    return value ? fail(CUDA_ERROR_UNSUPPORTED_LIMIT, "no L2 cache can be set aside") : success;
  case CU_LIMIT_CIG_ENABLED:
  case CU_LIMIT_SHMEM_SIZE:
    return fail(CUDA_ERROR_NOT_PERMITTED, "this limit can only be read");
  default:
    return limit(which).status();
  }
}

Status ContextSettings::checkCacheConfig(int config) {
  return unsigned(config) > CU_FUNC_CACHE_PREFER_EQUAL ? invalidValue("unknown cache preference")
                                                       : success;
}

Status ContextSettings::checkBankConfig(int config) {
  return unsigned(config) > CU_SHARED_MEM_CONFIG_EIGHT_BYTE_BANK_SIZE
             ? invalidValue("unknown shared memory bank size")
             : success;
}

Status ContextSettings::setCacheConfig(int config) {
  if (Status status = checkCacheConfig(config); status.failed())
    return status;
  cacheConfig = config;
  return success;
}

} // namespace redscale
