#include "runtime/memory/peer.h"

#include "runtime/context/context.h"
#include "runtime/device/device.h"
#include "runtime/hip/library.h"

#include <set>

namespace redscale {
namespace {

struct Peers {
  std::mutex mutex;
  /// The ids of an accessor context and an owner context. A context that is created again has a new
  /// id, and so starts with no peers.
  std::set<std::pair<uint64_t, uint64_t>> enabled;
  std::set<const Device *> opened;
};
Peers &peers() {
  static auto *all = new Peers;
  return *all;
}

} // namespace

bool canReach(const Device &accessor, const Device &owner) {
  int can = 0;
  return !hip::api().hipDeviceCanAccessPeer(&can, accessor.hipOrdinal, owner.hipOrdinal) && can;
}

Result<int> peerAttribute(int which, const Device &source, const Device &target) {
  if (&source == &target)
    return fail(CUDA_ERROR_INVALID_DEVICE, "a device is not its own peer");
  switch (which) {
  case CU_DEVICE_P2P_ATTRIBUTE_ACCESS_SUPPORTED:
  case CU_DEVICE_P2P_ATTRIBUTE_CUDA_ARRAY_ACCESS_SUPPORTED:
    return canReach(source, target);
  // Every link between RDNA GPUs is PCIe, and a peer's memory is not coherent over it.
  case CU_DEVICE_P2P_ATTRIBUTE_PERFORMANCE_RANK:
  case CU_DEVICE_P2P_ATTRIBUTE_NATIVE_ATOMIC_SUPPORTED:
  case CU_DEVICE_P2P_ATTRIBUTE_ONLY_PARTIAL_NATIVE_ATOMIC_SUPPORTED:
    return 0;
  default:
    return invalidValue("there is no such attribute of a link");
  }
}

Status openToPeer(const Device &owner, const Device &accessor) {
  if (&owner == &accessor)
    return success;
  if (!canReach(accessor, owner))
    return fail(CUDA_ERROR_INVALID_DEVICE, "the device cannot reach the other's memory");
  if (Status status = accessor.select(); status.failed())
    return status;
  std::lock_guard lock(peers().mutex);
  peers().opened.insert(&owner);
  hip::Error error = hip::api().hipDeviceEnablePeerAccess(owner.hipOrdinal, 0);
  return error == CUDA_ERROR_PEER_ACCESS_ALREADY_ENABLED ? success : hip::check(error);
}

bool isOpenToPeers(const Device &owner) {
  std::lock_guard lock(peers().mutex);
  return peers().opened.contains(&owner);
}

Status enablePeerAccess(Context &accessor, Context &owner, unsigned flags) {
  if (flags)
    return invalidValue("the flags must be 0");
  if (!canReach(accessor.device, owner.device))
    return fail(CUDA_ERROR_PEER_ACCESS_UNSUPPORTED, "the devices are not peers");
  if (Status status = openToPeer(owner.device, accessor.device); status.failed())
    return status;
  std::lock_guard lock(peers().mutex);
  return peers().enabled.emplace(accessor.owner().id, owner.owner().id).second
             ? success
             : fail(CUDA_ERROR_PEER_ACCESS_ALREADY_ENABLED, "peer access is enabled already");
}

Status disablePeerAccess(Context &accessor, Context &owner) {
  std::lock_guard lock(peers().mutex);
  return peers().enabled.erase({accessor.owner().id, owner.owner().id})
             ? success
             : fail(CUDA_ERROR_PEER_ACCESS_NOT_ENABLED, "peer access is not enabled");
}

} // namespace redscale
