// Lets clang -x hip take the kernels, in the way that ports to HIP usually do.
#pragma once

#if defined(__HIP__)
#if !defined(__HIPCC_RTC__)
#if HIP_VERSION_MAJOR < 6
// Debian 12's headers call functions that clang and the device libraries no longer have.
#define __llvm_amdgcn_rcp_f16(x) (1 / (x))
#define __llvm_amdgcn_rcp_2f16(x) (1 / static_cast<__half2_raw>(x).data)
#define __syncthreads()                                                                            \
  (__builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup"), __builtin_amdgcn_s_barrier(),            \
   __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup"))
#endif
#include <hip/hip_fp16.h>
#endif
// HIP's own _sync functions check their mask at run time, which would count against it.
#define __shfl_up_sync(mask, ...) __shfl_up(__VA_ARGS__)
#define __shfl_down_sync(mask, ...) __shfl_down(__VA_ARGS__)
#define __shfl_xor_sync(mask, ...) __shfl_xor(__VA_ARGS__)
#define __dp4a(a, b, sum) __builtin_amdgcn_sudot4(true, a, true, b, sum, false)
#else
#include <cuda_fp16.h>
#endif
