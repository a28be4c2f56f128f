// RUN: %compile %s -lcuda -o %t
// RUN: %run env REDSCALE_TRACE=1 %t 2>&1 | FileCheck %s --check-prefixes=ALL,RANGE

// A file is appended to.
// RUN: echo earlier > %t.txt
// RUN: %run env REDSCALE_TRACE=%t.txt %t 2>&1 | count 0
// RUN: FileCheck %s --check-prefixes=FILE,ALL,RANGE < %t.txt
// FILE: earlier

// RUN: %run env REDSCALE_TRACE=1 REDSCALE_TRACE_RANGE=profiler %t 2>&1 | FileCheck %s \
// RUN:   --check-prefix=RANGE --implicit-check-not=cudaMalloc --implicit-check-not=cudaFree

// RUN: %run env REDSCALE_TRACE=%t.none/trace %t 2>&1 | FileCheck %s --check-prefix=NOWHERE
// NOWHERE: cannot write the trace to {{.*}}none/trace: No such file or directory
// RUN: %run env REDSCALE_TRACE=/dev/full %t 2>&1 | FileCheck %s --check-prefix=FULL
// FULL: the trace stops here: No space left on device
// RUN: %run env REDSCALE_TRACE_RANGE=some %t 2>&1 | FileCheck %s --check-prefix=BAD
// BAD: ignoring REDSCALE_TRACE_RANGE=some
// RUN: %run %t
#include <cuda.h>
#include <cudaProfiler.h>
#include <cuda_profiler_api.h>

__global__ void store(int *to) { *to = 1; }

int main() {
  int *device = nullptr, host = 0;
  // ALL: redscale: [{{[0-9]+:[0-9]+}}] cudaMalloc(devPtr->[[P:0x[0-9a-f]+]], size=4) = cudaSuccess
  cudaMalloc(&device, sizeof(int));

  // RANGE: cudaProfilerStart() = cudaSuccess
  cudaProfilerStart();
  // RANGE-NEXT: cudaLaunchKernel({{.*}} gridDim=(2,3,1), blockDim=(4,1,1), {{.*}} stream=null)
  store<<<dim3(2, 3), 4>>>(device);
  // RANGE-NEXT: cudaMemcpy({{.*}}, count=4, kind=cudaMemcpyDeviceToHost) = cudaSuccess
  cudaMemcpy(&host, device, sizeof(int), cudaMemcpyDeviceToHost);
  cudaProfilerStop();

  // ALL: cudaFree(devPtr=[[P]]) = cudaSuccess
  cudaFree(device);
  // ALL-NEXT: cudaFree(devPtr=[[P]]) = cudaErrorInvalidValue (no allocation {{.*}})
  cudaFree(device);

  // RANGE: cuProfilerStart() = CUDA_SUCCESS
  cuProfilerStart();
  // RANGE-NEXT: cudaGetLastError() = cudaErrorInvalidValue
  cudaGetLastError();
  // RANGE-NEXT: cuModuleLoad({{.*}}, fname="two\x0alines") = CUDA_ERROR_FILE_NOT_FOUND
  CUmodule module = nullptr;
  cuModuleLoad(&module, "two\nlines");
  cuProfilerStop();

  cudaFree(nullptr);
  return host != 1;
}
