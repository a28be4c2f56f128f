// What a node does. An operation never changes, so graphs, their clones and their executable
// graphs share it, and setting a node's parameters gives the node a new one.
#pragma once

#include "runtime/context/context.h"
#include "runtime/graph/parameters.h"

namespace redscale {

/// The base class also serves directly for nodes that put nothing in a stream.
class Operation {
public:
  explicit Operation(const CUgraphNodeParams &parameters, Ref<Context> context = nullptr)
      : context(std::move(context)), described(parameters) {}
  Operation(const Operation &) = delete;
  virtual ~Operation() = default;

  [[nodiscard]] CUgraphNodeType type() const { return described.type; }
  /// The node's parameters. Any pointers in them point into this object.
  [[nodiscard]] const CUgraphNodeParams &parameters() const { return described; }

  virtual Status enqueue(Stream &) const { return success; }

  /// Whether this may replace an operation of the same type in an executable graph, and if not,
  /// why.
  [[nodiscard]] virtual CUgraphExecUpdateResult canReplace(const Operation &) const {
    return CU_GRAPH_EXEC_UPDATE_SUCCESS;
  }

  /// The context whose streams, and so whose SMs, the operation runs on. Null if any context will
  /// do.
  const Ref<Context> context;

protected:
  CUgraphNodeParams described;
};

/// Checks the type and the reserved bytes.
Status checkNodeParameters(const CUgraphNodeParams &parameters);

/// Makes the operation of a node, for the types that need nothing from their graph. Whatever the
/// parameters do not specify, such as a kernel's attributes, is taken from `replaced`.
Found<const Operation> makeOperation(const CUgraphNodeParams &parameters,
                                     const Operation *replaced = nullptr);

} // namespace redscale
