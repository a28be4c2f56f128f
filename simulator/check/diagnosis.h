// Builds the findings that describe what went wrong in a kernel, and where.
#pragma once

#include "simulator/check/debug_info.h"
#include "simulator/check/kernel.h"

namespace redscale::sim {

// A finding with its kernel, instruction, block and source set. The caller fills in the rest.
Finding findingAt(const Kernel &kernel, const isa::Workgroup &group, uint64_t pc);

// Such as "write of 4 bytes".
std::string describeAccess(const isa::MemoryControl &access);

// Each of these sets the kind, message and address of a finding. explainStrayAccess returns whether
// it could tell which allocation the access was meant for.
bool explainStrayAccess(Finding &finding, const isa::MemoryControl &access, uint64_t address);
void explainSharedOverrun(Finding &finding, const isa::MemoryControl &access, int32_t offset,
                          uint32_t sharedBytes);
void explainMemoryFault(Finding &finding, const isa::Fault &fault);

// For a workgroup whose outcome was Faulted.
Finding describeFault(const Kernel &kernel, const isa::Workgroup &group, uint32_t sharedBytes);

// `groups` are the workgroups that have started and not finished.
Finding describeTimeout(const Kernel &kernel, std::span<const isa::Workgroup *const> groups,
                        uint64_t finishedCount);

} // namespace redscale::sim
