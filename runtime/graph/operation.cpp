#include "runtime/graph/operation.h"

#include "runtime/array/copy_plan.h"
#include "runtime/context/context_stack.h"
#include "runtime/context/event.h"
#include "runtime/context/host_function.h"
#include "runtime/graph/kernel_operation.h"
#include "runtime/memory/stream_memory_ops.h"

#include <algorithm>

namespace redscale {
namespace {

using Made = Found<const Operation>;

CUgraphExecUpdateResult allowedIf(bool allowed) {
  return allowed ? CU_GRAPH_EXEC_UPDATE_SUCCESS : CU_GRAPH_EXEC_UPDATE_ERROR_PARAMETERS_CHANGED;
}

Found<Context> chooseContext(CUcontext given, const Operation *replaced) {
  if (given)
    return Context::find(given);
  return replaced ? replaced->context : contextStack::current();
}

class CopyOperation : public Operation {
public:
  static Made make(const CUgraphNodeParams &parameters, const Operation *replaced) {
    const CUDA_MEMCPY_NODE_PARAMS &node = parameters.memcpy;
    Found<Context> context = chooseContext(node.copyCtx, replaced);
    Result<CopyPlan> plan = context.ok() ? planCopy(node.copyParams) : context.status();
    if (plan.failed())
      return plan.status();
    if (node.flags || node.reserved || plan->extent.empty())
      return invalidValue("a copy node must copy something, and has no flags");
    auto operation = std::make_shared<CopyOperation>(parameters, *context, *plan);
    if (Status status = operation->place(operation->plan.to, CU_MEM_ACCESS_FLAGS_PROT_READWRITE);
        status.failed())
      return status;
    if (Status status = operation->place(operation->plan.from, CU_MEM_ACCESS_FLAGS_PROT_READ);
        status.failed())
      return status;
    return Made(operation);
  }

  CopyOperation(const CUgraphNodeParams &parameters, const Ref<Context> &context, CopyPlan plan)
      : Operation(parameters, context), plan(plan) {
    described.memcpy.copyCtx = context->handle();
  }

  /// With pageable memory this reads the source at once or waits, like cudaMemcpyAsync. NVIDIA's
  /// graph launch does the same.
  Status enqueue(Stream &stream) const override {
    return copy(stream, Call::Asynchronous, plan.to, plan.from, plan.extent);
  }

  /// NVIDIA's driver lets an update change a copy's addresses and size only if it has one row, and
  /// never its memory types.
  [[nodiscard]] CUgraphExecUpdateResult canReplace(const Operation &other) const override {
    const auto &old = static_cast<const CopyOperation &>(other);
    const CUDA_MEMCPY3D &now = described.memcpy.copyParams, &was = old.described.memcpy.copyParams;
    return allowedIf(now.srcMemoryType == was.srcMemoryType &&
                     now.dstMemoryType == was.dstMemoryType &&
                     ((isOneRow() && old.isOneRow()) || layout() == old.layout()));
  }

private:
  /// Checks a region. If it is in memory that CUDA knows, requires that to be true at each launch
  /// too: otherwise a freed address would be mistaken for pageable memory.
  Status place(Region &region, unsigned access) const {
    Result<Placement> placement = locate(region, plan.extent, access);
    if (placement.ok() && placement->memory != Placement::Memory::Pageable)
      region.claim = Region::Claim::Device;
    return placement.status();
  }

  [[nodiscard]] bool isOneRow() const { return plan.extent.height * plan.extent.depth == 1; }
  [[nodiscard]] std::array<size_t, 9> layout() const {
    const auto &[to, from, extent] = plan;
    return {to.address,        to.pitch,     to.rowsPerSlice, from.address, from.pitch,
            from.rowsPerSlice, extent.width, extent.height,   extent.depth};
  }

  CopyPlan plan;
};

class FillOperation : public Operation {
public:
  static Made make(const CUgraphNodeParams &parameters, const Operation *replaced) {
    const CUDA_MEMSET_NODE_PARAMS_v2 &node = parameters.memset;
    Found<Context> context = chooseContext(node.ctx, replaced);
    if (context.failed())
      return context.status();
    if (!node.width || !node.height ||
        (node.elementSize != 1 && node.elementSize != 2 && node.elementSize != 4))
      return invalidValue("a memset node must set something, in elements of 1, 2 or 4 bytes");
    auto operation = std::make_shared<FillOperation>(parameters, *context);
    if (Status status = checkFill(operation->region(), operation->pattern(), operation->extent());
        status.failed())
      return status;
    return Made(operation);
  }

  FillOperation(const CUgraphNodeParams &parameters, const Ref<Context> &context)
      : Operation(parameters, context) {
    described.memset.ctx = context->handle();
  }

  Status enqueue(Stream &stream) const override {
    return fill(stream, Call::Asynchronous, region(), pattern(), extent());
  }

  [[nodiscard]] CUgraphExecUpdateResult canReplace(const Operation &old) const override {
    const CUDA_MEMSET_NODE_PARAMS_v2 &now = described.memset, &was = old.parameters().memset;
    return allowedIf(now.height == was.height &&
                     (now.height == 1 || (now.width == was.width && now.pitch == was.pitch &&
                                          now.elementSize == was.elementSize)));
  }

private:
  [[nodiscard]] Region region() const {
    return {described.memset.dst, Region::Claim::Device, described.memset.pitch};
  }
  [[nodiscard]] Extent extent() const { return {described.memset.width, described.memset.height}; }
  [[nodiscard]] Pattern pattern() const {
    uint32_t value = described.memset.value;
    if (described.memset.elementSize == 4)
      return value;
    return described.memset.elementSize == 2 ? Pattern(uint16_t(value)) : Pattern(uint8_t(value));
  }
};

class HostOperation : public Operation {
public:
  using Operation::Operation;

