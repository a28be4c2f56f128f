// An executable graph: the plan that was made from a graph at instantiation, which can be launched
// and updated.
#pragma once

#include "runtime/graph/schedule.h"

namespace redscale {

class GraphExec : public HandleObject<GraphExec, CUgraphExec, handles::Kind::GraphExec,
                                      CUDA_ERROR_INVALID_VALUE> {
public:
  /// Instantiates a graph. `upload` is the stream to upload it in, or null if no upload is wanted.
  static Result<CUgraphExec> create(Graph &graph, uint64_t flags, Plan::InstantiateError &error,
                                    Stream *upload = nullptr);
  static Result<CUgraphExec> create(Graph &graph, uint64_t flags);
  /// `findStream` is called only if the parameters ask for an upload.
  static Result<CUgraphExec> create(Graph &graph, CUDA_GRAPH_INSTANTIATE_PARAMS &parameters,
                                    llvm::function_ref<Found<Stream>(CUstream)> findStream);

  GraphExec(Plan plan, uint64_t flags);

  /// Returns at once. Launches that are running continue, and keep alive what they use.
  Status destroy();

  Status launch(Stream &stream);
  Status upload(Stream &stream);

  /// These changes affect only later launches. `node` is a node of the graph that was instantiated.
  Status update(const Graph &graph, CUgraphExecUpdateResultInfo &outcome);
  Status setParameters(const GraphNode &node, const CUgraphNodeParams &parameters);
  Status setEnabled(const GraphNode &node, bool enabled);
  Result<unsigned> isEnabled(const GraphNode &node);

  /// The instantiation flags, reduced to those that NVIDIA's driver reports.
  [[nodiscard]] uint64_t reportedFlags() const;

  const unsigned id = Graph::nextId();

private:
  Result<Plan::Step *> findStep(const GraphNode &node);
  Result<Plan::Step *> findSwitchableStep(const GraphNode &node);
  Status update(Plan &part, const Graph &graph, CUgraphExecUpdateResultInfo &outcome);
  void collectResources();
  Status submit(Stream &stream, Markers &end);

  const uint64_t flags;

  /// Lock order: this mutex is taken before the graph lock.
  std::mutex mutex;
  Plan plan;
  std::unordered_map<CUgraphNode, Plan::Step *> steps;
  std::vector<const MemoryOperation *> memory;
  std::vector<const Condition *> conditions;
  BranchStreams branches;
  Markers lastLaunch;
  uint64_t lastStream = 0;
  /// While this exists, a graph that has exclusive resources cannot be instantiated again.
  Ref<void> instantiationToken;
};

} // namespace redscale
