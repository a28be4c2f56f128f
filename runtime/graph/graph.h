// Graphs and their nodes, as programs build them. Each public method takes the graph lock, and
// reading a field that can change needs that lock too.
#pragma once

#include "runtime/graph/lock.h"
#include "runtime/graph/memory.h"
#include "runtime/graph/user_object.h"

namespace redscale {

class Condition;
class Graph;
struct LaunchAttributes;

inline constexpr Status lossyQuery =
    fail(CUDA_ERROR_LOSSY_QUERY, "an edge has data, which this call has no place for");

/// The out-parameters of a call that lists nodes or edges: arrays of `count` entries. If `nodes` is
/// null, the call only counts.
struct Listing {
  CUgraphNode *nodes;
  size_t &count;
  CUgraphEdgeData *data = nullptr;
};

class GraphNode : public HandleObject<GraphNode, CUgraphNode, handles::Kind::GraphNode,
                                      CUDA_ERROR_INVALID_VALUE> {
public:
  struct Edge {
    GraphNode *node;
    CUgraphEdgeData data;
  };

  GraphNode(Graph &graph, unsigned localId, Ref<const Operation> operation)
      : type(operation->type()), localId(localId), graph(&graph), operation(std::move(operation)) {}

  Status destroy();

  /// Fails unless the node is of this type.
  Result<CUgraphNodeParams> parameters(CUgraphNodeType expected) const;
  Status setParameters(const CUgraphNodeParams &parameters);

  Status getAttribute(int which, CUlaunchAttributeValue &value) const;
  Status setAttribute(int which, const CUlaunchAttributeValue &value);
  Status copyAttributesFrom(const GraphNode &other);

  Status listDependencies(Listing listing) const;
  Status listDependents(Listing listing) const;

  const CUgraphNodeType type;
  const uint64_t id = newId();
  /// The node's number within its graph, in the order of creation.
  const unsigned localId;

  /// Null once the node is destroyed.
  Graph *graph;
  Ref<const Operation> operation;
  /// The graph of a child node, or the bodies of a conditional one.
  std::vector<Ref<Graph>> bodies;
  /// Both lists are in the order in which the edges were added.
  std::vector<Edge> dependencies, dependents;

private:
  friend class Graph;

  Status checkIs(CUgraphNodeType expected) const;
  Result<LaunchAttributes> attributes() const;
  Status setAttributes(Result<LaunchAttributes> attributes);
  void setBodies(std::vector<Ref<Graph>> graphs);
  /// Removes the node's handle and edges, and destroys its bodies.
  void tearDown();

  std::vector<CUgraph> bodyHandles;
};

class Graph : public HandleObject<Graph, CUgraph, handles::Kind::Graph, CUDA_ERROR_INVALID_VALUE>,
              public std::enable_shared_from_this<Graph> {
public:
  static Ref<Graph> create();
  static Result<CUgraph> create(unsigned flags);

  Status destroy();
  Result<CUgraph> clone() const;
  Result<CUgraphNode> findCloneOf(const GraphNode &original) const;

  /// Adds a node. An allocation's address and a conditional's bodies come back in `parameters`.
  Result<CUgraphNode> add(Dependencies after, CUgraphNodeParams &parameters);
  Result<CUgraphNode> add(Dependencies after, Ref<const Operation> operation);
  /// Fails unless `after` is a valid list of this graph's nodes.
  Status check(Dependencies after) const;

  /// Edge i leads from `from.nodes[i]` to `to[i]`.
  Status addEdges(Dependencies from, const CUgraphNode *to);
  Status removeEdges(Dependencies from, const CUgraphNode *to);

  Status listNodes(Listing listing) const;
  Status listRoots(Listing listing) const;
  Status listEdges(Listing from, CUgraphNode *to) const;

  Result<CUgraphConditionalHandle> addCondition(Context &context, unsigned initial, unsigned flags);
  Status retain(UserObject &object, unsigned count, unsigned flags);
  Status release(UserObject &object, unsigned count);

  Status checkAlive() const;
  /// Whether this graph or one nested in it has memory nodes or conditions. Those cannot be
  /// duplicated, so such a graph cannot be cloned, and has at most one executable graph.
  [[nodiscard]] bool hasExclusiveResources() const;

  const unsigned id = nextId();
  /// Keyed by local id.
  std::map<unsigned, Ref<GraphNode>> nodes;
  std::vector<Ref<Condition>> conditions;
  UserObjectReferences userObjects;
  /// The node that has this graph as a body, if any, and whether the program moved the graph there
  /// instead of cloning it.
  GraphNode *parent = nullptr;
  bool wasMoved = false;
  /// How many captures are adding nodes to this graph.
  unsigned captures = 0;
  /// For a graph with exclusive resources, this is alive as long as its executable graph is.
  std::weak_ptr<void> instantiation;

  /// Graphs and executable graphs are numbered together.
  static unsigned nextId();

private:
  friend class GraphNode;
  using Edges = std::vector<GraphNode::Edge>;

  Result<GraphNode *> findOwn(CUgraphNode handle) const;
  Result<Edges> edgesTo(CUgraphNodeType type, Dependencies after) const;
  Status forEachEdge(Dependencies from, const CUgraphNode *to,
                     llvm::function_ref<Status(GraphNode &, GraphNode &, CUgraphEdgeData)> visit);
  GraphNode &insert(const Edges &after, Ref<const Operation> operation);

  Result<GraphNode *> addChild(const Edges &after, const CUDA_CHILD_GRAPH_NODE_PARAMS &parameters);
  Result<GraphNode *> addConditional(const Edges &after, CUgraphNodeParams &parameters);
  Result<GraphNode *> addMemoryNode(const Edges &after, CUgraphNodeParams &parameters);
  Found<Graph> takeAsChild(const CUDA_CHILD_GRAPH_NODE_PARAMS &parameters);

  Ref<Graph> copy() const;
  Status checkNestingDepth(unsigned levels) const;
  [[nodiscard]] unsigned height() const;
  Status checkRemovalAllowed() const;
  void tearDown();

  bool destroyed = false;
  unsigned nodesAdded = 0;
  /// Whether there are memory nodes in this graph, or in a child graph that was moved into it.
  bool hasMemoryNodes = false;
  GraphArena arena;
  /// In a clone: maps the id of each original node to the local id of its copy.
  std::unordered_map<uint64_t, unsigned> clonedIds;
};

/// Writes Graphviz's format. The flags are CUgraphDebugDot_flags.
Status writeDot(const Graph &graph, const char *path, unsigned flags);

} // namespace redscale
