// Creating and destroying green contexts, and what becomes of their streams and events.
// RUN: %compile -std=c++17 %s -lcuda -o %t && %run %t | diff -u %S/lifetimes.expected -
#include "../Inputs/gate.h"
#include "../Inputs/partition.h"

constexpr unsigned flag = CU_GREEN_CTX_DEFAULT_STREAM;

SCENARIO(create) {
  CUgreenCtx green = nullptr, twin = nullptr;
  SEE(cuGreenCtxCreate(&green, nullptr, 0, flag));
  Split split;
  CUdevResourceDesc descriptor = nullptr;
  NEED(cuDevResourceGenerateDesc(&descriptor, split.groups, 1));
  SEE(cuGreenCtxCreate(nullptr, descriptor, 0, flag));
  SEE(cuGreenCtxCreate(&green, descriptor, 0, 0));
  SEE(cuGreenCtxCreate(&green, descriptor, 0, flag | 2));
  SEE(cuGreenCtxCreate(&green, descriptor, 77, flag));
  SEE(primaryIsActive());
  SEE(cuGreenCtxCreate(&green, descriptor, 0, flag));
  SEE(cuGreenCtxCreate(&twin, descriptor, 0, flag));
  SEE(green != twin);
  SEE(currentContext() == nullptr);
  SEE(cuGreenCtxDestroy(green));
  SEE(primaryIsActive());
  SEE(cuGreenCtxDestroy(twin));
  SEE(primaryIsActive());
  SEE(cuGreenCtxCreate(&green, descriptor, 0, flag));
}

SCENARIO(nullDescriptor) {
  CUdevResource whole = wholeDevice(), resource{};
  CUgreenCtx green = nullptr;
  SEE(cuGreenCtxCreate(&green, nullptr, 0, flag));
  SEE(cuGreenCtxGetDevResource(green, &resource, CU_DEV_RESOURCE_TYPE_SM));
  SEE(resource.sm.smCount == whole.sm.smCount);
}

SCENARIO(asContext) {
  Split split;
  NEED(cuDevicePrimaryCtxSetFlags(0, CU_CTX_SCHED_YIELD));
  Partition part(split.groups);
  CUcontext primary = usePrimary(), popped = nullptr;
  unsigned long long id = 0, primaryId = 0;
  unsigned flags = 0;
  size_t limit = 0;
  int device = -1;
  SEE(part.context == primary);
  SEE(cuCtxPushCurrent(part.context));
  SEE(cuCtxGetDevice(&device));
  SEE(cuCtxGetFlags(&flags));
  SEE(flags);
  SEE(cuCtxGetId(nullptr, &id));
  SEE(cuCtxGetId(primary, &primaryId));
  SEE(id != primaryId);
  SEE(cuCtxSetLimit(CU_LIMIT_STACK_SIZE, 2048));
  SEE(cudaFree(nullptr));
  SEE(currentContext() == part.context);
  SEE(cuCtxDestroy(part.context));
  SEE(cuCtxPopCurrent(&popped));
  SEE(popped == part.context);
  SEE(cuCtxGetLimit(&limit, CU_LIMIT_STACK_SIZE));
  SEE(limit);
  NEED(cuCtxSetCurrent(part.context));
  SEE(cudaSetDevice(0));
  SEE(currentContext() == primary);
  SEE(cuCtxFromGreenCtx(nullptr, part.green));
  SEE(cuCtxFromGreenCtx(&popped, nullptr));
}

SCENARIO(deviceSeenFromInside) {
  Split split;
  Partition part(split.groups);
  cudaDeviceProp properties{};
  int device = -1, blocks = 0, threads = 0, perSm = 0;
  NEED(cuCtxSetCurrent(part.context));
  SEE(cudaGetDevice(&device));
  SEE(currentContext() == part.context);
  NEED(cudaGetDeviceProperties(&properties, device));
  SEE(unsigned(properties.multiProcessorCount) == wholeDevice().sm.smCount);
  NEED(cudaOccupancyMaxPotentialBlockSize(&blocks, &threads, noteSm));
  NEED(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&perSm, noteSm, threads, 0));
  SEE(blocks == perSm * properties.multiProcessorCount);
  CUfunction function = nullptr;
  NEED(cudaGetFuncBySymbol(&function, reinterpret_cast<void *>(noteSm)));
  NEED(cuOccupancyMaxPotentialBlockSize(&blocks, &threads, function, nullptr, 0, 0));
  SEE(blocks == perSm * properties.multiProcessorCount);
  SEE(blocks == perSm * 16);
  CUcontext owner = nullptr;
  NEED(cuPointerGetAttribute(&owner, CU_POINTER_ATTRIBUTE_CONTEXT, address(deviceArray<int>(1))));
  SEE(owner == part.context);
  SEE(cuCtxDetach(part.context));
}

