/* The barrier class that came before <cuda/barrier>. */
#ifndef _CUDA_AWBARRIER_H_
#define _CUDA_AWBARRIER_H_

#include "cuda_awbarrier_primitives.h"

#if defined(__CUDACC__)
namespace nvcuda {
namespace experimental {

class awbarrier {
public:
  class arrival_token {
  public:
    arrival_token() = default;
    __device__ uint32_t pending_count() const { return __mbarrier_token_pending_count(__state); }

  private:
    friend awbarrier;
    __device__ arrival_token(__mbarrier_token_t __from) : __state(__from) {}
    __mbarrier_token_t __state;
  };

  awbarrier() = default;
  awbarrier(const awbarrier &) = delete;
  awbarrier &operator=(const awbarrier &) = delete;

  static __host__ __device__ constexpr uint32_t max() { return (1U << 20) - 1; }

  __device__ arrival_token arrive() { return __mbarrier_arrive(&__state); }
  __device__ arrival_token arrive_and_drop() { return __mbarrier_arrive_and_drop(&__state); }
  __device__ void arrive_and_wait() { wait(arrive()); }

  __device__ void wait(arrival_token __token) {
    while (!try_wait(__token, 0))
      ;
  }

  __device__ bool try_wait(arrival_token __token, uint32_t __nanoseconds) {
    return __mbarrier_try_wait(&__state, __token.__state, __nanoseconds);
  }
  __device__ bool try_wait_parity(bool __phase, uint32_t __nanoseconds) {
    return __mbarrier_try_wait_parity(&__state, __phase, __nanoseconds);
  }

  __device__ bool timed_wait(arrival_token __token, uint32_t __cycles) {
    return __poll(__cycles, [&] { return try_wait(__token, 0); });
  }
  __device__ bool timed_wait_parity(bool __phase, uint32_t __cycles) {
    return __poll(__cycles, [&] { return try_wait_parity(__phase, 0); });
  }

  template <class _Test> static __device__ bool __poll(uint32_t __cycles, _Test __hasEnded) {
    for (long long __start = clock64(); !__hasEnded();)
      if (clock64() - __start >= __cycles)
        return false;
    return true;
  }

  __mbarrier_t __state;
};

__REDSCALE_DEVICE void init(awbarrier *__barrier, uint32_t __count) {
  __mbarrier_init(&__barrier->__state, __count);
}

__REDSCALE_DEVICE void inval(awbarrier *__barrier) { __mbarrier_inval(&__barrier->__state); }

} // namespace experimental
} // namespace nvcuda
#endif

#endif
