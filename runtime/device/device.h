// The GPUs of this process.
#pragma once

#include "common/targets.h"
#include "runtime/device/queue.h"
#include "runtime/device/sm_set.h"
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

  /// Makes it the calling thread's device in HIP.
  Status select() const;
  /// Enough before work on a HIP stream, and far cheaper where the thread has it already.
  Status keepSelected() const { return thisThread.selected == this ? success : select(); }

  Result<int> attribute(int which) const;
  Status memoryInfo(size_t *free, size_t *total) const;

  /// Writes "dddd:bb:dd.0". A buffer that is too short gets what fits, and an error.
  Status writePciBusId(char *buffer, int size) const;

  const int ordinal, hipOrdinal;
  /// As HIP gives them. Programs get attribute()'s answers instead.
  const cudaDeviceProp hardware;
  const Target &target;
  const hsa_agent_t agent;
  const Topology topology;
  const SmSet allSms;

  /// For the contexts that have the whole device.
  const Ref<QueuePool> queues;
  MarkerPool markers;
  StagingPool staging;

  /// The cooperative launches that may still be running, and their SMs.
  struct {
    std::mutex mutex;
    std::vector<std::pair<SmSet, Markers>> running;
  } cooperative;
};

/// Loads HIP and finds the devices, on the first call.
Status discoverDevices();

extern std::atomic<bool> driverIsInitialized;

/// cuInit. NVML discovers the devices without it.
Status initializeDriver();

inline Status checkInitialized() {
  return driverIsInitialized ? hip::checkAlive()
                             : fail(CUDA_ERROR_NOT_INITIALIZED, "cuInit has not succeeded");
}

/// Empty before discovery.
std::span<Device *const> devices();
Result<Device *> findDevice(int ordinal);
Result<Device *> findDeviceByPciBusId(std::string_view id);
} // namespace redscale
