// Inline PTX and intrinsics that move data, and barriers for part of a block, give NVIDIA's
// results.
// RUN: %compile -std=c++17 -arch=sm_86 %s -o %t && %run %t | diff %S/Inputs/ptx_memory.expected -
#include "Inputs/ptx_cases.h"

#include <cuda_pipeline.h>

__device__ uint4 globalCells[sampleCount];
__device__ int primes[4] = {2, 3, 5, 7};

#define ACCESS(Type, constraint, text, address, ...)                                               \
  {                                                                                                \
    Type result;                                                                                   \
    asm volatile(text : constraint(result) : address, "r"(a), "r"(b), "l"(la) : "memory");         \
    record(text, canonical(result));                                                               \
  }
#define GLOBAL(to, text) OUTPUT_##to(ACCESS_OF, text, "l"(cell))
#define SHARED(to, text) OUTPUT_##to(ACCESS_OF, text, "r"(offset))
#define ACCESS_OF(Type, constraint, value, text, address) ACCESS(Type, constraint, text, address)
#define HINTS(load, store, Type, value)                                                            \
  store((Type *)cell, value), RECORD(bitCast<uint8_t>(load((Type *)cell))), RECORD(cell->y)

struct Cases : Recorder {
  __device__ void loadsAndStores(uint4 *cell, uint4 *staged) {
    unsigned offset = __cvta_generic_to_shared(staged);
    *cell = *staged = {a, b, c, ha};
    __threadfence();
    // clang-format off
    GLOBAL(r, "ld.global.s8 %0, [%1+1];") GLOBAL(r, "ld.u16 %0, [%1+6];") GLOBAL(l, "ld.global.cg.s32 %0, [%1];")
    GLOBAL(l, "{ .reg .b32 p, q; ld.volatile.global.v2.u32 {q, p}, [%1+8]; mov.b64 %0, {p, q}; }")
    GLOBAL(r, "{ .reg .s32 p<3>; ld.global.v4.s8 {p0, p1, p2, %0}, [%1]; add.s32 %0, %0, p1; }")
    GLOBAL(f, "ld.global.L1::no_allocate.L2::128B.f32 %0, [%1];")
    GLOBAL(l, "st.global.cs.v2.b32 [%1], {%3, %2}; ld.relaxed.gpu.b64 %0, [%1];")
    GLOBAL(r, "st.release.sys.global.u8 [%1+2], %2; ld.acquire.sys.global.u32 %0, [%1];")
    GLOBAL(l, "{ .reg .b64 p; st.v2.u64 [%1], {%4, 7}; ld.relaxed.gpu.v2.u64 {p, %0}, [%1]; add.u64 %0, %0, p; }")
    GLOBAL(l, "{ .reg .b64 p; cvta.to.global.u64 p, %1; prefetch.global.L2 [p]; ld.global.u64 %0, [p]; }")
    GLOBAL(r, "{ .reg .pred p; isspacep.global p, %1; selp.u32 %0, 1, 0, p; }")
    SHARED(r, "st.shared.u16 [%1+2], %3; ld.shared.u32 %0, [%1];")
    SHARED(d, "ld.volatile.shared.f64 %0, [%1+8];")
    SHARED(r, "{ .reg .b64 p; cvt.u64.u32 p, %1; cvta.shared.u64 p, p; ld.u32 %0, [p+4]; }")
    SHARED(r, "red.shared.max.s32 [%1], %2; atom.shared.exch.b32 %0, [%1], 0;")
        // clang-format on
        asm("{ .reg .b64 p; cvta.to.shared.u64 p, %1; cvt.u32.u64 %0, p; }" : "=r"(offset) : "l"(
            staged));
    RECORD(__cvta_shared_to_generic(offset) == staged);
    int local = 0;
    RECORD(__isGlobal(cell) + 2 * __isGlobal(staged) + 4 * __isShared(staged) +
           8 * __isShared(cell) + 16 * __isLocal(&local) + 32 * __isLocal(cell));

    HINTS(__ldca, __stwb, char, char(a)), HINTS(__ldcg, __stcg, double, da),
        HINTS(__ldcs, __stcs, uint4, (uint4{b, c, a, 1}));
    HINTS(__ldlu, __stwt, short4, bitCast<short4>(la)),
        HINTS(__ldcv, __stwt, float2, bitCast<float2>(lb));
  }

