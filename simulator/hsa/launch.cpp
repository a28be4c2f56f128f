// AMDGPU Backend guide, "Kernel Descriptor" and "Initial Kernel Execution State".
#include "simulator/hsa/launch.h"

namespace redscale::sim {
namespace {

using namespace llvm::amdhsa;

constexpr uint32_t vgprsPerSimd = 1536, vgprAllocationUnit = 24, maxVgprs = 256;
constexpr uint32_t maxUserSgprs = 16, descriptorAlignment = 64, kernargAlignment = 16;
constexpr uint32_t ldsPerWgp = 128 << 10, ldsAllocationUnit = 512;
constexpr uint32_t maxScratchPerLane = 262128, scratchAllocationUnit = 16;

uint32_t field(uint32_t word, int32_t mask) {
  return (word & mask) >> std::countr_zero(uint32_t(mask));
}

uint64_t itemsPerGroup(const isa::Launch &launch) {
  return uint64_t(launch.groupSize[0]) * launch.groupSize[1] * launch.groupSize[2];
}

std::vector<uint32_t> userSgprs(const hsa_kernel_dispatch_packet_t &packet,
                                const PacketOrigin &origin, uint32_t properties) {
  const std::pair<int32_t, uint64_t> pairs[] = {
      {KERNEL_CODE_PROPERTY_ENABLE_SGPR_DISPATCH_PTR, origin.packetAddress},
      {KERNEL_CODE_PROPERTY_ENABLE_SGPR_QUEUE_PTR, origin.queueAddress},
      {KERNEL_CODE_PROPERTY_ENABLE_SGPR_KERNARG_SEGMENT_PTR, addressOf(packet.kernarg_address)},
      {KERNEL_CODE_PROPERTY_ENABLE_SGPR_DISPATCH_ID, origin.dispatchId},
  };
  std::vector<uint32_t> sgprs;
  for (auto [property, value] : pairs)
    if (properties & property)
      sgprs.insert(sgprs.end(), {uint32_t(value), uint32_t(value >> 32)});
  if (properties & KERNEL_CODE_PROPERTY_ENABLE_SGPR_PRIVATE_SEGMENT_SIZE)
    sgprs.push_back(alignUp(packet.private_segment_size, 4));
  return sgprs;
}

// Whether the descriptor sets a field that the packet processor fills in, or a bit that has no
// meaning on gfx1100.
bool setsReservedFields(const kernel_descriptor_t &descriptor) {
  constexpr uint32_t rsrc1 = COMPUTE_PGM_RSRC1_PRIORITY | COMPUTE_PGM_RSRC1_PRIV |
                             COMPUTE_PGM_RSRC1_DEBUG_MODE | COMPUTE_PGM_RSRC1_BULKY |
                             COMPUTE_PGM_RSRC1_CDBG_USER;
  constexpr uint32_t rsrc2 = COMPUTE_PGM_RSRC2_GFX6_GFX11_ENABLE_TRAP_HANDLER |
                             COMPUTE_PGM_RSRC2_ENABLE_EXCEPTION_ADDRESS_WATCH |
                             COMPUTE_PGM_RSRC2_ENABLE_EXCEPTION_MEMORY |
                             COMPUTE_PGM_RSRC2_GRANULATED_LDS_SIZE | COMPUTE_PGM_RSRC2_RESERVED0;
  auto isSet = [](std::span<const uint8_t> bytes) {
    return std::ranges::any_of(bytes, std::identity());
  };
  return descriptor.compute_pgm_rsrc1 & rsrc1 || descriptor.compute_pgm_rsrc2 & rsrc2 ||
         descriptor.compute_pgm_rsrc3 & COMPUTE_PGM_RSRC3_GFX10_GFX11_SHARED_VGPR_COUNT ||
         descriptor.kernel_code_properties &
             (KERNEL_CODE_PROPERTY_RESERVED0 | KERNEL_CODE_PROPERTY_RESERVED1) ||
         descriptor.kernarg_preload != 0 || isSet(descriptor.reserved0) ||
         isSet(descriptor.reserved1) || isSet(descriptor.reserved3);
}

const char *findDescriptorError(const kernel_descriptor_t &descriptor, const isa::Launch &launch) {
  uint32_t properties = descriptor.kernel_code_properties;
  if (!(properties & KERNEL_CODE_PROPERTY_ENABLE_WAVEFRONT_SIZE32))
    return "wave64 is not modelled";
  if (properties & (KERNEL_CODE_PROPERTY_ENABLE_SGPR_PRIVATE_SEGMENT_BUFFER |
                    KERNEL_CODE_PROPERTY_ENABLE_SGPR_FLAT_SCRATCH_INIT))
    return "it asks for scratch registers that gfx1100 lacks";
  if (descriptor.compute_pgm_rsrc2 & COMPUTE_PGM_RSRC2_ENABLE_SGPR_WORKGROUP_INFO)
    return "the workgroup information register is not modelled";
  if (setsReservedFields(descriptor))
    return "its descriptor sets a field that must be 0";
  if (descriptor.compute_pgm_rsrc2 >>
      COMPUTE_PGM_RSRC2_ENABLE_EXCEPTION_IEEE_754_FP_INVALID_OPERATION_SHIFT)
    return "arithmetic exceptions are not modelled";
  if (launch.itemIdCount > 3)
    return "it asks for more than three work-item ids";
  uint32_t userSgprCount =
      field(descriptor.compute_pgm_rsrc2, COMPUTE_PGM_RSRC2_GFX6_GFX120_USER_SGPR_COUNT);
  if (userSgprCount > maxUserSgprs)
    return "it counts more than 16 user SGPRs";
  if (launch.userSgprs.size() > userSgprCount)
    return "it enables more user SGPRs than it counts";
  if (launch.vgprCount > maxVgprs)
    return "it asks for more than 256 VGPRs";
  if (launch.entry % 256 != 0 || !launch.code->contains(launch.entry))
    return "its entry is not a 256-byte boundary in the code";
  return nullptr;
}

} // namespace

std::optional<LaunchError> prepareLaunch(const hsa_kernel_dispatch_packet_t &packet,
                                         const PacketOrigin &origin, const Kernel &kernel,
                                         isa::Launch &launch) {
  const kernel_descriptor_t &descriptor = kernel.descriptor;
  uint32_t rsrc1 = descriptor.compute_pgm_rsrc1, rsrc2 = descriptor.compute_pgm_rsrc2;
  launch.code = kernel.code;
  launch.entry = packet.kernel_object + descriptor.kernel_code_entry_byte_offset;
  launch.gridSize = {packet.grid_size_x, packet.grid_size_y, packet.grid_size_z};
  launch.groupSize = {packet.workgroup_size_x, packet.workgroup_size_y, packet.workgroup_size_z};
  launch.vgprCount = 8 * (field(rsrc1, COMPUTE_PGM_RSRC1_GRANULATED_WORKITEM_VGPR_COUNT) + 1);
  launch.ldsRequested = packet.group_segment_size;
  launch.ldsBytes = alignUp(packet.group_segment_size, ldsAllocationUnit);
  if (rsrc2 & COMPUTE_PGM_RSRC2_ENABLE_PRIVATE_SEGMENT)
    launch.scratchPerLane = alignUp(packet.private_segment_size, scratchAllocationUnit);
  launch.mode.bits = (rsrc1 >> COMPUTE_PGM_RSRC1_FLOAT_ROUND_MODE_32_SHIFT & 0xff) |
                     field(rsrc1, COMPUTE_PGM_RSRC1_GFX6_GFX11_ENABLE_DX10_CLAMP) << 8 |
                     field(rsrc1, COMPUTE_PGM_RSRC1_GFX6_GFX11_ENABLE_IEEE_MODE) << 9;
  launch.itemIdCount = field(rsrc2, COMPUTE_PGM_RSRC2_ENABLE_VGPR_WORKITEM_ID) + 1;
  launch.userSgprs = userSgprs(packet, origin, descriptor.kernel_code_properties);
  for (unsigned axis = 0; axis < 3; ++axis)
    launch.passesGroupId[axis] = rsrc2 & COMPUTE_PGM_RSRC2_ENABLE_SGPR_WORKGROUP_ID_X << axis;

  if (packet.kernel_object % descriptorAlignment != 0)
    return {{HSA_STATUS_ERROR_INVALID_CODE_OBJECT, "its descriptor is not 64-byte aligned"}};
  if (const char *error = findDescriptorError(descriptor, launch))
    return {{HSA_STATUS_ERROR_INVALID_CODE_OBJECT, error}};
  launch.userSgprs.resize(field(rsrc2, COMPUTE_PGM_RSRC2_GFX6_GFX120_USER_SGPR_COUNT));
  if ((packet.setup & 3) == 0)
    return {{HSA_STATUS_ERROR_INCOMPATIBLE_ARGUMENTS, "the grid has no dimensions"}};
  if (itemsPerGroup(launch) == 0 || itemsPerGroup(launch) > maxWorkgroupSize)
    return {{HSA_STATUS_ERROR_INVALID_ARGUMENT, "a workgroup must have 1 to 1024 work-items"}};
  if (packet.group_segment_size > maxLdsPerWorkgroup)
    return {{HSA_STATUS_ERROR_INVALID_ALLOCATION, "it asks for more than 64 KiB of LDS"}};
  if (packet.group_segment_size < descriptor.group_segment_fixed_size ||
      packet.private_segment_size < descriptor.private_segment_fixed_size)
    return {{HSA_STATUS_ERROR_INVALID_ALLOCATION,
             "the packet gives less LDS or scratch than the descriptor needs"}};
  if (addressOf(packet.kernarg_address) % kernargAlignment != 0)
    return {{HSA_STATUS_ERROR_INVALID_ARGUMENT, "its arguments are not 16-byte aligned"}};
  if (packet.private_segment_size > maxScratchPerLane)
    return {{HSA_STATUS_ERROR_OUT_OF_RESOURCES, "it asks for more scratch than a lane can have"}};
  if (workgroupsPerWgp(launch) == 0)
    return {{HSA_STATUS_ERROR_INVALID_ISA, "a workgroup needs more VGPRs than a WGP has"}};
  return std::nullopt;
}

unsigned workgroupsPerWgp(const isa::Launch &launch) {
  uint32_t waves = simdsPerWgp *
                   std::min<uint32_t>(wavesPerSimd,
                                      vgprsPerSimd / alignUp(launch.vgprCount, vgprAllocationUnit));
  uint32_t wavesPerGroup = (itemsPerGroup(launch) + isa::waveSize - 1) / isa::waveSize;
  return std::min(waves / wavesPerGroup, ldsPerWgp / std::max(launch.ldsBytes, 1U));
}

} // namespace redscale::sim
