#include "runtime/memory/stream_memory_ops.h"

#include "runtime/context/context.h"
#include "runtime/memory/region.h"

#include "runtime/hip/library.h"

namespace redscale {
namespace {

constexpr Status cannotFlush =
    fail(CUDA_ERROR_NOT_SUPPORTED, "the device cannot flush remote writes");

Status checkWord(Address address, size_t size, bool flagsAreKnown, unsigned access) {
  if (!flagsAreKnown || address % size)
    return invalidValue("the flags are unknown, or the address is not aligned");
  return locate({address, Region::Claim::Device}, {size}, access).status();
}

Status check(const CUstreamBatchMemOpParams &operation) {
  const auto &wait = operation.waitValue;
  const auto &write = operation.writeValue;
  switch (int kind = enumValue(operation.operation)) {
  case CU_STREAM_MEM_OP_WAIT_VALUE_32:
  case CU_STREAM_MEM_OP_WAIT_VALUE_64:
    if (wait.flags & CU_STREAM_WAIT_VALUE_FLUSH)
      return cannotFlush;
    return checkWord(wait.address, kind == CU_STREAM_MEM_OP_WAIT_VALUE_32 ? 4 : 8,
                     wait.flags <= CU_STREAM_WAIT_VALUE_NOR, CU_MEM_ACCESS_FLAGS_PROT_READ);
  case CU_STREAM_MEM_OP_WRITE_VALUE_32:
  case CU_STREAM_MEM_OP_WRITE_VALUE_64:
    return checkWord(write.address, kind == CU_STREAM_MEM_OP_WRITE_VALUE_32 ? 4 : 8, !write.flags,
                     CU_MEM_ACCESS_FLAGS_PROT_READWRITE);
  case CU_STREAM_MEM_OP_BARRIER:
    return success;
  case CU_STREAM_MEM_OP_FLUSH_REMOTE_WRITES:
    return cannotFlush;
  default:
    return invalidValue("there is no such memory operation");
  }
}

/// HIP numbers the wait conditions as CUDA does. Its NOR looks only at the bits in the mask, so the
/// mask has all bits set.
hip::Error enqueue(hip::Stream queue, const CUstreamBatchMemOpParams &operation) {
  const hip::Api &api = hip::api();
  const auto &wait = operation.waitValue;
  const auto &write = operation.writeValue;
  switch (operation.operation) {
  case CU_STREAM_MEM_OP_WAIT_VALUE_32:
    return api.hipStreamWaitValue32(queue, pointerTo(wait.address), wait.value, wait.flags,
                                    UINT32_MAX);
  case CU_STREAM_MEM_OP_WAIT_VALUE_64:
    return api.hipStreamWaitValue64(queue, pointerTo(wait.address), wait.value64, wait.flags,
                                    UINT64_MAX);
  case CU_STREAM_MEM_OP_WRITE_VALUE_32:
    return api.hipStreamWriteValue32(queue, pointerTo(write.address), write.value, 0);
  case CU_STREAM_MEM_OP_WRITE_VALUE_64:
    return api.hipStreamWriteValue64(queue, pointerTo(write.address), write.value64, 0);
  default:
    // A barrier needs no call, because HIP puts one before every write.
    return CUDA_SUCCESS;
  }
}

} // namespace

Result<StreamMemoryOps> checkStreamMemoryOps(const CUstreamBatchMemOpParams *batch, unsigned count,
                                             unsigned flags) {
  if (flags || count >= 256 || (count && !batch))
    return invalidValue("a batch has fewer than 256 operations, and no flags");
  StreamMemoryOps operations(batch, count);
  for (const CUstreamBatchMemOpParams &operation : operations)
    if (Status status = check(operation); status.failed())
      return status;
  return operations;
}

Status submitStreamMemoryOps(Stream &stream, StreamMemoryOps operations) {
  if (stream.isCapturing()) {
    CUgraphNodeParams node = nodeParameters(CU_GRAPH_NODE_TYPE_BATCH_MEM_OP);
    node.memOp = {stream.context->handle(), unsigned(operations.size()),
                  const_cast<CUstreamBatchMemOpParams *>(operations.data()), 0};
    return captureRecorder->addNode(stream, node);
  }
  for (const CUstreamBatchMemOpParams &operation : operations)
    if (Status status = stream.submit([&](hip::Stream queue) { return enqueue(queue, operation); });
        status.failed())
      return status;
  return success;
}

} // namespace redscale
