// The memory of allocation nodes. An address is fixed when its node is made, and memory is mapped
// there from instantiation until the device's graph memory is trimmed.
#pragma once

#include "runtime/graph/operation.h"
#include "runtime/memory/address_space.h"

#include <span>

namespace redscale {

class GraphNode;
struct GraphAllocation;
struct GraphBlock;

/// An allocation node's or a free node's.
class MemoryOperation : public Operation {
public:
  MemoryOperation(const CUgraphNodeParams &parameters, Ref<GraphAllocation> allocation);

  [[nodiscard]] bool allocates() const { return type() == CU_GRAPH_NODE_TYPE_MEM_ALLOC; }

  const Ref<GraphAllocation> allocation;

private:
  std::vector<CUmemAccessDesc> access;
};

/// Chooses the addresses of one graph's allocations. The lock on graphs guards it.
class GraphArena {
public:
  /// Takes over addresses that `before`, or nodes that they follow, have freed.
  Found<const MemoryOperation> allocate(CUgraphNodeParams &parameters,
                                        std::vector<const GraphNode *> before);
  Found<const MemoryOperation> free(const CUgraphNodeParams &parameters);
  void noteNode(const GraphNode &node, const MemoryOperation &operation);

private:
  struct Space {
    Ref<GraphBlock> block;
    Address start = 0;
    size_t size = 0;
  };

  uint64_t id = newId();
  /// What the graph's newest block has left.
  Space fresh;
  std::unordered_map<const GraphNode *, Space> freedBy;
};

/// The memory nodes of an executable graph, in an order in which they can run.
using MemoryOperations = std::span<const MemoryOperation *const>;

Status mapGraphMemory(MemoryOperations operations);

/// Maps the memory, and calls `launch`, which returns the end of its work. With `autoFree`, an
/// earlier launch's allocations need not have been freed.
Status launchWithGraphMemory(MemoryOperations operations, bool autoFree,
                             llvm::function_ref<Status(Markers &)> launch);

Status trimGraphMemory(const Device &device);
Status getGraphMemoryAttribute(const Device &device, int which, void *value);
Status setGraphMemoryAttribute(const Device &device, int which, const void *value);

} // namespace redscale
