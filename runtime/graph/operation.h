// What a node does. An operation never changes, so graphs, their clones and their executable
// graphs share it, and setting a node's parameters gives the node a new one.
#pragma once

#include "runtime/context/context.h"
#include "runtime/graph/parameters.h"

namespace redscale {

/// By itself, the operation of a node that puts nothing in a stream.
class Operation {
public:
  explicit Operation(const CUgraphNodeParams &parameters, Ref<Context> context = nullptr)
      : context(std::move(context)), described(parameters) {}
  Operation(const Operation &) = delete;
  virtual ~Operation() = default;

  [[nodiscard]] CUgraphNodeType type() const { return described.type; }
  /// Its pointers lead into this object.
  [[nodiscard]] const CUgraphNodeParams &parameters() const { return described; }

  virtual Status enqueue(Stream &) const { return success; }

  /// Whether this may take the place of one of its type in an executable graph, or why not.
  [[nodiscard]] virtual CUgraphExecUpdateResult canReplace(const Operation &) const {
    return CU_GRAPH_EXEC_UPDATE_SUCCESS;
  }

  /// The context in whose streams it runs, and so on whose SMs. Null if any will do.
  const Ref<Context> context;

protected:
  CUgraphNodeParams described;
};

/// Checks the type and the reserved bytes.
Status checkNodeParameters(const CUgraphNodeParams &parameters);

/// For the types of node that need nothing from their graph. What the parameters do not say, such
/// as a kernel's attributes, is kept from `replaced`.
Found<const Operation> makeOperation(const CUgraphNodeParams &parameters,
                                     const Operation *replaced = nullptr);

} // namespace redscale
