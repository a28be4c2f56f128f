// The GPUs of this process.
#pragma once

#include "common/targets.h"
#include "runtime/core/primary_context.h"
#include "runtime/core/queue.h"
#include "runtime/core/sm_set.h"
#include "runtime/core/staging.h"
#include "runtime/hip/abi.h"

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
  StagingPool staging;
  PrimaryContext primary;

  /// The cooperative launches that may still be running, and their SMs.
  struct {
    std::mutex mutex;
    std::vector<std::pair<SmSet, Markers>> running;
  } cooperative;
};

/// Loads HIP and finds the devices, on the first call.
Status discoverDevices();

/// cuInit. NVML discovers the devices without it.
Status initializeDriver();
Status checkInitialized();

/// Empty before discovery.
std::span<Device *const> devices();
Result<Device *> findDevice(int ordinal);
Result<Device *> findDeviceByPciBusId(std::string_view id);
/// Null unless this is a primary context's handle, active or not.
Device *deviceWithPrimary(CUcontext context);

/// Fails after a kernel's fault, and inside a stream's host function.
Status checkGpuUsable();

} // namespace redscale
