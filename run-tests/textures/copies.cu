// Copies to, from and between arrays: what they move and what they refuse.
// RUN: %compile -std=c++17 %s -lcuda -o %t && %run %t | diff -u %S/copies.expected -
#include "Inputs/arrays.h"

constexpr auto toDevice = cudaMemcpyHostToDevice, toHost = cudaMemcpyDeviceToHost;
constexpr auto within = cudaMemcpyDeviceToDevice, onHost = cudaMemcpyHostToHost;

static cudaArray_t line, image, other, volume, layers, lines, bytes;
static unsigned char *host, *device;
static cudaStream_t stream;
constexpr size_t bufferSize = 1024;

static void prepare() {
  line = countingArray<int>({16, 0, 0});
  image = countingArray<int>({8, 4, 0}, 0, 100);
  other = countingArray<int>({6, 6, 0}, 0, 200);
  volume = countingArray<int>({4, 3, 3}, 0, 300);
  layers = countingArray<int>({4, 3, 3}, cudaArrayLayered, 400);
  lines = countingArray<int>({4, 0, 3}, cudaArrayLayered, 500);
  bytes = countingArray<unsigned char>({32, 4, 0});
  host = pinnedArray<unsigned char>(bufferSize);
  device = deviceArray<unsigned char>(bufferSize);
  stream = newStream(cudaStreamDefault);
}

