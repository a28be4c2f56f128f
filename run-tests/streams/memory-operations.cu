// Streams that write a word, and streams that wait for one.
// RUN: %compile -std=c++17 %s -lcuda -o %t && %run %t | diff -u %S/memory-operations.expected -
#include "../Inputs/gate.h"

SCENARIO(writing) {
  cudaStream_t stream = newStream();
  auto *word = deviceArray<unsigned long long>(2);
  SEE(cuStreamWriteValue64(stream, address(word), 0x100000002, 0));
  SEE(cuStreamWriteValue32(stream, address(word), 9, 0));
  SEE(cuStreamWriteValue32(stream, address(word), 8, CU_STREAM_WRITE_VALUE_NO_MEMORY_BARRIER));
  NEED(cudaStreamSynchronize(stream));
  SEE(fetch(word));
  SEE(cuStreamWriteValue32(stream, address(word) + 2, 1, 0));
  SEE(cuStreamWriteValue64(stream, address(word) + 4, 1, 0));
  SEE(cuStreamWriteValue32(stream, 0, 1, 0));
  SEE(cuStreamWriteValue32(stream, address(word), 1, 8));
  SEE(cuStreamWaitValue32(stream, address(word), 1, 8));
}

/// Whether the wait holds at `before`, and ends at `after`.
static bool waitsFor(unsigned flags, unsigned value, unsigned before, unsigned after) {
  static cudaStream_t stream = newStream();
  volatile unsigned *word = pinnedArray<unsigned>(1);
  *word = before;
  NEED(cuStreamWaitValue32(stream, address(const_cast<unsigned *>(word)), value, flags));
  usleep(100000);
  bool held = cuStreamQuery(stream) == CUDA_ERROR_NOT_READY;
  *word = after;
  NEED(cudaStreamSynchronize(stream));
  return held && cuStreamQuery(stream) == CUDA_SUCCESS;
}

SCENARIO(waiting) {
  SEE(waitsFor(CU_STREAM_WAIT_VALUE_GEQ, 5, 4, 6));
  SEE(waitsFor(CU_STREAM_WAIT_VALUE_GEQ, 0xfffffffe, 0xfffffffd, 0xffffffff));
  SEE(waitsFor(CU_STREAM_WAIT_VALUE_EQ, 5, 6, 5));
  SEE(waitsFor(CU_STREAM_WAIT_VALUE_AND, 6, 1, 2));
  SEE(waitsFor(CU_STREAM_WAIT_VALUE_NOR, 0xfffffff0, 0xf, 0xe));
}

SCENARIO(betweenStreams) {
  Gate gate;
  cudaStream_t waiter = newStream(), writer = newStream();
  auto *words = deviceArray<unsigned long long>(2);
  SEE(cuStreamWaitValue64(waiter, address(words), 1ULL << 40, CU_STREAM_WAIT_VALUE_EQ));
  SEE(gate.passes(waiter));
  CUstreamBatchMemOpParams batch[2]{};
  batch[0].writeValue.operation = CU_STREAM_MEM_OP_WRITE_VALUE_32;
  batch[0].writeValue.address = address(words + 1);
  batch[0].writeValue.value = 3;
  batch[1].writeValue.operation = CU_STREAM_MEM_OP_WRITE_VALUE_64;
  batch[1].writeValue.address = address(words);
  batch[1].writeValue.value64 = 1ULL << 40;
  SEE(cuStreamBatchMemOp(writer, 2, batch, 1));
  SEE(cuStreamBatchMemOp(writer, 0, batch, 0));
  SEE(cuStreamBatchMemOp(writer, 2, batch, 0));
  SEE(gate.passes(waiter));
  SEE(fetch(words + 1));
}
