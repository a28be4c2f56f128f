// One device's access to the memory of another.
#pragma once

#include "runtime/base/status.h"

namespace redscale {

class Context;
class Device;

/// Whether `accessor` could map the memory of `owner`. No device is its own peer.
bool canReach(const Device &accessor, const Device &owner);

Result<int> peerAttribute(int which, const Device &source, const Device &target);

/// Lets `accessor` use all memory that `owner` has allocated or will allocate. HIP cannot undo
/// this.
Status openToPeer(const Device &owner, const Device &accessor);
bool isOpenToPeers(const Device &owner);

Status enablePeerAccess(Context &accessor, Context &owner, unsigned flags);
Status disablePeerAccess(Context &accessor, Context &owner);

} // namespace redscale
