// The driver API functions that CUDA 13 adds, except those for green contexts, graphs and memory.
#include "generated/driver_bodies.h"

#include "runtime/context/host_function.h"
#include "runtime/device/atomic_capabilities.h"
#include "runtime/module/library.h"

namespace redscale::driver {

Status impl::cuCtxGetDevice_v2(CUdevice &device, Context *context) {
  if (!context)
    return cuCtxGetDevice(device);
  device = context->device.ordinal;
  return success;
}

Status impl::cuCtxSynchronize_v2(Context *given) {
  Found<Context> context = given ? given->shared_from_this() : findCurrentContext();
  if (Status status = context.ok() ? checkGpuUsable() : context.status(); status.failed())
    return status;
  return cuCtxSynchronize(**context);
}

Status impl::cuDeviceGetHostAtomicCapabilities(unsigned int *capabilities,
                                               const CUatomicOperation *operations,
                                               unsigned int count, Device &device) {
  return hostAtomicCapabilities(device, operations, capabilities, count);
}

Status impl::cuDeviceGetP2PAtomicCapabilities(unsigned int *capabilities,
                                              const CUatomicOperation *operations,
                                              unsigned int count, Device &from, Device &to) {
  return peerAtomicCapabilities(from, to, operations, capabilities, count);
}

Status impl::cuFuncGetParamCount(Function &function, size_t &count) {
  count = function.info.parameters.size();
  return success;
}

Status impl::cuKernelGetParamCount(Context &current, CUkernel handle, size_t &count) {
  Found<KernelAttributes> kernel = Kernel::attributesOf(handle, current.device);
  if (kernel.ok())
    count = (*kernel)->info.parameters.size();
  return kernel.status();
}

Status impl::cuLaunchHostFunc_v2(Stream &stream, CUhostFn function, void *data, unsigned int mode) {
  if (Status status = checkHostTaskMode(mode); status.failed())
    return status;
  return cuLaunchHostFunc(stream, function, data);
}

} // namespace redscale::driver
