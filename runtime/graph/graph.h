// A graph under construction, and its nodes. Each public method takes the lock on graphs, and
// reading a field that can change needs it too.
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

/// Where to list nodes or edges: arrays of `count` entries, or null to count them.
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
  /// Counts the nodes that its graph has been given.
  const unsigned localId;

  /// Null once the node is destroyed.
  Graph *graph;
  Ref<const Operation> operation;
  /// The graph of a child node, or the bodies of a conditional one.
  std::vector<Ref<Graph>> bodies;
  /// Both in the order in which they were added.
  std::vector<Edge> dependencies, dependents;

private:
  friend class Graph;

  Status checkIs(CUgraphNodeType expected) const;
  Result<LaunchAttributes> attributes() const;
  Status setAttributes(Result<LaunchAttributes> attributes);
  void setBodies(std::vector<Ref<Graph>> graphs);
  /// Ends its handle and those below it.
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

  /// An allocation's address and a conditional's bodies come back in `parameters`.
  Result<CUgraphNode> add(Dependencies after, CUgraphNodeParams &parameters);
  Result<CUgraphNode> add(Dependencies after, Ref<const Operation> operation);
  /// Whether these are nodes of this graph.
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
  /// Whether it or a graph below it has memory nodes or conditions. Those are one of a kind, so
  /// such a graph cannot be cloned, and has at most one executable graph.
  [[nodiscard]] bool hasExclusiveResources() const;

  const unsigned id = nextId();
  /// By local id.
  std::map<unsigned, Ref<GraphNode>> nodes;
  std::vector<Ref<Condition>> conditions;
  UserObjectReferences userObjects;
  /// The node that this is a body of, and whether the program moved the graph there.
  GraphNode *parent = nullptr;
  bool wasMoved = false;
  /// How many captures are adding to it.
  unsigned captures = 0;
  /// Lives as long as the executable graph of a unique graph.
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
  /// Here, or in a graph that was moved here.
  bool hasMemoryNodes = false;
  GraphArena arena;
  /// For a clone: the local id of each original's twin, by the original's id.
  std::unordered_map<uint64_t, unsigned> clonedIds;
};

/// Writes Graphviz's format. The flags are CUgraphDebugDot_flags.
Status writeDot(const Graph &graph, const char *path, unsigned flags);

} // namespace redscale