/// Makes a copy between fresh buffers, and sums up the buffers and the arrays if it succeeds.
template <class Copy> static std::string outcome(Copy copy) {
  static Random random;
  Bytes all = random.bytes(2 * bufferSize);
  std::memcpy(host, all.data(), bufferSize);
  NEED(cudaMemcpy(device, &all[bufferSize], bufferSize, toDevice));
  if (auto result = copy())
    return describe(result);
  NEED(cudaMemcpy(&all[bufferSize], device, bufferSize, toHost));
  std::memcpy(all.data(), host, bufferSize);
  for (cudaArray_t array : {line, image, other, volume, layers, lines, bytes}) {
    Bytes data = download(array);
    all.insert(all.end(), data.begin(), data.end());
  }
  return "leaves " + std::to_string(checksum(all));
}
#define COPY(...)                                                                                  \
  std::printf("  %s: %s\n", #__VA_ARGS__, outcome([&] { return __VA_ARGS__; }).c_str())

SCENARIO(driverRows) {
  prepare();
  CUarray a = driverHandle(line), b = driverHandle(image);
  COPY(cuMemcpyHtoA(a, 8, host, 16));
  COPY(cuMemcpyAtoH(host, a, 4, 60));
  COPY(cuMemcpyDtoA(a, 12, address(device), 20));
  COPY(cuMemcpyAtoD(address(device), a, 0, 64));
  COPY(cuMemcpyAtoA(b, 4, a, 8, 24));
  COPY(cuMemcpyHtoAAsync(a, 0, host, 12, stream));
  COPY(cuMemcpyAtoHAsync(host, a, 4, 12, stream));
  COPY(cuMemcpyHtoA(a, 8, host, 60));
  COPY(cuMemcpyHtoA(a, 0, host, 0));
  COPY(cuMemcpyHtoA(a, 400, host, 0));
  COPY(cuMemcpyHtoA(a, 0, nullptr, 4));
  COPY(cuMemcpyHtoA(nullptr, 0, host, 4));
  COPY(cuMemcpyHtoA(nullptr, 0, host, 0));
  COPY(cuMemcpyAtoH(host, a, 1, 4));
  COPY(cuMemcpyAtoH(host, a, 4, 3));
  COPY(cuMemcpyAtoD(address(device), a, 1, 4));
  COPY(cuMemcpyAtoD(address(device + 1), a, 4, 4));
  COPY(cuMemcpyAtoH(host, b, 0, 32));
  COPY(cuMemcpyAtoH(host, b, 0, 64));
  COPY(cuMemcpyAtoH(host, b, 32, 8));
  COPY(cuMemcpyAtoH(host, driverHandle(volume), 0, 8));
  COPY(cuMemcpyAtoA(driverHandle(bytes), 4, a, 8, 24));
}

static CUresult copy2D(CUDA_MEMCPY2D d) { return cuMemcpy2D(&d); }
static CUresult copy3D(CUDA_MEMCPY3D d) { return cuMemcpy3D(&d); }
static cudaError_t copy3D(cudaMemcpy3DParms p) { return cudaMemcpy3D(&p); }

SCENARIO(driverBoxes) {
  prepare();
  CUDA_MEMCPY2D d{};
  d.srcMemoryType = CU_MEMORYTYPE_ARRAY, d.srcArray = driverHandle(image), d.srcXInBytes = 4,
  d.srcY = 1;
  d.dstMemoryType = CU_MEMORYTYPE_HOST, d.dstHost = host, d.dstPitch = 40;
  d.WidthInBytes = 16, d.Height = 3;
  COPY(copy2D(d));
  COPY(cuMemcpy2DAsync(&d, stream));
  COPY(cuMemcpy2DUnaligned(&d));
  COPY(copy2D(WITH(d, it.dstMemoryType = CU_MEMORYTYPE_ARRAY, it.dstArray = driverHandle(other),
                   it.dstY = 2)));
  COPY(copy2D(WITH(d, it.srcXInBytes = 20)));
  COPY(copy2D(WITH(d, it.srcXInBytes = 2)));
  COPY(copy2D(WITH(d, it.WidthInBytes = 6)));
  COPY(copy2D(WITH(d, it.srcY = 2)));
  COPY(copy2D(WITH(d, it.srcY = 20, it.Height = 0)));
  COPY(copy2D(WITH(d, it.srcArray = nullptr)));
  COPY(copy2D(WITH(d, it.srcArray = driverHandle(line), it.srcY = 0, it.Height = 1)));
  COPY(copy2D(WITH(d, it.srcArray = driverHandle(volume), it.Height = 2, it.WidthInBytes = 8)));
  COPY(copy2D(WITH(d, it.srcArray = driverHandle(lines), it.Height = 2, it.WidthInBytes = 8)));

  CUDA_MEMCPY3D v{};
  v.srcMemoryType = CU_MEMORYTYPE_DEVICE, v.srcDevice = address(device), v.srcPitch = 32,
  v.srcHeight = 4;
  v.dstMemoryType = CU_MEMORYTYPE_ARRAY, v.dstArray = driverHandle(volume), v.dstXInBytes = 4,
  v.dstY = v.dstZ = 1;
  v.WidthInBytes = 12, v.Height = v.Depth = 2;
  COPY(copy3D(v));
  COPY(cuMemcpy3DAsync(&v, stream));
  COPY(copy3D(WITH(v, it.dstArray = driverHandle(layers))));
  COPY(copy3D(WITH(v, it.dstArray = driverHandle(lines), it.dstY = 0, it.Height = 1)));
  COPY(copy3D(WITH(v, it.dstArray = driverHandle(image))));
  COPY(copy3D(WITH(v, it.dstZ = 2)));
  COPY(copy3D(WITH(v, it.dstLOD = 1)));
}

SCENARIO(runtimeRectangles) {
  prepare();
  COPY(cudaMemcpy2DToArray(image, 4, 1, host, 40, 16, 3, toDevice));
  COPY(cudaMemcpy2DToArray(image, 0, 0, device, 32, 32, 2, within));
  COPY(cudaMemcpy2DToArrayAsync(image, 8, 2, host, 8, 8, 2, cudaMemcpyDefault, stream));
  COPY(cudaMemcpy2DFromArray(host, 24, image, 8, 1, 20, 2, toHost));
  COPY(cudaMemcpy2DFromArrayAsync(device, 24, image, 8, 1, 20, 2, within, stream));
  COPY(cudaMemcpy2DArrayToArray(other, 4, 3, image, 8, 1, 12, 3));
  COPY(cudaMemcpy2DArrayToArray(bytes, 4, 0, image, 8, 1, 12, 3, cudaMemcpyDefault));
  COPY(cudaMemcpy2DArrayToArray(other, 4, 3, image, 8, 1, 12, 3, toDevice));
  COPY(cudaMemcpy2DArrayToArray(other, 4, 4, image, 8, 1, 12, 3));
  COPY(cudaMemcpy2DToArray(image, 0, 0, host, 32, 32, 2, toHost));
  COPY(cudaMemcpy2DToArray(image, 0, 0, host, 32, 32, 2, onHost));
  COPY(cudaMemcpy2DFromArray(host, 32, image, 0, 0, 32, 2, toDevice));
  COPY(cudaMemcpy2DToArray(image, 0, 0, host, 16, 32, 2, toDevice));
  COPY(cudaMemcpy2DToArray(line, 0, 0, host, 0, 32, 1, toDevice));
  COPY(cudaMemcpy2DToArray(line, 0, 0, host, 64, 32, 0, toDevice));
  COPY(cudaMemcpy2DToArray(image, 4, 0, host, 32, 32, 2, toDevice));
  COPY(cudaMemcpy2DToArray(nullptr, 0, 0, host, 32, 32, 2, toDevice));
  COPY(cudaMemcpy2DToArray(nullptr, 0, 0, host, 32, 0, 2, toHost));
  COPY(cudaMemcpy2DFromArray(host, 32, image, 1, 0, 8, 2, toHost));
  COPY(cudaMemcpy2DFromArray(host, 32, image, 0, 0, 7, 2, toHost));
  COPY(cudaMemcpy2DFromArray(host, 32, volume, 0, 0, 8, 2, toHost));
}

/// These go on from the end of one row into the next.
SCENARIO(runtimeRuns) {
  prepare();
  COPY(cudaMemcpyToArray(image, 0, 0, host, 128, toDevice));
  COPY(cudaMemcpyToArray(image, 20, 0, device, 84, within));
  COPY(cudaMemcpyToArrayAsync(image, 4, 3, host, 8, cudaMemcpyDefault, stream));
  COPY(cudaMemcpyFromArray(host, image, 8, 1, 60, toHost));
  COPY(cudaMemcpyFromArrayAsync(device, line, 8, 0, 56, within, stream));
  COPY(cudaMemcpyArrayToArray(other, 4, 1, image, 12, 0, 100));
  COPY(cudaMemcpyArrayToArray(other, 4, 1, image, 12, 0, 100, toHost));
  COPY(cudaMemcpyToArray(image, 0, 0, host, 0, toHost));
  COPY(cudaMemcpyToArray(image, 0, 0, host, 8, toHost));
  COPY(cudaMemcpyToArray(nullptr, 0, 0, host, 8, toDevice));
  COPY(cudaMemcpyFromArray(host, image, 0, 0, 8, toDevice));
  COPY(cudaMemcpyFromArray(host, image, 0, 0, 132, toHost));
  COPY(cudaMemcpyFromArray(host, image, 0, 4, 4, toHost));
  COPY(cudaMemcpyFromArray(host, image, 36, 0, 4, toHost));
  COPY(cudaMemcpyFromArray(host, image, 1, 0, 4, toHost));
  COPY(cudaMemcpyFromArray(host, volume, 0, 0, 48, toHost));
  COPY(cudaMemcpyFromArray(host, volume, 0, 0, 64, toHost));
}

SCENARIO(runtimeBoxes) {
  prepare();
  cudaMemcpy3DParms p{};
  p.srcPtr = {host, 32, 8, 4}, p.srcPos = {3, 1, 1};
  p.dstArray = volume, p.dstPos = {1, 1, 1};
  p.extent = {3, 2, 2}, p.kind = toDevice;
  COPY(copy3D(p));
  COPY(cudaMemcpy3DAsync(&p, stream));
  COPY(copy3D(
      WITH(p, it.srcPtr = {}, it.srcArray = layers, it.srcPos = {1, 0, 1}, it.kind = within)));
  COPY(copy3D(
      WITH(p, it.srcPtr = {}, it.srcArray = layers, it.srcPos = {}, it.kind = cudaMemcpyDefault)));
  COPY(copy3D(WITH(p, it.srcPtr = {}, it.srcArray = layers, it.srcPos = {})));
  COPY(copy3D(WITH(p, it.srcPtr = {}, it.srcArray = bytes, it.srcPos = {}, it.extent.depth = 1,
                   it.kind = within)));
  COPY(copy3D(WITH(p, it.srcArray = layers)));
  COPY(copy3D(WITH(p, it.dstArray = nullptr)));
  COPY(copy3D(WITH(p, it.kind = toHost)));
  COPY(copy3D(WITH(p, it.extent.width = 4)));
  COPY(copy3D(WITH(p, it.extent.depth = 0)));
  COPY(copy3D(WITH(p, it.srcPtr.pitch = 8)));
  COPY(copy3D(WITH(p, it.srcPtr.ysize = 1)));
  COPY(copy3D(WITH(p, it.dstPtr = {host, 32, 8, 4}, it.dstArray = nullptr, it.srcPtr = {},
                   it.srcArray = lines, it.srcPos = {}, it.extent.height = 1, it.kind = onHost)));
  cudaMemcpy3DPeerParms peer{};
  peer.srcArray = volume, peer.dstArray = layers, peer.extent = {2, 3, 2};
  COPY(cudaMemcpy3DPeer(&peer));
}

/// The driver counts a compressed array's rows in blocks.
SCENARIO(compressed) {
  prepare();
  cudaArray_t blocks = nullptr;
  cudaChannelFormatDesc format =
      cudaCreateChannelDesc<cudaChannelFormatKindUnsignedBlockCompressed1>();
  NEED(cudaMallocArray(&blocks, &format, 16, 8));
  COPY(cudaMemcpy2DToArray(blocks, 0, 0, host, 32, 32, 2, toDevice));
  COPY(cudaMemcpy2DFromArray(host, 32, blocks, 8, 1, 16, 1, toHost));
  COPY(cudaMemcpy2DFromArray(host, 32, blocks, 0, 0, 32, 3, toHost));
  COPY(cudaMemcpy2DFromArray(host, 64, blocks, 0, 0, 40, 2, toHost));
  COPY(cudaMemcpyFromArray(host, blocks, 0, 0, 64, toHost));
  cudaMemcpy3DParms p{};
  p.srcArray = blocks, p.dstPtr = {host, 128, 16, 8}, p.kind = toHost;
  COPY(copy3D(WITH(p, it.extent = {4, 2, 1})));
  COPY(copy3D(WITH(p, it.extent = {16, 8, 1})));
  COPY(copy3D(WITH(p, it.extent = {4, 4, 1}, it.srcPos = {4, 4, 0})));
}
