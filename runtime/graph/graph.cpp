#include "runtime/graph/graph.h"

#include "runtime/graph/condition.h"

#include <algorithm>

namespace redscale {
namespace {

constexpr Status notClonable =
    fail(CUDA_ERROR_NOT_SUPPORTED, "a graph with memory or conditional nodes cannot be cloned");

Status checkEdge(CUgraphNodeType from, CUgraphNodeType to, CUgraphEdgeData data) {
  unsigned port = std::exchange(data.from_port, 0), type = std::exchange(data.type, 0);
  bool known = isDefault(data) && port <= CU_GRAPH_KERNEL_NODE_PORT_LAUNCH_ORDER &&
               type <= CU_GRAPH_DEPENDENCY_TYPE_PROGRAMMATIC;
  bool fits = type == CU_GRAPH_DEPENDENCY_TYPE_PROGRAMMATIC
                  ? port && to == CU_GRAPH_NODE_TYPE_KERNEL
                  : port != CU_GRAPH_KERNEL_NODE_PORT_PROGRAMMATIC;
  if (!known || !fits || (port && from != CU_GRAPH_NODE_TYPE_KERNEL))
    return invalidValue("an edge between these nodes cannot have this port or type");
  return success;
}

void connect(GraphNode &from, GraphNode &to, CUgraphEdgeData data) {
  from.dependents.push_back({&to, data});
  to.dependencies.push_back({&from, data});
}

bool areConnected(const GraphNode &from, const GraphNode &to) {
  auto has = [](const std::vector<GraphNode::Edge> &edges, const GraphNode &node) {
    return std::ranges::find(edges, &node, &GraphNode::Edge::node) != edges.end();
  };
  return from.dependents.size() < to.dependencies.size() ? has(from.dependents, to)
                                                         : has(to.dependencies, from);
}

} // namespace

unsigned Graph::nextId() {
  static std::atomic<unsigned> last{0};
  return ++last;
}

Ref<Graph> Graph::create() {
  auto graph = std::make_shared<Graph>();
  publish(graph);
  return graph;
}

Result<CUgraph> Graph::create(unsigned flags) {
  if (flags)
    return invalidValue("the flags must be 0");
  return create()->handle();
}

Status Graph::checkAlive() const {
  GraphLock lock;
  return destroyed ? invalidValue("the graph has been destroyed") : success;
}

Status Graph::destroy() {
  GraphLock lock;
  if (Status status = checkAlive(); status.failed())
    return status;
  if (parent)
    return invalidValue("the graph belongs to a node, and is destroyed with that");
  if (captures)
    return fail(CUDA_ERROR_ILLEGAL_STATE, "a stream is capturing into the graph");
  tearDown();
  return success;
}

void Graph::tearDown() {
  destroyed = true;
  parent = nullptr;
  for (auto &[localId, node] : nodes)
    node->tearDown();
  nodes.clear();
  conditions.clear();
  userObjects = {};
  arena = {};
  (void)unpublish();
}

bool Graph::hasExclusiveResources() const {
  GraphLock lock;
  return hasMemoryNodes || !conditions.empty() || std::ranges::any_of(nodes, [](const auto &entry) {
           const GraphNode &node = *entry.second;
           return node.type == CU_GRAPH_NODE_TYPE_CONDITIONAL ||
                  std::ranges::any_of(node.bodies, &Graph::hasExclusiveResources);
         });
}

Ref<Graph> Graph::copy() const {
  Ref<Graph> clone = create();
  clone->userObjects = userObjects;
  for (const auto &[localId, node] : nodes) {
    GraphNode &cloned = clone->insert({}, node->operation);
    clone->clonedIds[node->id] = cloned.localId;
    if (!node->bodies.empty())
      cloned.setBodies({node->bodies[0]->copy()});
  }
  auto cloneOf = [&](const GraphNode &node) {
    return clone->nodes[clone->clonedIds[node.id]].get();
  };
  for (const auto &[localId, node] : nodes) {
    GraphNode &cloned = *cloneOf(*node);
    for (auto [from, data] : node->dependencies)
      cloned.dependencies.push_back({cloneOf(*from), data});
    for (auto [to, data] : node->dependents)
      cloned.dependents.push_back({cloneOf(*to), data});
  }
  return clone;
}

Result<CUgraph> Graph::clone() const {
  GraphLock lock;
  if (Status status = hasExclusiveResources() ? notClonable : checkAlive(); status.failed())
    return status;
  return copy()->handle();
}

Result<CUgraphNode> Graph::findCloneOf(const GraphNode &original) const {
  GraphLock lock;
  auto cloned = clonedIds.find(original.id);
  if (cloned == clonedIds.end() || !nodes.contains(cloned->second))
    return invalidValue("the graph has no clone of this node");
  return nodes.at(cloned->second)->handle();
}

Result<GraphNode *> Graph::findOwn(CUgraphNode handle) const {
  Found<GraphNode> node = GraphNode::find(handle);
  if (node.ok() && (*node)->graph != this)
    return invalidValue("the node is of another graph");
  return node.ok() ? Result<GraphNode *>(node->get()) : node.status();
}

Result<Graph::Edges> Graph::edgesTo(CUgraphNodeType type, Dependencies after) const {
  if (Status status = checkAlive(); status.failed())
    return status;
  if (after.count && !after.nodes)
    return invalidValue("the dependencies are null");
  Edges edges;
  std::unordered_set<GraphNode *> seen;
  for (size_t i = 0; i < after.count; ++i) {
    Result<GraphNode *> from = findOwn(after.nodes[i]);
    if (Status status = from.ok() ? checkEdge((*from)->type, type, after.dataAt(i)) : from.status();
        status.failed())
      return status;
    if (!seen.insert(*from).second)
      return invalidValue("a dependency is listed twice");
    edges.push_back({*from, after.dataAt(i)});
  }
  return edges;
}

Status Graph::check(Dependencies after) const {
  GraphLock lock;
  // An edge to a kernel node may have any valid edge data, so that type imposes no extra limit.
  return edgesTo(CU_GRAPH_NODE_TYPE_KERNEL, after).status();
}

GraphNode &Graph::insert(const Edges &after, Ref<const Operation> operation) {
  auto node = std::make_shared<GraphNode>(*this, nodesAdded++, std::move(operation));
  GraphNode::publish(node);
  nodes.emplace_hint(nodes.end(), node->localId, node);
  for (auto [from, data] : after)
    connect(*from, *node, data);
  return *node;
}

Result<CUgraphNode> Graph::add(Dependencies after, Ref<const Operation> operation) {
  GraphLock lock;
  Result<Edges> edges = edgesTo(operation->type(), after);
  if (edges.failed())
    return edges.status();
  return insert(*edges, std::move(operation)).handle();
}

Result<CUgraphNode> Graph::add(Dependencies after, CUgraphNodeParams &parameters) {
  if (Status status = checkNodeParameters(parameters); status.failed())
    return status;
  CUgraphNodeType type = parameters.type;
  bool isMemory = type == CU_GRAPH_NODE_TYPE_MEM_ALLOC || type == CU_GRAPH_NODE_TYPE_MEM_FREE;
  if (!isMemory && type != CU_GRAPH_NODE_TYPE_GRAPH && type != CU_GRAPH_NODE_TYPE_CONDITIONAL) {
    Found<const Operation> operation = makeOperation(parameters);
    return operation.ok() ? add(after, *operation) : operation.status();
  }
  GraphLock lock;
  Result<Edges> edges = edgesTo(type, after);
  if (edges.failed())
    return edges.status();
  Result<GraphNode *> node = isMemory ? addMemoryNode(*edges, parameters)
                             : type == CU_GRAPH_NODE_TYPE_GRAPH
                                 ? addChild(*edges, parameters.graph)
                                 : addConditional(*edges, parameters);
  return node.ok() ? Result<CUgraphNode>((*node)->handle()) : node.status();
}

unsigned Graph::height() const {
  unsigned below = 0;
  for (const auto &[localId, node] : nodes)
    for (const Ref<Graph> &body : node->bodies)
      below = std::max(below, body->height());
  return below + 1;
}

/// Fails if adding `levels` of graphs below this one would nest too deeply. Nested graphs are
/// walked recursively, so this limit protects the stack.
Status Graph::checkNestingDepth(unsigned levels) const {
  constexpr unsigned maxLevels = 128;
  for (const GraphNode *above = parent; above; above = above->graph->parent)
    ++levels;
  return levels < maxLevels ? success
                            : fail(CUDA_ERROR_NOT_SUPPORTED, "graphs nest at most 128 deep");
}

Found<Graph> Graph::takeAsChild(const CUDA_CHILD_GRAPH_NODE_PARAMS &parameters) {
  Found<Graph> found = find(parameters.graph);
  if (found.failed())
    return found;
  Graph &child = **found;
  int ownership = enumValue(parameters.ownership);
  if (unsigned(ownership) > CU_GRAPH_CHILD_GRAPH_OWNERSHIP_MOVE || &child == this)
    return invalidValue("the ownership is unknown, or the graph would be its own child");
  if (child.wasMoved)
    return fail(CUDA_ERROR_NOT_SUPPORTED, "the graph has been moved into another");
  if (Status status = checkNestingDepth(child.height()); status.failed())
    return status;
  if (ownership == CU_GRAPH_CHILD_GRAPH_OWNERSHIP_CLONE)
    return child.hasExclusiveResources() ? Found<Graph>(notClonable) : child.copy();

  const Graph *top = this;
  while (top->parent)
    top = top->parent->graph;
  if (child.parent || &child == top || child.captures || !child.instantiation.expired())
    return invalidValue("the graph is in use, and cannot be moved");
  child.wasMoved = true;
  for (Graph *above = this; above; above = above->parent ? above->parent->graph : nullptr)
    above->hasMemoryNodes |= child.hasMemoryNodes;
  return found;
}

Result<GraphNode *> Graph::addChild(const Edges &after,
                                    const CUDA_CHILD_GRAPH_NODE_PARAMS &parameters) {
  Found<Graph> child = takeAsChild(parameters);
  if (child.failed())
    return child.status();
  GraphNode &node =
      insert(after, std::make_shared<Operation>(nodeParameters(CU_GRAPH_NODE_TYPE_GRAPH)));
  node.setBodies({*child});
  return &node;
}

Result<GraphNode *> Graph::addConditional(const Edges &after, CUgraphNodeParams &parameters) {
  CUDA_CONDITIONAL_NODE_PARAMS &conditional = parameters.conditional;
  Ref<Condition> condition;
  for (Graph *above = this; above; above = above->parent ? above->parent->graph : nullptr)
    for (const Ref<Condition> &candidate : above->conditions)
      if (candidate->handle() == conditional.handle)
        condition = candidate;
  if (!condition)
    return invalidValue("the conditional handle is not of this graph, or of one around it");
  if (Status status = ConditionalOperation::check(conditional, *condition); status.failed())
    return status;
  if (Status status = checkNestingDepth(1); status.failed())
    return status;

  std::vector<Ref<Graph>> bodies(conditional.size);
  std::ranges::generate(bodies, [] { return create(); });
  condition->isUsed = true;
  GraphNode &node = insert(after, std::make_shared<ConditionalOperation>(parameters, condition));
  node.setBodies(std::move(bodies));
  conditional.phGraph_out = node.bodyHandles.data();
  return &node;
}

Result<GraphNode *> Graph::addMemoryNode(const Edges &after, CUgraphNodeParams &parameters) {
  if (parent)
    return fail(CUDA_ERROR_NOT_SUPPORTED, "a graph within another cannot be given memory nodes");
  std::vector<const GraphNode *> before;
  for (GraphNode::Edge edge : after)
    before.push_back(edge.node);
  Found<const MemoryOperation> operation = parameters.type == CU_GRAPH_NODE_TYPE_MEM_ALLOC
                                               ? arena.allocate(parameters, std::move(before))
                                               : arena.free(parameters);
  if (operation.failed())
    return operation.status();
  hasMemoryNodes = true;
  GraphNode &node = insert(after, *operation);
  arena.noteNode(node, **operation);
  return &node;
}

Status Graph::checkRemovalAllowed() const {
  return hasMemoryNodes ? fail(CUDA_ERROR_NOT_SUPPORTED,
                               "nothing can be removed from a graph that has memory nodes")
                        : success;
}

/// As in NVIDIA's driver, a failure does not undo the changes to the edges before it.
Status
Graph::forEachEdge(Dependencies from, const CUgraphNode *to,
                   llvm::function_ref<Status(GraphNode &, GraphNode &, CUgraphEdgeData)> visit) {
  if (from.count && (!from.nodes || !to))
    return invalidValue("the nodes are null");
  GraphLock lock;
  for (size_t i = 0; i < from.count; ++i) {
    Result<GraphNode *> start = findOwn(from.nodes[i]);
    Result<GraphNode *> end = start.ok() ? findOwn(to[i]) : start;
    if (Status status = end.ok() ? visit(**start, **end, from.dataAt(i)) : end.status();
        status.failed())
      return status;
  }
  return success;
}

Status Graph::addEdges(Dependencies from, const CUgraphNode *to) {
  return forEachEdge(from, to, [](GraphNode &start, GraphNode &end, CUgraphEdgeData data) {
    if (&start == &end || areConnected(start, end))
      return invalidValue("the edge is there already, or leads from a node to itself");
    Status status = checkEdge(start.type, end.type, data);
    if (status.ok())
      connect(start, end, data);
    return status;
  });
}

/// Like NVIDIA's driver, this ignores the edge data when it looks for the edge to remove.
Status Graph::removeEdges(Dependencies from, const CUgraphNode *to) {
  return forEachEdge(from, to, [this](GraphNode &start, GraphNode &end, CUgraphEdgeData) {
    if (Status status = checkRemovalAllowed(); status.failed())
      return status;
    std::erase_if(start.dependents, [&](GraphNode::Edge edge) { return edge.node == &end; });
    return std::erase_if(end.dependencies,
                         [&](GraphNode::Edge edge) { return edge.node == &start; })
               ? success
               : invalidValue("the graph has no such edge");
  });
}

Result<CUgraphConditionalHandle> Graph::addCondition(Context &context, unsigned initial,
                                                     unsigned flags) {
  Found<Condition> condition = Condition::create(context, initial, flags);
  GraphLock lock;
  if (Status status = condition.ok() ? checkAlive() : condition.status(); status.failed())
    return status;
  return conditions.emplace_back(*condition)->handle();
}

Status Graph::retain(UserObject &object, unsigned count, unsigned flags) {
  GraphLock lock;
  Status status = checkAlive();
  return status.failed() ? status : userObjects.retain(object, count, flags);
}

Status Graph::release(UserObject &object, unsigned count) {
  GraphLock lock;
  return userObjects.release(object, count);
}

} // namespace redscale