  Status enqueue(Stream &stream) const override {
    return launchHostFunction(stream, described.host.fn, described.host.userData);
  }
};

class EventOperation : public Operation {
public:
  static Made make(const CUgraphNodeParams &parameters) {
    bool records = parameters.type == CU_GRAPH_NODE_TYPE_EVENT_RECORD;
    CUevent handle = records ? parameters.eventRecord.event : parameters.eventWait.event;
    Found<Event> event = handle ? Event::find(handle) : invalidValue("the event is null");
    if (event.failed())
      return event.status();
    return Made(std::make_shared<EventOperation>(parameters, records, *event));
  }

  EventOperation(const CUgraphNodeParams &parameters, bool records, const Ref<Event> &event)
      : Operation(parameters, records ? event->owner : nullptr), event(event) {}

  Status enqueue(Stream &stream) const override {
    return type() == CU_GRAPH_NODE_TYPE_EVENT_RECORD ? event->record(stream, 0)
                                                     : event->enqueueGraphWait(stream);
  }

private:
  const Ref<Event> event;
};

class BatchOperation : public Operation {
public:
  static Made make(const CUgraphNodeParams &parameters, const Operation *replaced) {
    const CUDA_BATCH_MEM_OP_NODE_PARAMS_v2 &node = parameters.memOp;
    Found<Context> context = chooseContext(node.ctx, replaced);
    Result<StreamMemoryOps> batch =
        context.ok() ? checkStreamMemoryOps(node.paramArray, node.count, node.flags)
                     : context.status();
    if (batch.failed())
      return batch.status();
    return Made(std::make_shared<BatchOperation>(parameters, *context, *batch));
  }

  BatchOperation(const CUgraphNodeParams &parameters, const Ref<Context> &context,
                 StreamMemoryOps given)
      : Operation(parameters, context), batch(given.begin(), given.end()) {
    described.memOp.ctx = context->handle();
    described.memOp.paramArray = batch.data();
  }

  Status enqueue(Stream &stream) const override { return submitStreamMemoryOps(stream, batch); }

  [[nodiscard]] CUgraphExecUpdateResult canReplace(const Operation &old) const override {
    return allowedIf(batch.size() == old.parameters().memOp.count);
  }

private:
  std::vector<CUstreamBatchMemOpParams> batch;
};

/// The size of each node type's parameters, indexed by CUgraphNodeType.
constexpr size_t parameterSizes[] = {
    sizeof(CUDA_KERNEL_NODE_PARAMS_v3),         sizeof(CUDA_MEMCPY_NODE_PARAMS),
    sizeof(CUDA_MEMSET_NODE_PARAMS_v2),         sizeof(CUDA_HOST_NODE_PARAMS_v2),
    sizeof(CUDA_CHILD_GRAPH_NODE_PARAMS),       0,
    sizeof(CUDA_EVENT_WAIT_NODE_PARAMS),        sizeof(CUDA_EVENT_RECORD_NODE_PARAMS),
    sizeof(CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2), sizeof(CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2),
    sizeof(CUDA_MEM_ALLOC_NODE_PARAMS_v2),      sizeof(CUDA_MEM_FREE_NODE_PARAMS),
    sizeof(CUDA_BATCH_MEM_OP_NODE_PARAMS_v2),   sizeof(CUDA_CONDITIONAL_NODE_PARAMS)};

bool isZero(std::span<const std::byte> bytes) {
  return std::ranges::all_of(bytes, [](std::byte byte) { return byte == std::byte(); });
}

} // namespace

Status checkNodeParameters(const CUgraphNodeParams &parameters) {
  unsigned type = enumValue(parameters.type);
  if (type >= std::size(parameterSizes))
    return invalidValue("there is no such type of node");
  if (parameters.reserved2 || !isZero(std::as_bytes(std::span(parameters.reserved0))) ||
      !isZero(std::as_bytes(std::span(parameters.reserved1)).subspan(parameterSizes[type])))
    return invalidValue("the reserved bytes of a node's parameters must be zero");
  return success;
}

Made makeOperation(const CUgraphNodeParams &parameters, const Operation *replaced) {
  switch (parameters.type) {
  case CU_GRAPH_NODE_TYPE_KERNEL:
    return KernelOperation::make(
        parameters.kernel, replaced ? static_cast<const KernelOperation *>(replaced)->attributes()
                                    : LaunchAttributes());
  case CU_GRAPH_NODE_TYPE_MEMCPY:
    return CopyOperation::make(parameters, replaced);
  case CU_GRAPH_NODE_TYPE_MEMSET:
    return FillOperation::make(parameters, replaced);
  case CU_GRAPH_NODE_TYPE_HOST:
    if (!parameters.host.fn)
      return invalidValue("the host function is null");
    return Made(std::make_shared<HostOperation>(parameters));
  case CU_GRAPH_NODE_TYPE_EMPTY:
    return Made(std::make_shared<Operation>(parameters));
  case CU_GRAPH_NODE_TYPE_WAIT_EVENT:
  case CU_GRAPH_NODE_TYPE_EVENT_RECORD:
    return EventOperation::make(parameters);
  case CU_GRAPH_NODE_TYPE_BATCH_MEM_OP:
    return BatchOperation::make(parameters, replaced);
  case CU_GRAPH_NODE_TYPE_EXT_SEMAS_SIGNAL:
  case CU_GRAPH_NODE_TYPE_EXT_SEMAS_WAIT:
    return fail(CUDA_ERROR_NOT_SUPPORTED, "there are no external semaphores");
  default:
    return fail(CUDA_ERROR_NOT_SUPPORTED, "the parameters of this type of node cannot change");
  }
}

} // namespace redscale
