// Streams that write a word of memory, or wait for one.
#include "generated/driver_bodies.h"

#include "runtime/memory/stream_memory_ops.h"

namespace redscale::driver {
namespace {

/// Submits one write or wait. Both kinds have the same layout, and a 32-bit value is the low half
/// of the 64-bit one.
Status submit(Stream &stream, CUstreamBatchMemOpType kind, CUdeviceptr address, uint64_t value,
              unsigned flags) {
  CUstreamBatchMemOpParams operation{};
  operation.waitValue.operation = kind;
  operation.waitValue.address = address;
  operation.waitValue.value64 = value;
  operation.waitValue.flags = flags;
  return impl::cuStreamBatchMemOp(stream, 1, &operation, 0);
}

} // namespace

Status impl::cuStreamWaitValue32(Stream &stream, CUdeviceptr address, cuuint32_t value,
                                 unsigned int flags) {
  return submit(stream, CU_STREAM_MEM_OP_WAIT_VALUE_32, address, value, flags);
}

Status impl::cuStreamWaitValue64(Stream &stream, CUdeviceptr address, cuuint64_t value,
                                 unsigned int flags) {
  return submit(stream, CU_STREAM_MEM_OP_WAIT_VALUE_64, address, value, flags);
}

Status impl::cuStreamWriteValue32(Stream &stream, CUdeviceptr address, cuuint32_t value,
                                  unsigned int flags) {
  return submit(stream, CU_STREAM_MEM_OP_WRITE_VALUE_32, address, value, flags);
}

Status impl::cuStreamWriteValue64(Stream &stream, CUdeviceptr address, cuuint64_t value,
                                  unsigned int flags) {
  return submit(stream, CU_STREAM_MEM_OP_WRITE_VALUE_64, address, value, flags);
}

Status impl::cuStreamBatchMemOp(Stream &stream, unsigned int count, CUstreamBatchMemOpParams *batch,
                                unsigned int flags) {
  Result<StreamMemoryOps> operations = checkStreamMemoryOps(batch, count, flags);
  return operations.ok() ? submitStreamMemoryOps(stream, *operations) : operations.status();
}

} // namespace redscale::driver
