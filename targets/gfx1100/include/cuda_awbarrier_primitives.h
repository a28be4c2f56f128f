/* The C interface to barriers with separate arrival and waiting, in shared memory. */
#ifndef _CUDA_AWBARRIER_PRIMITIVES_H_
#define _CUDA_AWBARRIER_PRIMITIVES_H_

#include <stdint.h>

typedef uint64_t __mbarrier_t;
typedef uint64_t __mbarrier_token_t;

#if defined(__CUDACC__)

__REDSCALE_HOST_DEVICE uint32_t __mbarrier_maximum_count() { return (1U << 20) - 1; }

__REDSCALE_DEVICE void __mbarrier_init(__mbarrier_t *__barrier, uint32_t __count) {
  __asm__ __volatile__("mbarrier.init.b64 [%0], %1;" : : "l"(__barrier), "r"(__count) : "memory");
}

__REDSCALE_DEVICE void __mbarrier_inval(__mbarrier_t *__barrier) {
  __asm__ __volatile__("mbarrier.inval.b64 [%0];" : : "l"(__barrier) : "memory");
}

__REDSCALE_DEVICE __mbarrier_token_t __mbarrier_arrive(__mbarrier_t *__barrier) {
  __mbarrier_token_t __token;
  __asm__ __volatile__("mbarrier.arrive.b64 %0, [%1];" : "=l"(__token) : "l"(__barrier) : "memory");
  return __token;
}

__REDSCALE_DEVICE __mbarrier_token_t __mbarrier_arrive_and_drop(__mbarrier_t *__barrier) {
  __mbarrier_token_t __token;
  __asm__ __volatile__("mbarrier.arrive_drop.b64 %0, [%1];"
                       : "=l"(__token)
                       : "l"(__barrier)
                       : "memory");
  return __token;
}

__REDSCALE_DEVICE uint32_t __mbarrier_token_pending_count(__mbarrier_token_t __token) {
  uint32_t __count;
  __asm__("mbarrier.pending_count.b64 %0, %1;" : "=r"(__count) : "l"(__token));
  return __count;
}

#define __REDSCALE_TEST(name, tryName, Phase, modifier, constraint)                                \
  __REDSCALE_DEVICE bool name(__mbarrier_t *__barrier, Phase __phase) {                            \
    unsigned __done;                                                                               \
    __asm__ __volatile__("{ .reg .pred p; mbarrier.test_wait" modifier                             \
                         ".b64 p, [%1], %2; selp.u32 %0, 1, 0, p; }"                               \
                         : "=r"(__done)                                                            \
                         : "l"(__barrier), constraint(__phase + 0U)                                \
                         : "memory");                                                              \
    return __done;                                                                                 \
  }                                                                                                \
  __REDSCALE_DEVICE bool tryName(__mbarrier_t *__barrier, Phase __phase, uint32_t) {               \
    return name(__barrier, __phase);                                                               \
  }
__REDSCALE_TEST(__mbarrier_test_wait, __mbarrier_try_wait, __mbarrier_token_t, "", "l")
__REDSCALE_TEST(__mbarrier_test_wait_parity, __mbarrier_try_wait_parity, bool, ".parity", "r")
#undef __REDSCALE_TEST

__REDSCALE_DEVICE void __pipeline_arrive_on(__mbarrier_t *__barrier) {
  __asm__ __volatile__("cp.async.mbarrier.arrive.b64 [%0];" : : "l"(__barrier) : "memory");
}

#endif

#endif
