// Turns a dispatch packet and its kernel's descriptor into the state that waves start from.
#pragma once

#include "simulator/hsa/executable.h"

namespace redscale::sim {

struct LaunchError {
  hsa_status_t status;
  const char *reason;
};

// The packet and queue that launched a kernel, as the kernel sees them.
struct PacketOrigin {
  uint64_t packetAddress, queueAddress, dispatchId;
};

// Refuses what a GPU's packet processor refuses, with the status that ROCr gives for it.
[[nodiscard]] std::optional<LaunchError> prepareLaunch(const hsa_kernel_dispatch_packet_t &packet,
                                                       const PacketOrigin &origin,
                                                       const Kernel &kernel, isa::Launch &launch);

// How many of the launch's workgroups fit on one WGP at a time.
unsigned workgroupsPerWgp(const isa::Launch &launch);

} // namespace redscale::sim
