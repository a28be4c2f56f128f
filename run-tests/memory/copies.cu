// Copies and fills of every shape: what they move, what they refuse and when they return.
// RUN: %compile -std=c++17 %s -lcuda -o %t && %run %t | diff -u %S/copies.expected -
#include "../Inputs/gate.h"

#include <numeric>

constexpr size_t size = 4096;
using Bytes = std::vector<unsigned char>;

/// Two device buffers and a host buffer. `from` and `host` hold a pattern, and `to` zeros.
struct Buffers {
  Bytes host = Bytes(size);
  unsigned char *from = deviceArray<unsigned char>(size), *to = deviceArray<unsigned char>(size);
  CUdeviceptr source = address(from), target = address(to);
  CUcontext context = currentContext();
  cudaStream_t stream = newStream(cudaStreamDefault);

  Buffers() {
    for (size_t i = 0; i < size; ++i)
      host[i] = i % 251 + 1;
    NEED(cudaMemcpy(from, host.data(), size, cudaMemcpyHostToDevice));
  }

  /// A hash of what is in `to`, which is then cleared.
  unsigned result() {
    Bytes bytes(size);
    NEED(cudaMemcpy(bytes.data(), to, size, cudaMemcpyDeviceToHost));
    NEED(cudaMemset(to, 0, size));
    return std::accumulate(bytes.begin(), bytes.end(), 0U,
                           [](unsigned hash, unsigned byte) { return hash * 31 + byte; });
  }
};

#define EFFECT(...)                                                                                \
  do {                                                                                             \
    SEE(__VA_ARGS__);                                                                              \
    SEE(b.result());                                                                               \
  } while (false)

SCENARIO(linear) {
  Buffers b;
  EFFECT(cudaMemcpy(b.to + 1, b.from + 2, 1001, cudaMemcpyDeviceToDevice));
  EFFECT(cudaMemcpyAsync(b.to, &b.host[3], 77, cudaMemcpyDefault, b.stream));
  EFFECT(cudaMemcpyPeer(b.to, 0, b.from, 0, 64));
  EFFECT(cudaMemcpyPeerAsync(b.to, 0, b.from, 0, 65, b.stream));
  EFFECT(cuMemcpy(b.target, address(b.host.data()), 66));
  EFFECT(cuMemcpyAsync(b.target, b.source, 67, b.stream));
  EFFECT(cuMemcpyHtoD(b.target, b.host.data(), 68));
  EFFECT(cuMemcpyHtoDAsync(b.target, b.host.data(), 69, b.stream));
  EFFECT(cuMemcpyDtoD(b.target, b.source, 70));
  EFFECT(cuMemcpyDtoDAsync(b.target, b.source, 71, b.stream));
  EFFECT(cuMemcpyPeer(b.target, b.context, b.source, b.context, 72));
  EFFECT(cuMemcpyPeerAsync(b.target, b.context, b.source, b.context, 73, b.stream));
  Bytes back(size), again(size);
  SEE(cuMemcpyDtoH(back.data(), b.source, size));
  SEE(back == b.host);
  SEE(cuMemcpyDtoHAsync(again.data(), b.source + 1, size - 1, b.stream));
  SEE(again[0]);
  SEE(cudaMemcpy(again.data(), back.data(), size, cudaMemcpyHostToHost));
  SEE(again == b.host);
}

