// Memory that is shared with other GPUs, processes, APIs and PCIe devices.
#include "generated/driver_bodies.h"

#include "runtime/memory/external_memory.h"
#include "runtime/memory/ipc_memory.h"
#include "runtime/memory/peer.h"
#include "runtime/memory/rdma.h"

namespace redscale::driver {

Status impl::cuDeviceCanAccessPeer(int &can, Device &device, Device &peer) {
  can = canReach(device, peer);
  return success;
}

Status impl::cuDeviceGetP2PAttribute(int &value, CUdevice_P2PAttribute which, Device &source,
                                     Device &target) {
  return peerAttribute(enumValue(which), source, target).storeIn(value);
}

Status impl::cuCtxEnablePeerAccess(Context &current, Context &peer, unsigned int flags) {
  return enablePeerAccess(current, peer, flags);
}

Status impl::cuCtxDisablePeerAccess(Context &current, Context &peer) {
  return disablePeerAccess(current, peer);
}

Status impl::cuIpcGetMemHandle(Context & /*current*/, CUipcMemHandle &handle, CUdeviceptr address) {
  return ipcHandleOf(address).storeIn(handle);
}

Status impl::cuIpcOpenMemHandle(Context &current, CUdeviceptr &result, CUipcMemHandle handle,
                                unsigned int flags) {
  return openIpcHandle(current, handle, flags).storeIn(result);
}

Status impl::cuIpcCloseMemHandle(Context & /*current*/, CUdeviceptr base) {
  return closeIpcHandle(base);
}

Status impl::cuImportExternalMemory(Context &current, CUexternalMemory &memory,
                                    const CUDA_EXTERNAL_MEMORY_HANDLE_DESC &description) {
  return ExternalMemory::import(current, enumValue(description.type), description.handle.fd,
                                description.size, description.flags)
      .storeIn(memory);
}

Status impl::cuExternalMemoryGetMappedBuffer(CUdeviceptr &result, ExternalMemory &memory,
                                             const CUDA_EXTERNAL_MEMORY_BUFFER_DESC &buffer) {
  return memory.mapBuffer(buffer.offset, buffer.size, buffer.flags).storeIn(result);
}

Status impl::cuDestroyExternalMemory(ExternalMemory &memory) { return memory.destroy(); }

Status impl::cuMemGetHandleForAddressRange(void *file, CUdeviceptr start, size_t size,
                                           CUmemRangeHandleType type, unsigned long long flags) {
  return exportDmaBuf({start, size}, enumValue(type), flags).storeIn(*static_cast<int *>(file));
}

Status impl::cuFlushGPUDirectRDMAWrites(Context &current, CUflushGPUDirectRDMAWritesTarget target,
                                        CUflushGPUDirectRDMAWritesScope scope) {
  return flushRemoteWrites(current.device, enumValue(target), enumValue(scope));
}

} // namespace redscale::driver
