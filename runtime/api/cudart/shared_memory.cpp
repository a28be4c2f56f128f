// Memory that is shared with other GPUs, processes, APIs and PCIe devices.
#include "generated/cudart_bodies.h"

#include "runtime/device/location.h"
#include "runtime/memory/external_memory.h"
#include "runtime/memory/ipc_memory.h"
#include "runtime/memory/memory.h"
#include "runtime/memory/peer.h"
#include "runtime/memory/rdma.h"

namespace redscale::cudart {
namespace {

Found<Context> peerContext(Context &current, Device &peer) {
  if (current.owner().kind != Context::Kind::Primary)
    return fail(cudaErrorIncompatibleDriverContext, "these calls connect primary contexts");
  return PrimaryContext::of(peer).retainForRuntime();
}

} // namespace

Status impl::cudaDeviceCanAccessPeer(int &can, Device &device, Device &peer) {
  can = canReach(device, peer);
  return success;
}

Status impl::cudaDeviceGetP2PAttribute(int &value, cudaDeviceP2PAttr which, Device &source,
                                       Device &target) {
  return peerAttribute(enumValue(which), source, target).storeIn(value);
}

Status impl::cudaDeviceEnablePeerAccess(Context &current, Device &peer, unsigned int flags) {
  Found<Context> owner = peerContext(current, peer);
  return owner.ok() ? enablePeerAccess(current, **owner, flags) : owner.status();
}

Status impl::cudaDeviceDisablePeerAccess(Context &current, Device &peer) {
  Found<Context> owner = peerContext(current, peer);
  return owner.ok() ? disablePeerAccess(current, **owner) : owner.status();
}

Status impl::cudaIpcGetMemHandle(Context & /*current*/, cudaIpcMemHandle_t &handle, void *pointer) {
  Result<CUipcMemHandle> made = ipcHandleOf(addressOf(pointer));
  if (made.ok())
    handle = __builtin_bit_cast(cudaIpcMemHandle_t, *made);
  return made.status();
}

Status impl::cudaIpcOpenMemHandle(Context &current, void *&result, cudaIpcMemHandle_t handle,
                                  unsigned int flags) {
  return storePointer(openIpcHandle(current, asDriver<CUipcMemHandle>(handle), flags), result);
}

Status impl::cudaIpcCloseMemHandle(Context & /*current*/, void *base) {
  return closeIpcHandle(addressOf(base));
}

Status impl::cudaImportExternalMemory(Context &current, cudaExternalMemory_t &memory,
                                      const cudaExternalMemoryHandleDesc &description) {
  Result<CUexternalMemory> imported =
      ExternalMemory::import(current, enumValue(description.type), description.handle.fd,
                             description.size, description.flags);
  if (imported.ok())
    memory = reinterpret_cast<cudaExternalMemory_t>(*imported);
  return imported.status();
}

Status impl::cudaExternalMemoryGetMappedBuffer(void *&result, ExternalMemory &memory,
                                               const cudaExternalMemoryBufferDesc &buffer) {
  return storePointer(memory.mapBuffer(buffer.offset, buffer.size, buffer.flags), result);
}

Status impl::cudaDestroyExternalMemory(ExternalMemory &memory) { return memory.destroy(); }

Status impl::cudaDeviceFlushGPUDirectRDMAWrites(Context &current,
                                                cudaFlushGPUDirectRDMAWritesTarget target,
                                                cudaFlushGPUDirectRDMAWritesScope scope) {
  return flushRemoteWrites(current.device, enumValue(target), enumValue(scope));
}

} // namespace redscale::cudart