SCENARIO(refusedCopies) {
  Buffers b;
  Bytes back(size);
  SEE(cudaMemcpy(nullptr, nullptr, 0, cudaMemcpyHostToDevice));
  SEE(cudaMemcpy(nullptr, b.from, 4, cudaMemcpyDeviceToHost));
  SEE(cudaMemcpy(b.to, nullptr, 4, cudaMemcpyHostToDevice));
  SEE(cudaMemcpy(b.to, b.from, 4, bogus<cudaMemcpyKind>()));
  SEE(cudaMemcpy(b.to + 1, b.host.data(), size, cudaMemcpyHostToDevice));
  SEE(cudaMemcpy(back.data(), b.from + 1, size, cudaMemcpyDeviceToHost));
  SEE(cudaMemcpy(back.data(), b.host.data(), 4, cudaMemcpyHostToDevice));
  SEE(cudaMemcpy(back.data(), b.host.data(), 4, cudaMemcpyDeviceToHost));
  SEE(cudaMemcpy(back.data(), b.from, 4, cudaMemcpyHostToDevice));
  SEE(cudaMemcpy(b.to, b.host.data(), 4, cudaMemcpyDeviceToHost));
  SEE(cudaMemcpy(b.to, b.host.data(), 4, cudaMemcpyDeviceToDevice));
  SEE(cudaMemcpy(b.to, b.from, 4, cudaMemcpyHostToDevice));
  SEE(cudaMemcpy(b.to, b.from, 4, cudaMemcpyDeviceToHost));
  SEE(cudaMemcpy(b.to, b.from, 4, cudaMemcpyHostToHost));
  SEE(cudaMemcpy(pinnedArray<int>(1), b.from, 4, cudaMemcpyDeviceToDevice));
  SEE(cuMemcpyHtoD(address(back.data()), b.host.data(), 4));
  SEE(cuMemcpyDtoD(b.target, address(b.host.data()), 4));
  SEE(cudaMemcpyPeer(b.to, 77, b.from, 0, 4));
  SEE(cudaDeviceSynchronize());
}

SCENARIO(rectangles) {
  Buffers b;
  EFFECT(cudaMemcpy2D(b.to, 100, b.host.data(), 40, 33, 9, cudaMemcpyHostToDevice));
  EFFECT(cudaMemcpy2DAsync(b.to + 3, 64, b.from + 1, 51, 17, 20, cudaMemcpyDefault, b.stream));
  Bytes back(size);
  SEE(cudaMemcpy2D(back.data(), 10, b.from, 100, 7, 3, cudaMemcpyDeviceToHost));
  SEE(back[20] * 1000 + back[27]);
  SEE(cudaMemcpy2D(back.data(), 8, b.host.data(), 16, 7, 3, cudaMemcpyHostToHost));
  SEE(back[16]);
  SEE(cudaMemcpy2D(b.to, 16, b.from, 64, 17, 2, cudaMemcpyDefault));
  SEE(cudaMemcpy2D(b.to, 64, b.from, 64, 64, 65, cudaMemcpyDefault));
  SEE(cudaMemcpy2D(b.to, 64, b.from, 64, 0, 2, cudaMemcpyDefault));

  CUDA_MEMCPY2D copy{};
  copy.srcMemoryType = CU_MEMORYTYPE_HOST;
  copy.srcHost = b.host.data();
  copy.srcXInBytes = 2;
  copy.srcY = 3;
  copy.srcPitch = 50;
  copy.dstMemoryType = CU_MEMORYTYPE_DEVICE;
  copy.dstDevice = b.target;
  copy.dstXInBytes = 5;
  copy.dstY = 1;
  copy.dstPitch = 512;
  copy.WidthInBytes = 21;
  copy.Height = 4;
  EFFECT(cuMemcpy2D(&copy));
  ++copy.Height;
  EFFECT(cuMemcpy2DUnaligned(&copy));
  ++copy.Height;
  EFFECT(cuMemcpy2DAsync(&copy, b.stream));
  copy.WidthInBytes = 49;
  SEE(cuMemcpy2D(&copy));
  copy.WidthInBytes = 8;
  copy.dstMemoryType = bogus<CUmemorytype>();
  SEE(cuMemcpy2D(&copy));
  SEE(cuMemcpy2D(nullptr));
}

template <class Copy> Copy driverVolume(const Buffers &b) {
  Copy copy{};
  copy.srcMemoryType = CU_MEMORYTYPE_DEVICE;
  copy.srcDevice = b.source;
  copy.srcPitch = 32;
  copy.srcHeight = 8;
  copy.srcZ = 1;
  copy.dstMemoryType = CU_MEMORYTYPE_DEVICE;
  copy.dstDevice = b.target;
  copy.dstPitch = 64;
  copy.dstHeight = 6;
  copy.dstY = 2;
  copy.WidthInBytes = 9;
  copy.Height = 3;
  copy.Depth = 4;
  return copy;
}

