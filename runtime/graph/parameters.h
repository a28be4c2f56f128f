// Lists of the nodes that another node depends on, in the form that the driver API uses.
#pragma once

#include "runtime/context/capture_recorder.h"

#include <vector>

namespace redscale {

inline bool isDefault(CUgraphEdgeData data) { return !__builtin_bit_cast(uint64_t, data); }

/// The dependencies of a new node, as a program lists them.
struct Dependencies {
  const CUgraphNode *nodes = nullptr;
  size_t count = 0;
  /// The data of each edge, or null if all edges have the default.
  const CUgraphEdgeData *data = nullptr;

  [[nodiscard]] CUgraphEdgeData dataAt(size_t index) const {
    return data ? data[index] : CUgraphEdgeData{};
  }
};

/// The nodes that a capturing stream's next node will follow.
struct Frontier {
  /// Adds nodes, skipping those that are already in the frontier.
  void add(Dependencies more);
  [[nodiscard]] Dependencies view() const { return {nodes.data(), nodes.size(), data.data()}; }

  std::vector<CUgraphNode> nodes;
  std::vector<CUgraphEdgeData> data;
};

} // namespace redscale
