// Streams that write a word of memory, or wait for one.
#include "generated/driver_bodies.h"

#include "runtime/core/region.h"
#include "runtime/hip/library.h"

namespace redscale::driver {
namespace {

struct WordOperation {
  bool waits;
  size_t size;
  Address address;
  uint64_t value;
  unsigned flags;

  Status check() const {
    if (waits && flags & CU_STREAM_WAIT_VALUE_FLUSH)
      return fail(CUDA_ERROR_NOT_SUPPORTED, "the device cannot flush remote writes");
    if (flags > (waits ? CU_STREAM_WAIT_VALUE_NOR : 0) || address % size)
      return invalidValue("the flags are unknown, or the address is not aligned");
    unsigned access = waits ? CU_MEM_ACCESS_FLAGS_PROT_READ : CU_MEM_ACCESS_FLAGS_PROT_READWRITE;
    return locate({address, Region::Claim::Device}, {size}, access).status();
  }

  /// HIP numbers the conditions as CUDA does. Its NOR looks only at the bits in its mask.
  hip::Error enqueue(hip::Stream queue) const {
    const hip::Api &api = hip::api();
    void *word = pointerTo(address);
    if (waits)
      return size == 4 ? api.hipStreamWaitValue32(queue, word, value, flags, UINT32_MAX)
                       : api.hipStreamWaitValue64(queue, word, value, flags, UINT64_MAX);
    return size == 4 ? api.hipStreamWriteValue32(queue, word, value, 0)
                     : api.hipStreamWriteValue64(queue, word, value, 0);
  }
};

/// All or nothing.
Status submit(Stream &stream, std::span<const WordOperation> operations) {
  for (const WordOperation &operation : operations)
    if (Status failed = operation.check())
      return failed;
  for (const WordOperation &operation : operations)
    if (Status failed = stream.submit([&](hip::Stream queue) { return operation.enqueue(queue); }))
      return failed;
  return success;
}

Status submit(Stream &stream, const WordOperation &operation) {
  return submit(stream, std::span(&operation, 1));
}

} // namespace

Status impl::cuStreamWaitValue32(Stream &stream, CUdeviceptr address, cuuint32_t value,
                                 unsigned int flags) {
  return submit(stream, {true, 4, address, value, flags});
}

Status impl::cuStreamWaitValue64(Stream &stream, CUdeviceptr address, cuuint64_t value,
                                 unsigned int flags) {
  return submit(stream, {true, 8, address, value, flags});
}

Status impl::cuStreamWriteValue32(Stream &stream, CUdeviceptr address, cuuint32_t value,
                                  unsigned int flags) {
  return submit(stream, {false, 4, address, value, flags});
}

Status impl::cuStreamWriteValue64(Stream &stream, CUdeviceptr address, cuuint64_t value,
                                  unsigned int flags) {
  return submit(stream, {false, 8, address, value, flags});
}

Status impl::cuStreamBatchMemOp(Stream &stream, unsigned int count, CUstreamBatchMemOpParams *batch,
                                unsigned int flags) {
  if (flags || count >= 256 || (count && !batch))
    return invalidValue("a batch has fewer than 256 operations, and no flags");
  std::vector<WordOperation> operations;
  for (const CUstreamBatchMemOpParams &entry : std::span(batch, count)) {
    const auto &wait = entry.waitValue;
    const auto &write = entry.writeValue;
    switch (numberOf(entry.operation)) {
    case CU_STREAM_MEM_OP_WAIT_VALUE_32:
      operations.push_back({true, 4, wait.address, wait.value, wait.flags});
      break;
    case CU_STREAM_MEM_OP_WAIT_VALUE_64:
      operations.push_back({true, 8, wait.address, wait.value64, wait.flags});
      break;
    case CU_STREAM_MEM_OP_WRITE_VALUE_32:
      operations.push_back({false, 4, write.address, write.value, write.flags});
      break;
    case CU_STREAM_MEM_OP_WRITE_VALUE_64:
      operations.push_back({false, 8, write.address, write.value64, write.flags});
      break;
    case CU_STREAM_MEM_OP_BARRIER:
      // HIP puts a barrier before every write.
      break;
    case CU_STREAM_MEM_OP_FLUSH_REMOTE_WRITES:
      return fail(CUDA_ERROR_NOT_SUPPORTED, "the device cannot flush remote writes");
    default:
      return invalidValue("there is no such memory operation");
    }
  }
  return submit(stream, operations);
}

} // namespace redscale::driver