template <class Copy> Copy runtimeVolume(const Buffers &b) {
  Copy copy{};
  copy.srcPtr = make_cudaPitchedPtr(b.from, 32, 32, 8);
  copy.srcPos = make_cudaPos(1, 2, 3);
  copy.dstPtr = make_cudaPitchedPtr(b.to, 64, 64, 6);
  copy.dstPos = make_cudaPos(3, 0, 1);
  copy.extent = make_cudaExtent(11, 5, 2);
  return copy;
}

SCENARIO(volumes) {
  Buffers b;
  auto driver = driverVolume<CUDA_MEMCPY3D>(b);
  EFFECT(cuMemcpy3D(&driver));
  EFFECT(cuMemcpy3DAsync(&driver, b.stream));
  auto driverPeer = driverVolume<CUDA_MEMCPY3D_PEER>(b);
  driverPeer.srcContext = driverPeer.dstContext = b.context;
  EFFECT(cuMemcpy3DPeer(&driverPeer));
  EFFECT(cuMemcpy3DPeerAsync(&driverPeer, b.stream));
  auto runtime = runtimeVolume<cudaMemcpy3DParms>(b);
  runtime.kind = cudaMemcpyDeviceToDevice;
  EFFECT(cudaMemcpy3D(&runtime));
  EFFECT(cudaMemcpy3DAsync(&runtime, b.stream));
  auto runtimePeer = runtimeVolume<cudaMemcpy3DPeerParms>(b);
  EFFECT(cudaMemcpy3DPeer(&runtimePeer));
  EFFECT(cudaMemcpy3DPeerAsync(&runtimePeer, b.stream));
  driver.Height = 5;
  SEE(cuMemcpy3D(&driver));
  runtime.extent.width = 33;
  SEE(cudaMemcpy3D(&runtime));
}

SCENARIO(fills) {
  Buffers b;
  EFFECT(cudaMemset(b.to + 1, 0x1ab, 1001));
  EFFECT(cudaMemsetAsync(b.to + 2, 3, 5, b.stream));
  EFFECT(cudaMemset2D(b.to + 1, 100, 4, 33, 7));
  EFFECT(cudaMemset2DAsync(b.to, 64, 5, 64, 3, b.stream));
  cudaPitchedPtr volume = make_cudaPitchedPtr(b.to, 32, 32, 8);
  EFFECT(cudaMemset3D(volume, 6, make_cudaExtent(5, 3, 4)));
  EFFECT(cudaMemset3DAsync(volume, 7, make_cudaExtent(32, 8, 2), b.stream));
  EFFECT(cuMemsetD8(b.target + 3, 8, 9));
  EFFECT(cuMemsetD16(b.target + 2, 0x1234, 9));
  EFFECT(cuMemsetD32(b.target + 4, 0x12345678, 9));
  EFFECT(cuMemsetD8Async(b.target, 9, 10, b.stream));
  EFFECT(cuMemsetD16Async(b.target, 0x2345, 10, b.stream));
  EFFECT(cuMemsetD32Async(b.target, 0x23456789, 10, b.stream));
  EFFECT(cuMemsetD2D8(b.target, 40, 1, 7, 3));
  EFFECT(cuMemsetD2D16(b.target, 40, 0x0102, 7, 3));
  EFFECT(cuMemsetD2D32(b.target, 40, 0x01020304, 7, 3));
  EFFECT(cuMemsetD2D8Async(b.target, 40, 2, 6, 4, b.stream));
  EFFECT(cuMemsetD2D16Async(b.target, 40, 0x0203, 6, 4, b.stream));
  EFFECT(cuMemsetD2D32Async(b.target, 40, 0x02030405, 6, 4, b.stream));
  SEE(cudaMemset(nullptr, 0, 0));
  SEE(cudaMemset(nullptr, 0, 4));
  SEE(cudaMemset(b.to + 1, 0, size));
  SEE(cudaMemset(b.host.data(), 0, 4));
  SEE(cuMemsetD32(b.target + 2, 0, 1));
  SEE(cuMemsetD2D32(b.target, 42, 0, 2, 2));
  SEE(cudaMemset2D(b.to, 8, 0, 9, 2));
  int *pinned = pinnedArray<int>(1);
  SEE(cudaMemset(pinned, 1, 4));
  SEE(*pinned);
}

