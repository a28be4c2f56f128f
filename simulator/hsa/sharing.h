// Memory that other processes can map. A memfd stands for a dma-buf, and its name tells an importer
// which agent the memory is on.
#pragma once

#include "simulator/hsa/agent.h"

#include <optional>

namespace redscale::sim {

// Negative, after a message, on failure.
int createMemoryFile(const Agent &owner, size_t size);

struct MemoryFile {
  Agent *owner;
  size_t size;
  uint64_t inode;
};

// Empty for any other kind of file.
std::optional<MemoryFile> describeMemoryFile(int file);

// For an allocation that is being freed. Its importers keep their mappings.
void endExport(uint64_t begin);

} // namespace redscale::sim
