#include "runtime/graph/condition.h"
#include "runtime/graph/graph.h"
#include "runtime/graph/kernel_operation.h"

namespace redscale {

Status GraphNode::checkIs(CUgraphNodeType expected) const {
  if (!graph)
    return invalidValue("the node has been destroyed");
  return type == expected ? success : invalidValue("the node is of another type");
}

Status GraphNode::destroy() {
  GraphLock lock;
  if (Status status = checkIs(type); status.failed())
    return status;
  if (Status status = graph->checkRemovalAllowed(); status.failed())
    return status;
  auto isThis = [this](Edge edge) { return edge.node == this; };
  for (Edge edge : dependencies)
    std::erase_if(edge.node->dependents, isThis);
  for (Edge edge : dependents)
    std::erase_if(edge.node->dependencies, isThis);
  auto keptAlive = graph->nodes.extract(localId);
  tearDown();
  return success;
}

void GraphNode::tearDown() {
  if (type == CU_GRAPH_NODE_TYPE_CONDITIONAL)
    static_cast<const ConditionalOperation &>(*operation).condition->isUsed = false;
  graph = nullptr;
  dependencies.clear();
  dependents.clear();
  setBodies({});
  (void)unpublish();
}

void GraphNode::setBodies(std::vector<Ref<Graph>> graphs) {
  for (const Ref<Graph> &old : std::exchange(bodies, std::move(graphs)))
    old->tearDown();
  bodyHandles.clear();
  for (const Ref<Graph> &body : bodies) {
    body->parent = this;
    bodyHandles.push_back(body->handle());
  }
}

Result<CUgraphNodeParams> GraphNode::parameters(CUgraphNodeType expected) const {
  GraphLock lock;
  if (Status status = checkIs(expected); status.failed())
    return status;
  CUgraphNodeParams parameters = operation->parameters();
  if (type == CU_GRAPH_NODE_TYPE_GRAPH)
    parameters.graph = {bodyHandles[0], bodies[0]->wasMoved ? CU_GRAPH_CHILD_GRAPH_OWNERSHIP_MOVE
                                                            : CU_GRAPH_CHILD_GRAPH_OWNERSHIP_CLONE};
  if (type == CU_GRAPH_NODE_TYPE_CONDITIONAL)
    parameters.conditional.phGraph_out = const_cast<CUgraph *>(bodyHandles.data());
  return parameters;
}

Status GraphNode::setParameters(const CUgraphNodeParams &parameters) {
  if (Status status = checkNodeParameters(parameters); status.failed())
    return status;
  GraphLock lock;
  if (Status status = checkIs(parameters.type); status.failed())
    return status;
  if (type != CU_GRAPH_NODE_TYPE_GRAPH)
    return makeOperation(parameters, operation.get()).storeIn(operation);
  if (Status status = bodies[0]->checkRemovalAllowed(); status.failed())
    return status;
  Found<Graph> child = graph->takeAsChild(parameters.graph);
  if (child.ok())
    setBodies({*child});
  return child.status();
}

Result<LaunchAttributes> GraphNode::attributes() const {
  GraphLock lock;
  if (Status status = checkIs(CU_GRAPH_NODE_TYPE_KERNEL); status.failed())
    return status;
  return static_cast<const KernelOperation &>(*operation).attributes();
}

Status GraphNode::setAttributes(Result<LaunchAttributes> attributes) {
  GraphLock lock;
  if (Status status = attributes.ok() ? checkIs(CU_GRAPH_NODE_TYPE_KERNEL) : attributes.status();
      status.failed())
    return status;
  return static_cast<const KernelOperation &>(*operation).with(*attributes).storeIn(operation);
}

Status GraphNode::getAttribute(int which, CUlaunchAttributeValue &value) const {
  Result<LaunchAttributes> own = attributes();
  return own.ok() ? getKernelAttribute(*own, which, value) : own.status();
}

Status GraphNode::setAttribute(int which, const CUlaunchAttributeValue &value) {
  GraphLock lock;
  Result<LaunchAttributes> own = attributes();
  Status status = own.ok() ? setKernelAttribute(*own, which, value) : own.status();
  return status.failed() ? status : setAttributes(own);
}

Status GraphNode::copyAttributesFrom(const GraphNode &other) {
  return setAttributes(other.attributes());
}

} // namespace redscale
