#include "runtime/device/device.h"

#include "common/targets.h"
#include "runtime/hip/loader.h"

#include <charconv>
#include <cstdio>

namespace redscale {
namespace {

std::vector<Device *> &deviceList() {
  static auto *list = new std::vector<Device *>;
  return *list;
}

/// Returns the target's name, without the features that HIP may add as in "gfx1100:xnack-".
std::string targetOf(const hip::DeviceProperties &properties) {
  std::string_view name = properties.architecture;
  return std::string(name.substr(0, name.find(':')));
}

uint32_t agentInfo(hsa_agent_t agent, int what) {
  uint32_t value = 0;
  hip::api().hsa_agent_get_info(agent, static_cast<hsa_agent_info_t>(what), &value);
  return value;
}

/// Finds the ROCr agent that has the device's PCI address.
hsa_agent_t agentOf(const cudaDeviceProp &hardware) {
  struct Search {
    const cudaDeviceProp &hardware;
    hsa_agent_t result;
  } search{hardware, {}};
  auto visit = [](hsa_agent_t agent, void *data) {
    auto &[wanted, result] = *static_cast<Search *>(data);
    if (agentInfo(agent, HSA_AGENT_INFO_DEVICE) == HSA_DEVICE_TYPE_GPU &&
        int(agentInfo(agent, HSA_AMD_AGENT_INFO_DOMAIN)) == wanted.pciDomainID &&
        int(agentInfo(agent, HSA_AMD_AGENT_INFO_BDFID) >> 3 & 0x1fff) ==
            (wanted.pciBusID << 5 | wanted.pciDeviceID))
      result = agent;
    return HSA_STATUS_SUCCESS;
  };
  hip::api().hsa_iterate_agents(visit, &search);
  return search.result;
}

/// Asks ROCr how the SMs are arranged, which HIP does not report.
Topology topologyOf(hsa_agent_t agent) {
  return {agentInfo(agent, HSA_AMD_AGENT_INFO_COMPUTE_UNIT_COUNT) / 2,
          agentInfo(agent, HSA_AMD_AGENT_INFO_NUM_SHADER_ENGINES),
          agentInfo(agent, HSA_AMD_AGENT_INFO_NUM_SHADER_ARRAYS_PER_SE),
          agentInfo(agent, HSA_AMD_AGENT_INFO_CHIP_ID)};
}

Status discover() {
  if (Status status = hip::load(); status.failed())
    return status;
  int count = 0;
  if (Status status = hip::check(hip::api().hipGetDeviceCount(&count)); status.failed())
    return status;

  std::string unsupported;
  for (int hipOrdinal = 0; hipOrdinal < count; ++hipOrdinal) {
    hip::DeviceProperties properties{};
    if (Status status = hip::check(hip::api().hipGetDevicePropertiesR0600(&properties, hipOrdinal));
        status.failed())
      return status;
    if (!findTarget(targetOf(properties))) {
      unsupported += " " + targetOf(properties);
      continue;
    }
    hsa_agent_t agent = agentOf(properties.common);
    Topology topology = topologyOf(agent);
    if (int(topology.sms) != properties.common.multiProcessorCount || !topology.engines ||
        !topology.arraysPerEngine || topology.sms > SmSet().size()) {
      tellUser("HIP counts %d processors on %s, where ROCr has %u workgroup processors in %u "
               "shader engines. Is GPU_ENABLE_WGP_MODE set to 0?",
               properties.common.multiProcessorCount, properties.common.name, topology.sms,
               topology.engines);
      return fail(CUDA_ERROR_SYSTEM_DRIVER_MISMATCH, "HIP does not count workgroup processors");
    }
    deviceList().push_back(new Device(int(deviceList().size()), hipOrdinal, properties, agent));
  }
  if (!deviceList().empty())
    return success;
  tellUser("Redscale supports none of these GPUs:%s. Set REDSCALE_DEVICE=sim to run on the "
           "simulator.",
           unsupported.c_str());
  return fail(CUDA_ERROR_NO_DEVICE, "no GPU is of a supported kind");
}

} // namespace

Device::Device(int ordinal, int hipOrdinal, const hip::DeviceProperties &properties,
               hsa_agent_t agent)
    : ordinal(ordinal), hipOrdinal(hipOrdinal), hardware(properties.common),
      target(*findTarget(targetOf(properties))), agent(agent), topology(topologyOf(agent)),
      allSms(firstSms(topology.sms)), queues(std::make_shared<QueuePool>(*this, std::nullopt)) {}

Status Device::select() const {
  Status status = hip::check(hip::api().hipSetDevice(hipOrdinal));
  // A program that calls HIP itself may change the device without our knowing.
  thisThread.selected = status.failed() || hip::state.isShared ? nullptr : this;
  return status;
}

Status Device::memoryInfo(size_t *free, size_t *total) const {
  size_t freeBytes = 0, totalBytes = 0;
  if (Status status = select(); status.failed())
    return status;
  if (Status status = hip::check(hip::api().hipMemGetInfo(&freeBytes, &totalBytes));
      status.failed())
    return status;
  setIfWanted(free, freeBytes);
  setIfWanted(total, totalBytes);
  return success;
}

Status Device::writePciBusId(char *buffer, int size) const {
  if (size <= 0 || std::snprintf(buffer, size, "%04X:%02X:%02X.0", hardware.pciDomainID,
                                 hardware.pciBusID, hardware.pciDeviceID) >= size)
    return invalidValue("the buffer is too short for a PCI bus id");
  return success;
}

Status discoverDevices() {
  static const Status outcome = discover();
  return outcome.failed() ? outcome : hip::checkAlive();
}

std::atomic<bool> driverIsInitialized{false};

Status initializeDriver() {
  if (Status status = discoverDevices(); status.failed())
    return status;
  driverIsInitialized = true;
  return success;
}

std::span<Device *const> devices() { return deviceList(); }

Result<Device *> findDevice(int ordinal) {
  if (ordinal < 0 || size_t(ordinal) >= devices().size())
    return fail(CUDA_ERROR_INVALID_DEVICE, "there is no device with this ordinal");
  return devices()[ordinal];
}

Result<Device *> findDeviceByPciBusId(std::string_view id) {
  // The forms are domain:bus:device.function, with the domain or the function left out.
  std::vector<unsigned> numbers;
  std::string separators;
  const char *next = id.data(), *end = next + id.size();
  for (;; separators += *next++) {
    auto [after, error] = std::from_chars(next, end, numbers.emplace_back(), 16);
    if (error != std::errc())
      return invalidValue("this is not a PCI bus id");
    next = after;
    if (next == end)
      break;
  }
  if (separators == ":.")
    numbers.insert(numbers.begin(), 0);
  else if (separators == "::")
    numbers.push_back(0);
  else if (separators != "::.")
    return invalidValue("this is not a PCI bus id");

  for (Device *device : devices()) {
    const cudaDeviceProp &at = device->hardware;
    if (numbers == std::vector<unsigned>{unsigned(at.pciDomainID), unsigned(at.pciBusID),
                                         unsigned(at.pciDeviceID), 0})
      return device;
  }
  return fail(CUDA_ERROR_INVALID_DEVICE, "there is no device at this PCI address");
}

} // namespace redscale