SCENARIO(streams) {
  Split split;
  Partition part(split.groups);
  CUcontext primary = usePrimary(), context = nullptr;
  CUgreenCtx green = nullptr;
  CUstream stream = nullptr;
  unsigned flags = 0;
  int priority = 1, least = 0, greatest = 0;
  SEE(cuGreenCtxStreamCreate(nullptr, part.green, CU_STREAM_NON_BLOCKING, 0));
  SEE(cuGreenCtxStreamCreate(&stream, nullptr, CU_STREAM_NON_BLOCKING, 0));
  SEE(cuGreenCtxStreamCreate(&stream, part.green, CU_STREAM_DEFAULT, 0));
  SEE(cuGreenCtxStreamCreate(&stream, part.green, 3, 0));
  stream = part.stream(-1);
  SEE(cuStreamGetFlags(stream, &flags));
  SEE(flags);
  SEE(cuStreamGetPriority(stream, &priority));
  SEE(priority);
  NEED(cuCtxGetStreamPriorityRange(&least, &greatest));
  NEED(cuStreamGetPriority(part.stream(-100), &priority));
  SEE(priority == greatest);
  SEE(cuStreamGetCtx(stream, &context));
  SEE(context == part.context);
  SEE(cuStreamGetCtx_v2(stream, &context, &green));
  SEE(context == primary);
  SEE(green == part.green);
  SEE(cuStreamGetCtx_v2(stream, nullptr, &green));
  SEE(cuStreamGetCtx_v2(stream, &context, nullptr));
  SEE(cuStreamGetCtx_v2(stream, nullptr, nullptr));
  SEE(cuStreamGetCtx_v2(nullptr, &context, &green));
  SEE(context == primary && green == nullptr);
  SEE(cuStreamGetGreenCtx(stream, nullptr));
  NEED(cuCtxSetCurrent(part.context));
  SEE(cuStreamGetCtx_v2(CU_STREAM_LEGACY, &context, &green));
  SEE(context == primary && green == part.green);
  SEE(cuStreamGetGreenCtx(newStream(cudaStreamDefault), &green));
  SEE(green == part.green);
  SEE(cuStreamGetFlags(newStream(cudaStreamDefault), &flags));
  SEE(flags);
  SEE(cuStreamGetFlags(nullptr, &flags));
  SEE(flags);
}

SCENARIO(destroyWithLiveStreams) {
  usePrimary();
  Split split;
  Partition part(split.groups);
  CUstream stream = part.stream();
  CUgreenCtx green = nullptr;
  unsigned flags = 0;
  int *cell = deviceArray<int>(1);
  SEE(cuGreenCtxDestroy(part.green));
  SEE(cuStreamQuery(stream));
  SEE(cuStreamGetFlags(stream, &flags));
  SEE(cuStreamGetGreenCtx(stream, &green));
  SEE(cudaMemsetAsync(cell, 0, 4, stream));
  SEE(cudaEventRecord(newEvent(), stream));
  SEE(cudaLaunchKernel(raiseFlag, 1, 1, reinterpret_cast<void **>(&cell), 0, stream));
  SEE(cuStreamDestroy(stream));
  SEE(cudaDeviceSynchronize());
}

SCENARIO(destroyWithRunningWork) {
  usePrimary();
  Split split;
  Partition part(split.groups);
  Gate gate;
  int *done = pinnedArray<int>(1);
  CUstream stream = part.stream();
  cudaEvent_t event = newEvent();
  gate.hold(stream);
  raiseFlag<<<1, 1, 0, stream>>>(done);
  NEED(cudaEventRecord(event, stream));
  SEE(gate.returnsWhileShut([&] { NEED(cuGreenCtxDestroy(part.green)); }));
  SEE(cudaDeviceSynchronize());
  SEE(*done);
  SEE(cudaEventQuery(event));
}

SCENARIO(destroyWhileCurrent) {
  usePrimary();
  Split split;
  Partition part(split.groups);
  NEED(cuCtxPushCurrent(part.context));
  int *cell = deviceArray<int>(1);
  cudaEvent_t event = newEvent();
  CUdeviceptr pointer = 0;
  CUcontext popped = nullptr;
  NEED(cudaMemset(cell, 1, 4));
  NEED(cudaDeviceSynchronize());
  SEE(cuGreenCtxDestroy(part.green));
  SEE(currentContext() == part.context);
  SEE(cuMemAlloc(&pointer, 4));
  SEE(cudaDeviceSynchronize());
  SEE(cuCtxPopCurrent(&popped));
  usePrimary();
  SEE(fetch(cell));
  SEE(cudaEventRecord(event));
}

SCENARIO(primaryReset) {
  Split split;
  Partition part(split.groups);
  CUstream stream = part.stream();
  usePrimary();
  SEE(cudaDeviceReset());
  SEE(primaryIsActive());
  SEE(cuDevicePrimaryCtxReset(0));
  SEE(cuStreamSynchronize(stream));
  SEE(cuGreenCtxDestroy(part.green));
  SEE(cudaDeviceReset());
}

SCENARIO(afterDestruction) {
  usePrimary();
  Split split;
  Partition part(split.groups);
  CUcontext context = nullptr;
  CUstream stream = nullptr;
  CUdevResource resource{};
  NEED(cuGreenCtxDestroy(part.green));
  SEE(cuCtxFromGreenCtx(&context, part.green));
  SEE(cuGreenCtxStreamCreate(&stream, part.green, CU_STREAM_NON_BLOCKING, 0));
  SEE(cuGreenCtxGetDevResource(part.green, &resource, CU_DEV_RESOURCE_TYPE_SM));
}

SCENARIO(overReleasedPrimary) {
  Split split;
  Partition part(split.groups);
  SEE(cuDevicePrimaryCtxRelease(0));
  SEE(primaryIsActive());
}

SCENARIO(primaryRelease) {
  Split split;
  CUcontext primary = nullptr;
  NEED(cuDevicePrimaryCtxRetain(&primary, 0));
  Partition part(split.groups);
  SEE(cuDevicePrimaryCtxRelease(0));
  SEE(primaryIsActive());
  SEE(cuStreamSynchronize(part.stream()));
  SEE(cuGreenCtxDestroy(part.green));
  SEE(primaryIsActive());
}
