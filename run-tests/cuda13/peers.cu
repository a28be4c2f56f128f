// Device memory is coarse-grained, so no atomic operation is native between two devices.
// REQUIRES: simulator
// RUN: %compile --cuda-api=13.0 -std=c++17 %s -lcuda -o %t
// RUN: env REDSCALE_SIM_DEVICES=2 %run %t | FileCheck %s
#include "../Inputs/scenario.h"

SCENARIO(atomics) {
  usePrimary();
  CUatomicOperation asked[] = {CU_ATOMIC_OPERATION_CAS, CU_ATOMIC_OPERATION_INTEGER_ADD};
  cudaAtomicOperation exchange = cudaAtomicOperationExchange;
  unsigned driver[] = {7, 7, 7}, runtime = 7;
  int isNative = 7;
  NEED(cudaDeviceGetP2PAttribute(&isNative, cudaDevP2PAttrNativeAtomicSupported, 0, 1));
  NEED(cuDeviceGetP2PAtomicCapabilities(driver, asked, 2, 0, 1));
  NEED(cudaDeviceGetP2PAtomicCapabilities(&runtime, &exchange, 1, 1, 0));
  // CHECK: attribute 0, driver 0 0 7, runtime 0
  std::printf("attribute %d, driver %u %u %u, runtime %u\n", isNative, driver[0], driver[1],
              driver[2], runtime);
}
