// The maths libraries have their types, which PyTorch's headers need, and no function that could
// let a program think that they work.
// RUN: g++ -std=c++20 -Wall -Wextra -Werror -fsyntax-only -I%toolkit/include %s
// RUN: not g++ -DCALL -fsyntax-only -I%toolkit/include %s 2>&1 | FileCheck %s
#define NVML_NO_UNVERSIONED_FUNC_DEFS
#include <cublasLt.h>
#include <cublas_v2.h>
#include <cuda_fp16.h>
#include <cusolverDn.h>
#include <cusparse.h>
#include <nvml.h>

struct Handles {
  cublasHandle_t blas;
  cublasLtHandle_t lt;
  cusparseHandle_t sparse;
  cusolverDnHandle_t solver;
};
static_assert(CUBLAS_STATUS_NOT_SUPPORTED == 15 && CUBLAS_COMPUTE_32F == 68);
static_assert(CUBLASLT_EPILOGUE_GELU_AUX_BIAS == 164 && sizeof(cublasLtMatmulAlgo_t) == 64);
static_assert(CUSPARSE_STATUS_NOT_SUPPORTED == 10 && CUSOLVER_STATUS_NOT_SUPPORTED == 9);
static_assert(nvmlGpuFabricInfo_v2 == (sizeof(nvmlGpuFabricInfoV_t) | 2 << 24));

using ListProcesses = nvmlReturn_t(nvmlDevice_t, unsigned *, nvmlProcessInfo_v1_t *);
static_assert(__is_same(decltype(nvmlDeviceGetComputeRunningProcesses), ListProcesses));

#ifdef CALL
// CHECK: cublasCreate{{.*}} was not declared
void create(Handles &handles) { cublasCreate(&handles.blas); }
#endif
