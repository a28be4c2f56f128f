// Memory that other processes can map. A memfd stands for a dma-buf, and its name tells an importer
// which agent the memory is on.
#pragma once

#include "simulator/device/agent.h"

#include <optional>

namespace redscale::sim {

// Returns a file descriptor. On failure, prints a message and returns -1.
int createMemoryFile(const Agent &owner, size_t size);

struct MemoryFile {
  Agent *owner;
  size_t size;
  uint64_t inode;
};

// Empty unless createMemoryFile made the file, in this process or another.
std::optional<MemoryFile> describeMemoryFile(int file);

// Closes the file of an allocation that is being freed. Its importers keep their mappings.
void endExport(uint64_t begin);

} // namespace redscale::sim