__constant__ int table[4] = {1, 2, 3, 4};
__device__ int total;
__global__ void addUp() { total = table[0] + table[1] + table[2] + table[3]; }

SCENARIO(symbols) {
  int ten = 10, twenty = 20, sum = 0, notOnDevice = 0;
  size_t bytes = 0;
  void *where = nullptr;
  cudaStream_t stream = newStream(cudaStreamDefault);
  SEE(cudaMemcpyToSymbol(table, &ten, 4, 4));
  SEE(cudaMemcpyToSymbolAsync(table, &twenty, 4, 12, cudaMemcpyHostToDevice, stream));
  addUp<<<1, 1>>>();
  SEE(cudaMemcpyFromSymbolAsync(&sum, total, 4, 0, cudaMemcpyDeviceToHost, stream));
  SEE(cudaStreamSynchronize(stream));
  SEE(sum);
  SEE(cudaGetSymbolSize(&bytes, table));
  SEE(bytes);
  SEE(cudaGetSymbolAddress(&where, total));
  SEE(fetch(static_cast<int *>(where)));
  SEE(cudaFree(where));
  SEE(cudaMemcpyToSymbol(table, &ten, 4, 16));
  SEE(cudaMemcpyToSymbol(table, &ten, 4, 0, cudaMemcpyDeviceToHost));
  SEE(cudaMemcpyFromSymbol(&sum, table, 4, 0, cudaMemcpyHostToDevice));
  SEE(cudaMemcpyFromSymbol(&sum, notOnDevice, 4));
  SEE(cudaGetSymbolAddress(&where, notOnDevice));
}

template <class Call> bool returnsAtOnce(Call call) {
  Gate gate;
  gate.hold(nullptr);
  bool early = gate.returnsWhileShut([&] { NEED(call()); });
  NEED(cudaDeviceSynchronize());
  return early;
}

SCENARIO(blocking) {
  Buffers b;
  int *pinned = pinnedArray<int>(1), pageable = 0;
  SEE(returnsAtOnce([&] { return cudaMemcpy(b.to, b.from, 4, cudaMemcpyDefault); }));
  SEE(returnsAtOnce([&] { return cudaMemcpy(b.to, pinned, 4, cudaMemcpyDefault); }));
  SEE(returnsAtOnce([&] { return cudaMemcpyAsync(pinned, b.from, 4, cudaMemcpyDefault); }));
  SEE(returnsAtOnce([&] { return cudaMemcpyAsync(&pageable, b.from, 4, cudaMemcpyDefault); }));
  SEE(returnsAtOnce([&] { return cudaMemcpyAsync(b.to, &pageable, 4, cudaMemcpyDefault); }));
  SEE(returnsAtOnce([&] { return cudaMemset(b.to, 0, 4); }));
  SEE(returnsAtOnce([&] { return cudaMemset(pinned, 0, 4); }));
}

// The source of an asynchronous copy from pageable memory may be reused as soon as it returns.
SCENARIO(pageableSourceIsReused) {
  constexpr int count = 3000;
  int *cells = deviceArray<int>(count), wrong = 0;
  cudaStream_t stream = newStream();
  for (int i = 0; i < count; ++i)
    NEED(cudaMemcpyAsync(cells + i, &i, sizeof i, cudaMemcpyHostToDevice, stream));
  std::vector<int> back(count);
  NEED(cudaMemcpyAsync(back.data(), cells, sizeof(int) * count, cudaMemcpyDeviceToHost, stream));
  NEED(cudaStreamSynchronize(stream));
  for (int i = 0; i < count; ++i)
    wrong += back[i] != i;
  SEE(wrong);
}
