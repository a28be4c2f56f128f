// The GPUs of this process: discovering them, selecting one in HIP, and what each one owns.
#pragma once

#include "common/targets.h"
#include "runtime/device/queue.h"
#include "runtime/device/sm_set.h"
#include "runtime/device/stack_size.h"
#include "runtime/device/staging.h"
#include "runtime/device/this_thread.h"
#include "runtime/hip/library.h"

#include <span>
#include <string>
#include <string_view>

namespace redscale {

struct Topology {
  unsigned sms, engines, arraysPerEngine;
  /// The PCI device id.
  unsigned chipId;
};

class Device {
public:
  Device(int ordinal, int hipOrdinal, const hip::DeviceProperties &properties, hsa_agent_t agent);

  /// Makes this the calling thread's current device in HIP.
  Status select() const;
  /// Like select(), but skips the call of HIP if the thread has already selected this device. That
  /// is enough before work on a HIP stream.
  Status keepSelected() const { return thisThread.selected == this ? success : select(); }

  Result<int> attribute(int which) const;
  Status memoryInfo(size_t *free, size_t *total) const;

  /// Writes "dddd:bb:dd.0". A buffer that is too short gets what fits, and an error.
  Status writePciBusId(char *buffer, int size) const;

  const int ordinal, hipOrdinal;
  /// The properties as HIP reports them. Programs get the answers of attribute() instead.
  const cudaDeviceProp hardware;
  const Target &target;
  const hsa_agent_t agent;
  const Topology topology;
  const SmSet allSms;

  /// The queues shared by all contexts that have the whole device, which is all but the green ones.
  const Ref<QueuePool> queues;
  MarkerPool markers;
  StagingPool staging;
  StackSize stackSize;

  /// The cooperative launches that may still be running, and their SMs.
  struct {
    std::mutex mutex;
    std::vector<std::pair<SmSet, Markers>> running;
  } cooperative;
};

/// Loads HIP and finds the devices. Later calls return the outcome of the first.
Status discoverDevices();

extern std::atomic<bool> driverIsInitialized;

/// Implements cuInit. NVML calls discoverDevices() alone, which leaves the driver uninitialised.
Status initializeDriver();

inline Status checkInitialized() {
  return driverIsInitialized ? hip::checkAlive()
                             : fail(CUDA_ERROR_NOT_INITIALIZED, "cuInit has not succeeded");
}

/// The supported devices, by ordinal. Empty before discovery.
std::span<Device *const> devices();
Result<Device *> findDevice(int ordinal);
Result<Device *> findDeviceByPciBusId(std::string_view id);
} // namespace redscale
