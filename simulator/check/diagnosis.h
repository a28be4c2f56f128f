// Puts into words what went wrong in a kernel, and where.
#pragma once

#include "simulator/check/debug_info.h"
#include "simulator/hsa/executable.h"

namespace redscale::sim {

// The kernel, instruction, block and source of a finding, whose other fields are the caller's.
Finding findingAt(const Kernel &kernel, const isa::Workgroup &group, uint64_t pc);

// "write of 4 bytes"
std::string describeAccess(const isa::MemoryControl &access);

// Each gives the kind, message and address of a finding. The first does so only if it can tell
// which allocation was meant.
bool explainStrayAccess(Finding &finding, const isa::MemoryControl &access, uint64_t address);
void explainSharedOverrun(Finding &finding, const isa::MemoryControl &access, int32_t offset,
                          uint32_t sharedBytes);
void explainMemoryFault(Finding &finding, const isa::Fault &fault);

// After the outcome Faulted.
Finding describeFault(const Kernel &kernel, const isa::Workgroup &group, uint32_t sharedBytes);

// `groups` are those that have begun and not finished.
Finding describeTimeout(const Kernel &kernel, std::span<const isa::Workgroup *const> groups,
                        uint64_t finishedCount);

} // namespace redscale::sim
