// The runtime API functions that CUDA 13 adds or changes, except those for contexts, graphs and
// memory.
#include "generated/cudart_bodies.h"

#include "generated/api_conversions.h"
#include "runtime/base/log.h"
#include "runtime/context/host_function.h"
#include "runtime/device/atomic_capabilities.h"

namespace redscale::cudart {
namespace {

/// Fills a CUDA 13 struct by calling `fill` on the CUDA 12 layout and converting the result.
template <class Old, class New, class Fill> Status fillAs(New &result, Fill fill) {
  Old older{};
  Status status = fill(older);
  if (status.ok())
    convert(older, result);
  return status;
}

} // namespace

Status impl::cudaGetDeviceProperties_13(cudaDeviceProp13 &properties, Device &device) {
  if (Status status = fillAs<cudaDeviceProp>(
          properties, [&](auto &older) { return cudaGetDeviceProperties(older, device); });
      status.failed())
    return status;
  auto get = [&device](int which) { return *device.attribute(which); };
  properties.deviceNumaConfig = get(CU_DEVICE_ATTRIBUTE_NUMA_CONFIG);
  properties.deviceNumaId = get(CU_DEVICE_ATTRIBUTE_NUMA_ID);
  properties.mpsEnabled = get(CU_DEVICE_ATTRIBUTE_MPS_ENABLED);
  properties.hostNumaId = get(CU_DEVICE_ATTRIBUTE_HOST_NUMA_ID);
  properties.gpuPciDeviceID = get(CU_DEVICE_ATTRIBUTE_GPU_PCI_DEVICE_ID);
  properties.gpuPciSubsystemID = get(CU_DEVICE_ATTRIBUTE_GPU_PCI_SUBSYSTEM_ID);
  properties.hostNumaMultinodeIpcSupported =
      get(CU_DEVICE_ATTRIBUTE_HOST_NUMA_MULTINODE_IPC_SUPPORTED);
  return success;
}

Status impl::cudaChooseDevice_13(int &ordinal, const cudaDeviceProp13 &wanted) {
  cudaDeviceProp older{};
  convert(wanted, older);
  return cudaChooseDevice(ordinal, older);
}

Status impl::cudaPointerGetAttributes_13(cudaPointerAttributes13 &attributes, const void *pointer) {
  return fillAs<cudaPointerAttributes>(
      attributes, [&](auto &older) { return cudaPointerGetAttributes(older, pointer); });
}

Status impl::cudaGetTextureObjectResourceDesc_13(Context &current, cudaResourceDesc13 &description,
                                                 cudaTextureObject_t object) {
  return fillAs<cudaResourceDesc>(description, [&](auto &older) {
    return cudaGetTextureObjectResourceDesc(current, older, object);
  });
}

Status impl::cudaGetTextureObjectResourceViewDesc_13(Context &current,
                                                     cudaResourceViewDesc13 &description,
                                                     cudaTextureObject_t object) {
  return fillAs<cudaResourceViewDesc>(description, [&](auto &older) {
    return cudaGetTextureObjectResourceViewDesc(current, older, object);
  });
}

Status impl::cudaGetSurfaceObjectResourceDesc_13(Context &current, cudaResourceDesc13 &description,
                                                 cudaSurfaceObject_t object) {
  return fillAs<cudaResourceDesc>(description, [&](auto &older) {
    return cudaGetSurfaceObjectResourceDesc(current, older, object);
  });
}

Status impl::cudaDeviceGetHostAtomicCapabilities(unsigned int *capabilities,
                                                 const cudaAtomicOperation *operations,
                                                 unsigned int count, Device &device) {
  return hostAtomicCapabilities(device, operations, capabilities, count);
}

Status impl::cudaDeviceGetP2PAtomicCapabilities(unsigned int *capabilities,
                                                const cudaAtomicOperation *operations,
                                                unsigned int count, Device &from, Device &to) {
  return peerAtomicCapabilities(from, to, operations, capabilities, count);
}

Status impl::cudaFuncGetParamCount(Function &function, size_t &count) {
  count = function.info.parameters.size();
  return success;
}

Status impl::cudaLaunchHostFunc_v2(Stream &stream, cudaHostFn_t function, void *data,
                                   unsigned int mode) {
  if (Status status = checkHostTaskMode(mode); status.failed())
    return status;
  return cudaLaunchHostFunc(stream, function, data);
}

Status impl::cudaLogsRegisterCallback(cudaLogsCallback_t callback, void *data,
                                      cudaLogsCallbackHandle *handle) {
  uint64_t number = errorLog::addListener(
      [=](char *message, size_t length) { callback(data, cudaLogLevelError, message, length); });
  setIfWanted(handle, pointerTo(number));
  return success;
}

Status impl::cudaLogsUnregisterCallback(cudaLogsCallbackHandle handle) {
  return errorLog::removeListener(addressOf(handle));
}

Status impl::cudaLogsCurrent(cudaLogIterator &position, unsigned int) {
  position = errorLog::end();
  return success;
}

Status impl::cudaLogsDumpToFile(cudaLogIterator *position, const char *path, unsigned int) {
  return errorLog::dumpToFile(position, path);
}

Status impl::cudaLogsDumpToMemory(cudaLogIterator *position, char *buffer, size_t &size,
                                  unsigned int) {
  return errorLog::dumpToMemory(position, buffer, size);
}

} // namespace redscale::cudart
