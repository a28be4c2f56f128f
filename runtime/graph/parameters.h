// How nodes and edges are described to the core: in the driver API's most general forms.
#pragma once

#include "runtime/context/capture_recorder.h"

#include <vector>

namespace redscale {

inline bool isDefault(CUgraphEdgeData data) { return !__builtin_bit_cast(uint64_t, data); }

/// The nodes that another is to follow, as a program lists them.
struct Dependencies {
  const CUgraphNode *nodes = nullptr;
  size_t count = 0;
  /// May be null.
  const CUgraphEdgeData *data = nullptr;

  [[nodiscard]] CUgraphEdgeData dataAt(size_t index) const {
    return data ? data[index] : CUgraphEdgeData{};
  }
};

/// The nodes that a capturing stream's next node will follow.
struct Frontier {
  /// Skips the nodes that it has.
  void add(Dependencies more);
  [[nodiscard]] Dependencies view() const { return {nodes.data(), nodes.size(), data.data()}; }

  std::vector<CUgraphNode> nodes;
  std::vector<CUgraphEdgeData> data;
};

} // namespace redscale
