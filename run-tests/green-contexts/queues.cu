// How many hardware queues green contexts take, and that they are given back.
// REQUIRES: simulator
// RUN: %compile -std=c++17 %s -lcuda -ldl -o %t
// RUN: %run %t | FileCheck %s
// RUN: env CUDA_DEVICE_MAX_CONNECTIONS=2 %run %t manyStreams | FileCheck %s --check-prefix=TWO
#include "../Inputs/gate.h"
#include "../Inputs/partition.h"

#include <dlfcn.h>
#include <fstream>
#include <malloc.h>

static long queues() {
  void *simulator = dlopen("libhsa-runtime64.so.1", RTLD_NOW | RTLD_NOLOAD);
  return long(reinterpret_cast<uint64_t (*)()>(dlsym(simulator, "redscaleSimLiveQueues"))());
}

// CHECK-LABEL: onDemand
SCENARIO(onDemand) {
  usePrimary();
  Split split;
  Partition part(split.groups);
  CUstream stream = part.stream();
  NEED(cuStreamSynchronize(stream));
  NEED(cuEventRecord(newEvent(cudaEventDisableTiming), stream));
  SEE(queues()); // CHECK-NEXT: queues(): 0
  for (int i = 0; i < 32; ++i)
    smsOf(part.stream());
  SEE(queues()); // CHECK-NEXT: queues(): 1
  NEED(cuGreenCtxDestroy(part.green));
  SEE(queues()); // CHECK-NEXT: queues(): 0
}

// CHECK-LABEL: manyStreams
SCENARIO(manyStreams) {
  usePrimary();
  Gate gate;
  Split split;
  for (CUdevResource *sms : {&split.groups[0], &split.groups[1], &split.rest}) {
    Partition part(sms);
    for (int i = 0; i < 32; ++i)
      gate.hold(part.stream());
    NEED(cuGreenCtxDestroy(part.green));
  }
  // CHECK-NEXT: queues(): 12
  // TWO: queues(): 6
  SEE(queues());
  gate.open();
  NEED(cudaDeviceSynchronize());
  SEE(queues()); // CHECK-NEXT: queues(): 0
}

// NVIDIA's driver refuses this stream in a green context. Here it is confined like the others.
// CHECK-LABEL: perThreadStream
SCENARIO(perThreadStream) {
  usePrimary();
  Split split;
  Partition part(split.groups);
  Sms own = smsOf(part.stream());
  for (int i = 0; i < 2; ++i)
    std::thread([&] {
      NEED(cuCtxSetCurrent(part.context));
      SEE(smsOf(cudaStreamPerThread) == own); // CHECK-COUNT-2: == own: yes
    }).join();
}

static long status(const std::string &key) {
  std::ifstream file("/proc/self/status");
  long value = -1;
  for (std::string line; std::getline(file, line);)
    if (line.rfind(key, 0) == 0)
      value = std::stol(line.substr(key.size()));
  return value;
}

static void rounds(int count, int *cell) {
  for (int i = 0; i < count; ++i) {
    Split split;
    Partition part(&split.groups[i % 2]);
    CUstream stream = part.stream();
    cudaEvent_t event = newEvent();
    raiseFlag<<<1, 1, 0, stream>>>(cell);
    NEED(cudaEventRecord(event, stream));
    // Every way of ending: tidily, with the stream alive, and with its work still running.
    if (i % 3 != 2)
      NEED(cudaEventSynchronize(event));
    if (i % 3 == 0)
      NEED(cuStreamDestroy(stream));
    NEED(cudaEventDestroy(event));
    NEED(cuGreenCtxDestroy(part.green));
  }
  NEED(cudaDeviceSynchronize());
}

// CHECK-LABEL: noGrowth
SCENARIO(noGrowth) {
  alarm(280);
  int *cell = deviceArray<int>(1);
  rounds(1000, cell);
  long heap = long(mallinfo2().uordblks), resident = status("VmRSS:");
  long threads = status("Threads:"), before = queues();
  rounds(10000, cell);
  long heapGrowth = long(mallinfo2().uordblks) - heap, kibGrowth = status("VmRSS:") - resident;
  std::fprintf(stderr, "heap %+ld bytes, resident %+ld KiB\n", heapGrowth, kibGrowth);
  // A leak of the smallest allocation in each round would be 320,000 bytes.
  SEE(heapGrowth < 100000);          // CHECK-NEXT: yes
  SEE(kibGrowth < 16384);            // CHECK-NEXT: yes
  SEE(status("Threads:") - threads); // CHECK-NEXT: threads: 0
  SEE(queues() - before);            // CHECK-NEXT: before: 0
}
