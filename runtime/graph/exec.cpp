#include "runtime/graph/exec.h"

#include "runtime/device/device.h"
#include "runtime/device/keep_alive.h"
#include "runtime/graph/condition.h"

namespace redscale {
namespace {

constexpr uint64_t autoFree = CUDA_GRAPH_INSTANTIATE_FLAG_AUTO_FREE_ON_LAUNCH,
                   uploading = CUDA_GRAPH_INSTANTIATE_FLAG_UPLOAD,
                   deviceLaunch = CUDA_GRAPH_INSTANTIATE_FLAG_DEVICE_LAUNCH,
                   nodePriority = CUDA_GRAPH_INSTANTIATE_FLAG_USE_NODE_PRIORITY;

} // namespace

Result<CUgraphExec> GraphExec::create(Graph &graph, uint64_t flags, Plan::InstantiateError &error,
                                      Stream *upload) {
  if (flags & ~(autoFree | deviceLaunch | nodePriority | (upload ? uploading : 0)) ||
      (flags & autoFree && flags & deviceLaunch))
    return invalidValue("the flags are unknown, or do not go together");
  if (Status status = checkGpuUsable(); status.failed())
    return status;
  if (Status status = captureRecorder->checkUnsafeCall(); status.failed())
    return status;
  Ref<GraphExec> exec;
  {
    GraphLock lock;
    if (graph.parent)
      return fail(CUDA_ERROR_NOT_SUPPORTED, "the graph can run only as a part of another");
    if (!graph.instantiation.expired())
      return fail(CUDA_ERROR_NOT_SUPPORTED,
                  "a graph with memory or conditional nodes has one executable graph at a time");
    Result<Plan> plan = Plan::of(graph, flags & deviceLaunch, error);
    if (plan.failed())
      return plan.status();
    exec = std::make_shared<GraphExec>(std::move(*plan), flags);
    if (graph.hasExclusiveResources())
      graph.instantiation = exec->instantiationToken = std::make_shared<bool>();
  }
  if (Status status = upload ? exec->upload(*upload) : mapGraphMemory(exec->memory);
      status.failed())
    return status;
  error = {CUDA_GRAPH_INSTANTIATE_SUCCESS, nullptr};
  return publish(exec);
}

Result<CUgraphExec> GraphExec::create(Graph &graph, uint64_t flags) {
  Plan::InstantiateError ignored;
  return create(graph, flags, ignored);
}

Result<CUgraphExec> GraphExec::create(Graph &graph, CUDA_GRAPH_INSTANTIATE_PARAMS &parameters,
                                      llvm::function_ref<Found<Stream>(CUstream)> findStream) {
  Found<Stream> upload =
      parameters.flags & uploading ? findStream(parameters.hUploadStream) : Ref<Stream>();
  Plan::InstantiateError error;
  Result<CUgraphExec> exec =
      upload.ok() ? create(graph, parameters.flags, error, upload->get()) : upload.status();
  parameters.result_out = error.result;
  parameters.hErrNode_out = error.node;
  return exec;
}

GraphExec::GraphExec(Plan given, uint64_t flags) : flags(flags), plan(std::move(given)) {
  plan.forEachStep([this](Plan::Step &step) { steps[step.node] = &step; });
  collectResources();
}

/// Lists the memory nodes and the conditions, which every launch must prepare.
void GraphExec::collectResources() {
  memory.clear();
  conditions.clear();
  plan.forEachStep([this](const Plan::Step &step) {
    CUgraphNodeType type = step.operation->type();
    if (type == CU_GRAPH_NODE_TYPE_MEM_ALLOC || type == CU_GRAPH_NODE_TYPE_MEM_FREE)
      memory.push_back(static_cast<const MemoryOperation *>(step.operation.get()));
    if (type == CU_GRAPH_NODE_TYPE_CONDITIONAL)
      conditions.push_back(
          static_cast<const ConditionalOperation &>(*step.operation).condition.get());
  });
}

uint64_t GraphExec::reportedFlags() const { return flags & (autoFree | deviceLaunch); }

Status GraphExec::destroy() {
  if (Status status = captureRecorder->checkUnsafeCall(); status.failed())
    return status;
  Found<GraphExec> self = find(handle());
  if (Status status = self.ok() ? unpublish() : self.status(); status.failed())
    return status;
  std::lock_guard lock(mutex);
  instantiationToken.reset();
  keepAliveUntil(lastLaunch, *self);
  return success;
}

Status GraphExec::submit(Stream &stream, Markers &end) {
  // Even with nothing to wait for, this applies the rules of the default streams.
  Status status = stream.waitFor(stream.id == lastStream ? Markers() : lastLaunch);
  if (status.failed())
    return status;
  for (const Condition *condition : conditions)
    if (status.ok())
      status = condition->reset(stream);
  if (status.ok())
    status = submitPlan(plan, stream, branches, flags & nodePriority);
  if (Status marked = stream.unfinished().storeIn(end); marked.failed())
    return marked;
  lastLaunch = end;
  lastStream = stream.id;
  return status;
}

Status GraphExec::launch(Stream &stream) {
  if (Status status = stream.checkNoCaptureInvolved(); status.failed())
    return status;
  std::lock_guard lock(mutex);
  return launchWithGraphMemory(memory, flags & autoFree,
                               [&](Markers &end) { return submit(stream, end); });
}

/// Steps are submitted anew at each launch, so the only thing to upload is the mapping of graph
/// memory.
Status GraphExec::upload(Stream &stream) {
  std::lock_guard lock(mutex);
  Status status = stream.waitFor(lastLaunch);
  return status.failed() ? status : mapGraphMemory(memory);
}

Status GraphExec::update(Plan &part, const Graph &graph, CUgraphExecUpdateResultInfo &outcome) {
  constexpr Status refused =
      fail(CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE, "the graph differs in more than can be updated");
  Plan::InstantiateError error;
  Result<Plan> replacement = Plan::of(graph, false, error);
  if (replacement.failed()) {
    bool isCyclic = error.result == CUDA_GRAPH_INSTANTIATE_INVALID_STRUCTURE;
    outcome = {isCyclic ? CU_GRAPH_EXEC_UPDATE_ERROR_TOPOLOGY_CHANGED
                        : CU_GRAPH_EXEC_UPDATE_ERROR_NOT_SUPPORTED,
               error.node, nullptr};
    return refused;
  }
  outcome = part.updateFrom(*replacement, flags & nodePriority);
  if (outcome.result)
    return refused;
  collectResources();
  keepAliveUntil(lastLaunch, std::make_shared<Plan>(std::move(*replacement)));
  return success;
}

Status GraphExec::update(const Graph &graph, CUgraphExecUpdateResultInfo &outcome) {
  outcome = {CU_GRAPH_EXEC_UPDATE_ERROR, nullptr, nullptr};
  std::lock_guard lock(mutex);
  if (GraphLock graphs; graph.wasMoved)
    return fail(CUDA_ERROR_NOT_SUPPORTED, "the graph has been moved into another");
  return update(plan, graph, outcome);
}

Result<Plan::Step *> GraphExec::findStep(const GraphNode &node) {
  auto found = steps.find(node.handle());
  if (found == steps.end())
    return invalidValue("the node was not in the graph when that was instantiated");
  return found->second;
}

Status GraphExec::setParameters(const GraphNode &node, const CUgraphNodeParams &parameters) {
  if (Status status = checkNodeParameters(parameters); status.failed())
    return status;
  if (parameters.type != node.type)
    return invalidValue("the node is of another type");
  std::lock_guard lock(mutex);
  Result<Plan::Step *> step = findStep(node);
  if (step.failed())
    return step.status();
  if (node.type == CU_GRAPH_NODE_TYPE_GRAPH) {
    CUgraphExecUpdateResultInfo ignored;
    Found<Graph> child = Graph::find(parameters.graph.graph);
    return child.ok() ? update((*step)->bodies[0], **child, ignored) : child.status();
  }
  Ref<const Operation> &operation = (*step)->operation;
  Found<const Operation> replacement = makeOperation(parameters, operation.get());
  if (replacement.ok() && (*replacement)->canReplace(*operation))
    return invalidValue("an executable graph's node cannot change its context, its shape or its "
                        "types of memory");
  return replacement.storeIn(operation);
}

Result<Plan::Step *> GraphExec::findSwitchableStep(const GraphNode &node) {
  if (node.type != CU_GRAPH_NODE_TYPE_KERNEL && node.type != CU_GRAPH_NODE_TYPE_MEMCPY &&
      node.type != CU_GRAPH_NODE_TYPE_MEMSET)
    return invalidValue("only kernel, memcpy and memset nodes can be disabled");
  return findStep(node);
}

Status GraphExec::setEnabled(const GraphNode &node, bool enabled) {
  std::lock_guard lock(mutex);
  Result<Plan::Step *> step = findSwitchableStep(node);
  if (step.ok())
    (*step)->enabled = enabled;
  return step.status();
}

Result<unsigned> GraphExec::isEnabled(const GraphNode &node) {
  std::lock_guard lock(mutex);
  Result<Plan::Step *> step = findSwitchableStep(node);
  return step.ok() ? Result<unsigned>((*step)->enabled) : step.status();
}

} // namespace redscale
