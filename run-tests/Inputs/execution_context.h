// Makes the runtime API's green contexts, which came with CUDA 13.1.
#pragma once

#include "partition.h"

inline cudaDevResource allSms() {
  cudaDevResource whole{};
  NEED(cudaDeviceGetDevResource(0, &whole, cudaDevResourceTypeSm));
  return whole;
}

inline cudaExecutionContext_t contextOn(cudaDevResource resource) {
  cudaDevResourceDesc_t descriptor = nullptr;
  cudaExecutionContext_t context = nullptr;
  NEED(cudaDevResourceGenerateDesc(&descriptor, &resource, 1));
  NEED(cudaGreenCtxCreate(&context, descriptor, 0, 0));
  return context;
}

inline cudaExecutionContext_t contextOf(unsigned sms) {
  cudaDevResource whole = allSms(), group{};
  unsigned count = 1;
  NEED(cudaDevSmResourceSplitByCount(&group, &count, &whole, nullptr, 0, sms));
  return contextOn(group);
}

inline cudaStream_t streamIn(cudaExecutionContext_t context) {
  cudaStream_t stream = nullptr;
  NEED(cudaExecutionCtxStreamCreate(&stream, context, cudaStreamDefault, 0));
  return stream;
}
