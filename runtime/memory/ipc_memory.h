// Device memory that other processes open by handle.
#pragma once

#include "runtime/hip/abi.h"
#include "runtime/memory/address_space.h"

namespace redscale {

Result<CUipcMemHandle> ipcHandleOf(Address address);

/// A context that opens a handle again gets the same address, and must close it as often.
Result<Address> openIpcHandle(Context &context, const CUipcMemHandle &handle, unsigned flags);
Status closeIpcHandle(Address base);

/// Names a device in every process, whichever devices each can see.
uint32_t busAddressOf(const Device &device);
/// Null if this process cannot see it.
Device *deviceAtBusAddress(uint64_t address);

/// The two ends of sharing a whole HIP allocation. hipIpcCloseMemHandle undoes the second.
Result<hip::IpcMemory> shareMemory(Device &device, Address base);
Result<Address> attachMemory(Device &device, const hsa_amd_ipc_memory_t &memory, size_t size);

} // namespace redscale
