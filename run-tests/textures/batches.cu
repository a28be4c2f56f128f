// Batched copies.
// RUN: %compile -std=c++17 %s -lcuda -o %t && %run %t | diff -u %S/batches.expected -
#include "../Inputs/gate.h"
#include "Inputs/arrays.h"

static size_t failed;

template <class Error> static const char *outcome(Error result) {
  static std::string text;
  NEED(cudaDeviceSynchronize());
  text = describe(result) + " at " + std::to_string(ptrdiff_t(std::exchange(failed, 77)));
  return text.c_str();
}

struct Batch {
  void *to[3], *from[3];
  size_t sizes[3] = {4, 8, 12}, count = 3;
  cudaMemcpyAttributes attributes[2] = {{cudaMemcpySrcAccessOrderStream},
                                        {cudaMemcpySrcAccessOrderAny}};
  size_t starts[2] = {0, 2}, attributeCount = 2;
  cudaStream_t stream = newStream();

  const char *run() {
    return outcome(cudaMemcpyBatchAsync(to, from, sizes, count, attributes, starts, attributeCount,
                                        &failed, stream));
  }
};

SCENARIO(rows) {
  int *device = deviceArray<int>(8), *pinned = pinnedArray<int>(8), pageable[] = {7, 8, 9};
  int *source = deviceArray<int>(2);
  NEED(cudaMemcpy(source, pageable + 1, 8, cudaMemcpyHostToDevice));
  pinned[0] = 5;
  failed = 77;
  Batch b{{device, pinned + 2, device + 2}, {pinned, source, pageable}};
  SEE(b.run());
  SEE(list(fetch(device), fetch(device + 1), pinned[2], pinned[3], fetch(device + 2),
           fetch(device + 4)));

  NEED(cudaMemset(device, 0, 32));
  NEED(cudaDeviceSynchronize());
  SEE(WITH(b, it.to[1] = nullptr).run());
  SEE(fetch(device));
  SEE(WITH(b, it.from[2] = nullptr).run());
  SEE(WITH(b, it.sizes[1] = 1 << 30).run());
  SEE(WITH(b, it.sizes[1] = 0).run());
  SEE(WITH(b, it.count = 0).run());
  SEE(WITH(b, it.count = 2).run());
  SEE(WITH(b, it.count = 1).run());
  SEE(WITH(b, it.attributeCount = 0).run());
  SEE(WITH(b, it.starts[0] = 1).run());
  SEE(WITH(b, it.starts[1] = 0).run());
  SEE(WITH(b, it.attributes[1].srcAccessOrder = cudaMemcpySrcAccessOrderInvalid).run());
  SEE(WITH(b, it.attributes[1].srcAccessOrder = cudaMemcpySrcAccessOrder(4)).run());
  SEE(WITH(b, it.attributes[1].flags = cudaMemcpyFlagPreferOverlapWithCompute).run());
  SEE(WITH(b, it.attributes[1].flags = 8).run());
  SEE(WITH(b, it.attributes[1].srcLocHint = {cudaMemLocationTypeHost, 0}).run());
  SEE(WITH(b, it.attributes[0].dstLocHint = {cudaMemLocationTypeDevice, 99}).run());
  SEE(WITH(b, it.attributes[0].srcAccessOrder = cudaMemcpySrcAccessOrderDuringApiCall).run());
  SEE(WITH(b, it.stream = cudaStreamLegacy).run());
  SEE(WITH(b, it.stream = cudaStreamPerThread).run());
  SEE(outcome(cudaMemcpyBatchAsync(b.to, b.from, nullptr, 3, b.attributes, b.starts, 2, &failed,
                                   b.stream)));
  SEE(outcome(cudaMemcpyBatchAsync(b.to, b.from, b.sizes, 3, b.attributes, b.starts, 2, nullptr,
                                   b.stream)));

  int *to[] = {device + 6}, *from[] = {pinned};
  SEE(outcome(cudaMemcpyBatchAsync(to, from, b.sizes, 1, b.attributes[0], &failed, b.stream)));
  CUdeviceptr target = address(device + 7), origin = address(source);
  CUmemcpyAttributes inOrder{CU_MEMCPY_SRC_ACCESS_ORDER_STREAM};
  SEE(outcome(
      cuMemcpyBatchAsync(&target, &origin, b.sizes, 1, &inOrder, b.starts, 1, &failed, b.stream)));
  SEE(list(fetch(device + 6), fetch(device + 7)));
}

