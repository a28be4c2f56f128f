// A program compiled for an older release sees that release at run time too.
// RUN: %compile --cuda-api=12.4 %s -lcuda -o %t && %run %t | FileCheck %s -DV=12040 -DNEWER=2
// RUN: %compile %s -lcuda -o %t && %run %t | FileCheck %s -DV=12090 -DNEWER=0
#include <cstdio>
#include <cuda.h>

int main() {
  int runtime = 0, driver = 0, raw = 0;
  void *function = nullptr;
  cudaDriverEntryPointQueryResult newer{};
  if (cudaRuntimeGetVersion(&runtime) || cudaDriverGetVersion(&driver) ||
      cuDriverGetVersion(&raw) ||
      cudaGetDriverEntryPoint("cuGreenCtxStreamCreate", &function, cudaEnableDefault, &newer))
    return 1;
  // CHECK: [[V]] [[V]] [[V]] [[V]] [[V]], 12.5 function: [[NEWER]]
  std::printf("%d %d %d %d %d, 12.5 function: %d\n", CUDA_VERSION, CUDART_VERSION, runtime, driver,
              raw, newer);
}
