// Device memory that other processes open by handle.
#pragma once

#include "runtime/hip/abi.h"
#include "runtime/memory/address_space.h"

namespace redscale {

Result<CUipcMemHandle> ipcHandleOf(Address address);

/// Opens another process's memory. A context that opens a handle again gets the same address, and
/// must close it as many times.
Result<Address> openIpcHandle(Context &context, const CUipcMemHandle &handle, unsigned flags);
Status closeIpcHandle(Address base);

/// The device's PCI address as a number. Unlike an ordinal, it is the same in every process.
uint32_t busAddressOf(const Device &device);
/// Returns the device at a PCI address, or null if this process cannot see it.
Device *deviceAtBusAddress(uint64_t address);

/// Export and import a whole HIP allocation. hipIpcCloseMemHandle undoes attachMemory().
Result<hip::IpcMemory> shareMemory(Device &device, Address base);
Result<Address> attachMemory(Device &device, const hsa_amd_ipc_memory_t &memory, size_t size);

} // namespace redscale