/// A source that is read during the call may change as soon as it returns.
SCENARIO(fleetingSources) {
  int *device = deviceArray<int>(2), *pinned = pinnedArray<int>(1), local = 3;
  *pinned = 4;
  int *to[] = {device, device + 1}, *from[] = {&local, pinned};
  size_t sizes[] = {4, 4};
  cudaStream_t stream = newStream();
  Gate gate;
  gate.hold(stream);
  gate.returnsWhileShut([&] {
    SEE(cudaMemcpyBatchAsync(to, from, sizes, 2, {cudaMemcpySrcAccessOrderDuringApiCall}, &failed,
                             stream));
    local = *pinned = 0;
  });
  NEED(cudaStreamSynchronize(stream));
  SEE(list(fetch(device), fetch(device + 1)));
}

SCENARIO(whileCapturing) {
  int *device = deviceArray<int>(8);
  Batch b{{device, device + 1, device + 3}, {device + 5, device + 5, device + 5}};
  NEED(cudaStreamBeginCapture(b.stream, cudaStreamCaptureModeRelaxed));
  SEE(cudaMemcpyBatchAsync(b.to, b.from, b.sizes, 3, b.attributes, b.starts, 2, &failed, b.stream));
  cudaGraph_t graph = nullptr;
  SEE(cudaStreamEndCapture(b.stream, &graph));
}

SCENARIO(boxes) {
  cudaArray_t volume = countingArray<int>({4, 3, 3}),
              layers = countingArray<int>({4, 3, 3}, cudaArrayLayered, 100);
  cudaArray_t bytes = countingArray<unsigned char>({16, 3, 3});
  int *pinned = pinnedArray<int>(256);
  std::iota(pinned, pinned + 256, 1000);
  cudaStream_t stream = newStream();
  auto inArray = [](cudaArray_t array, cudaOffset3D offset) {
    cudaMemcpy3DOperand operand{cudaMemcpyOperandTypeArray};
    operand.op.array = {array, offset};
    return operand;
  };
  auto at = [](void *start, size_t rowLength, size_t layerHeight) {
    return cudaMemcpy3DOperand{cudaMemcpyOperandTypePointer, {{start, rowLength, layerHeight}}};
  };
  constexpr auto order = cudaMemcpySrcAccessOrderStream;
  cudaMemcpy3DBatchOp ops[] = {
      {at(pinned, 5, 3), inArray(volume, {1, 1, 1}), {3, 2, 2}, order},
      {inArray(layers, {2, 0, 1}), at(pinned + 100, 0, 0), {2, 3, 2}, order},
      {at(pinned + 50, 7, 0), at(pinned + 200, 0, 4), {5, 2, 2}, order}};
  failed = 77;
  SEE(outcome(cudaMemcpy3DBatchAsync(3, ops, &failed, 0, stream)));
  SEE(list(checksum(download(volume)), checksum(std::vector<int>(pinned, pinned + 256))));
  cudaMemcpy3DBatchOp between{
      inArray(volume, {1, 0, 0}), inArray(layers, {0, 1, 1}), {3, 2, 2}, order};
  SEE(outcome(cuMemcpy3DBatchAsync(1, reinterpret_cast<CUDA_MEMCPY3D_BATCH_OP *>(&between), &failed,
                                   0, stream)));
  SEE(checksum(download(layers)));

  auto second = [&](cudaMemcpy3DBatchOp op) {
    cudaMemcpy3DBatchOp both[] = {ops[2], op};
    return outcome(cudaMemcpy3DBatchAsync(2, both, &failed, 0, stream));
  };
  SEE(second(WITH(ops[0], it.extent.height = 0)));
  SEE(second(WITH(ops[0], it.extent.width = 4)));
  SEE(second(WITH(ops[0], it.src.op.ptr.rowLength = 2)));
  SEE(second(WITH(ops[0], it.src.op.ptr.layerHeight = 1)));
  SEE(second(WITH(ops[0], it.src.op.ptr.ptr = nullptr)));
  SEE(second(WITH(ops[0], it.src.type = {})));
  SEE(second(WITH(ops[0], it.srcAccessOrder = {})));
  SEE(second(WITH(ops[0], it.flags = 8)));
  SEE(second(WITH(between, it.dst.op.array.array = bytes)));
  SEE(outcome(cudaMemcpy3DBatchAsync(3, ops, &failed, 1, stream)));
  SEE(outcome(cudaMemcpy3DBatchAsync(0, ops, &failed, 0, stream)));
  SEE(outcome(cudaMemcpy3DBatchAsync(3, nullptr, &failed, 0, stream)));
  SEE(outcome(cudaMemcpy3DBatchAsync(3, ops, nullptr, 0, stream)));
  SEE(cudaMemcpy3DBatchAsync(3, ops, &failed, 0, nullptr));
}
