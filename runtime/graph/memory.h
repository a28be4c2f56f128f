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

/// The operation of an allocation node or of a free node.
class MemoryOperation : public Operation {
public:
  MemoryOperation(const CUgraphNodeParams &parameters, Ref<GraphAllocation> allocation);

  [[nodiscard]] bool allocates() const { return type() == CU_GRAPH_NODE_TYPE_MEM_ALLOC; }

  const Ref<GraphAllocation> allocation;

private:
  std::vector<CUmemAccessDesc> access;
};

/// Chooses the addresses of one graph's allocations. The graph lock guards it.
class GraphArena {
public:
  /// Allocates for a node that depends on `before`. It reuses addresses that those nodes, or their
  /// ancestors, have freed.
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
  /// The unused part of the graph's newest block.
  Space fresh;
  std::unordered_map<const GraphNode *, Space> freedBy;
};

/// The memory nodes of an executable graph, in an order in which they can run.
using MemoryOperations = std::span<const MemoryOperation *const>;

Status mapGraphMemory(MemoryOperations operations);

/// Maps the memory and calls `launch`, which stores the markers of its work in its argument. With
/// `autoFree`, the allocations of an earlier launch need not have been freed.
Status launchWithGraphMemory(MemoryOperations operations, bool autoFree,
                             llvm::function_ref<Status(Markers &)> launch);

Status trimGraphMemory(const Device &device);
Status getGraphMemoryAttribute(const Device &device, int which, void *value);
Status setGraphMemoryAttribute(const Device &device, int which, const void *value);

} // namespace redscale
