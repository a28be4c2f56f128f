// The runtime API's green contexts. The expected values are those of CUDA 13.1's documentation.
// RUN: %compile --cuda-api=13.1 -std=c++17 %s -lcuda -o %t && %run %t | FileCheck %s
#include "../Inputs/execution_context.h"
#include "../Inputs/gate.h"

static cudaExecutionContext_t deviceContext() {
  cudaExecutionContext_t context = nullptr;
  NEED(cudaDeviceGetExecutionCtx(&context, 0));
  return context;
}

// CHECK-LABEL: {{^}}confinement
SCENARIO(confinement) {
  cudaDevResource whole = allSms(), groups[2], rest, found;
  cudaDevSmResourceGroupParams requests[2]{};
  requests[0].smCount = 6;
  requests[1].smCount = 20;
  NEED(cudaDevSmResourceSplit(groups, 2, &whole, &rest, 0, requests));
  cudaExecutionContext_t small = contextOn(groups[0]);
  cudaStream_t stream = streamIn(contextOn(groups[1]));
  Sms a = smsOf(streamIn(small)), b = smsOf(stream), c = smsOf(streamIn(contextOn(rest)));
  SEE(a.size());                                                    // CHECK-NEXT: : 6{{$}}
  SEE(b.size());                                                    // CHECK-NEXT: : 20{{$}}
  SEE(c.size() + 26 == whole.sm.smCount);                           // CHECK-NEXT: : yes
  SEE(disjoint(a, b) && disjoint(a, c) && disjoint(b, c));          // CHECK-NEXT: : yes
  SEE(smsOf(streamIn(deviceContext())).size() == whole.sm.smCount); // CHECK-NEXT: : yes
  SEE(smsOf(streamIn(contextOf(11))).size());                       // CHECK-NEXT: : 12{{$}}
  NEED(cudaExecutionCtxGetDevResource(small, &found, cudaDevResourceTypeSm));
  SEE(smsOf(streamIn(contextOn(found))) == a); // CHECK-NEXT: : yes
  NEED(cudaStreamGetDevResource(stream, &found, cudaDevResourceTypeSm));
  SEE(found.sm.smCount); // CHECK-NEXT: : 20{{$}}
  unsigned flags = 0;
  NEED(cudaStreamGetFlags(stream, &flags));
  SEE(flags == cudaStreamNonBlocking); // CHECK-NEXT: : yes
}

// CHECK-LABEL: {{^}}identity
SCENARIO(identity) {
  cudaExecutionContext_t green = contextOf(8), other = nullptr;
  unsigned long long greenId = 0, deviceId = 0, primaryId = 0;
  int device = -1;
  NEED(cudaExecutionCtxGetDevice(&device, green));
  SEE(device); // CHECK-NEXT: : 0{{$}}
  NEED(cudaExecutionCtxGetId(green, &greenId));
  NEED(cudaExecutionCtxGetId(deviceContext(), &deviceId));
  NEED(cuCtxGetId(usePrimary(), &primaryId));
  SEE(deviceId == primaryId && greenId != deviceId); // CHECK-NEXT: : yes
  // CHECK-COUNT-4: : cudaErrorInvalidValue
  SEE(cudaExecutionCtxGetId(nullptr, &greenId));
  SEE(cudaExecutionCtxSynchronize(nullptr));
  SEE(cudaExecutionCtxDestroy(deviceContext()));
  SEE(cudaGreenCtxCreate(&other, nullptr, 0, 1));
}

// CHECK-LABEL: {{^}}synchronizing
SCENARIO(synchronizing) {
  cudaExecutionContext_t busy = contextOf(8), idle = contextOf(8);
  for (cudaExecutionContext_t context : {busy, deviceContext()}) {
    Gate gate;
    gate.hold(streamIn(busy));
    NEED(cudaExecutionCtxSynchronize(idle));
    SEE(gate.returnsWhileShut([&] { NEED(cudaExecutionCtxSynchronize(context)); }));
    // CHECK-COUNT-2: : no
  }
}

// CHECK-LABEL: {{^}}events
SCENARIO(events) {
  cudaExecutionContext_t first = contextOf(8), second = contextOf(8);
  cudaEvent_t event = newEvent();
  Gate gate;
  gate.hold(streamIn(first));
  NEED(cudaExecutionCtxRecordEvent(first, event));
  SEE(cudaEventQuery(event)); // CHECK-NEXT: : cudaErrorNotReady
  NEED(cudaExecutionCtxWaitEvent(second, event));
  cudaStream_t waiting = streamIn(second);
  SEE(gate.passes(waiting)); // CHECK-NEXT: : no
  gate.open();
  NEED(cudaStreamSynchronize(waiting));
  SEE(cudaEventQuery(event)); // CHECK-NEXT: : cudaSuccess
}

// CHECK-LABEL: {{^}}destroying
SCENARIO(destroying) {
  cudaExecutionContext_t context = contextOf(8);
  cudaStream_t stream = streamIn(context);
  int *flag = pinnedArray<int>(1);
  raiseFlag<<<1, 1, 0, stream>>>(flag);
  NEED(cudaExecutionCtxDestroy(context));
  NEED(cudaDeviceSynchronize());
  SEE(*flag);                                // CHECK-NEXT: : 1{{$}}
  SEE(cudaStreamQuery(stream));              // CHECK-NEXT: : cudaErrorStreamDetached
  SEE(cudaStreamDestroy(stream));            // CHECK-NEXT: : cudaSuccess
  SEE(cudaStreamDestroy(stream));            // CHECK-NEXT: : cudaErrorInvalidResourceHandle
  SEE(cudaExecutionCtxSynchronize(context)); // CHECK-NEXT: : cudaErrorContextIsDestroyed
  SEE(cudaDeviceReset());                    // CHECK-NEXT: : cudaSuccess
}