  __device__ void asynchronousCopies(uint4 *cell, uint4 *staged) {
    unsigned offset = __cvta_generic_to_shared(staged);
    *cell = {a, b, c, ha};
    __threadfence();
    asm volatile("cp.async.cg.shared.global [%0], [%1], 16, %2; cp.async.commit_group; "
                 "cp.async.wait_group 0;"
                 :
                 : "r"(offset), "l"(cell), "r"(c % 17)
                 : "memory");
    RECORD(staged->x + 3ULL * staged->y + 5ULL * staged->z + 7ULL * staged->w);
    asm volatile("cp.async.ca.shared.global [%0], [%1+8], 8; cp.async.wait_all;"
                 :
                 : "r"(offset), "l"(cell)
                 : "memory");
    RECORD(staged->y);
    __pipeline_memcpy_async(staged, cell, 16, 6);
    __pipeline_commit();
    __pipeline_wait_prior(0);
    RECORD(staged->y + 3ULL * staged->z + 5ULL * staged->w);
  }

  // The first two warps hand values to each other, while the other two do so at another barrier.
  __device__ void namedBarriers(uint4 *stage) {
    unsigned barrier = 1 + threadIdx.x / 64, sum = 0;
    for (unsigned round = 0; round < 5 * barrier; ++round) {
      stage[threadIdx.x].x = a + round;
      asm volatile("bar.sync %0, 64;" : : "r"(barrier) : "memory");
      sum = 3 * sum + stage[threadIdx.x ^ 32].x;
      asm volatile("barrier.sync %0, 64;" : : "r"(barrier) : "memory");
    }
    RECORD(sum);
    __syncthreads();
    if (threadIdx.x < 32) {
      stage[threadIdx.x].y = b;
      asm volatile("bar.arrive 7, 128;" : : : "memory");
    } else {
      asm volatile("bar.sync 7, 128;" : : : "memory");
    }
    RECORD(stage[threadIdx.x % 32].y);
    __syncthreads();
  }

  __device__ void memoryBarrier(uint4 *stage) {
    __shared__ uint64_t barrier;
    unsigned at = __cvta_generic_to_shared(&barrier), sum = 0;
    if (threadIdx.x == 0)
      asm volatile("mbarrier.init.shared.b64 [%0], %1;" : : "r"(at), "r"(blockSize) : "memory");
    __syncthreads();
    for (unsigned phase = 0; phase < 6; phase += 2) {
      stage[threadIdx.x].z = c + phase;
      asm volatile("{ .reg .b64 state; .reg .pred done; mbarrier.arrive.shared.b64 state, [%0];"
                   "WAIT: mbarrier.test_wait.shared.b64 done, [%0], state; @!done bra WAIT; }"
                   :
                   : "r"(at)
                   : "memory");
      sum = 3 * sum + stage[blockSize - 1 - threadIdx.x].z;
      asm volatile("{ .reg .b64 state; .reg .pred done; mbarrier.arrive.shared.b64 state, [%0];"
                   "WAIT: mbarrier.test_wait.parity.shared.b64 done, [%0], 1; @!done bra WAIT; }"
                   :
                   : "r"(at)
                   : "memory");
    }
    RECORD(sum);
  }

  __device__ void run() {
    __shared__ uint4 stage[blockSize];
    uint4 *cell = &globalCells[blockIdx.x * blockSize + threadIdx.x];
    RECORD(__ldg(&primes[a % 4]));
    loadsAndStores(cell, &stage[threadIdx.x]);
    asynchronousCopies(cell, &stage[threadIdx.x]);
    namedBarriers(stage);
    memoryBarrier(stage);
  }
};

int main(int argc, char **argv) { return printDigests<Cases>(argc, argv); }
