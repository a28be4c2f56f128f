// Every surf* function, inside and outside its array.
// RUN: %compile -std=c++17 %s -lcuda -o %t && %run %t | diff -u %S/surfaces.expected -
#include "Inputs/arrays.h"

enum Shape { line, image, volume, lines, images, cube, cubes };
constexpr unsigned layered = cudaArrayLayered, cubemap = cudaArrayCubemap;
constexpr struct {
  cudaExtent extent;
  unsigned flags;
} shapes[] = {{{5, 0, 0}, 0},
              {{5, 3, 0}, 0},
              {{5, 3, 2}, 0},
              {{5, 0, 2}, layered},
              {{5, 3, 2}, layered},
              {{3, 3, 6}, cubemap},
              {{3, 3, 12}, cubemap | layered}};

template <class T>
__device__ T read(Shape shape, cudaSurfaceObject_t s, int3 p, cudaSurfaceBoundaryMode mode) {
  T value{};
  switch (shape) {
  case line:
    return surf1Dread<T>(s, p.x, mode);
  case image:
    return surf2Dread<T>(s, p.x, p.y, mode);
  case volume:
    surf3Dread(&value, s, p.x, p.y, p.z, mode);
    return value;
  case lines:
    return surf1DLayeredread<T>(s, p.x, p.z, mode);
  case images:
    surf2DLayeredread(&value, s, p.x, p.y, p.z, mode);
    return value;
  case cube:
    return surfCubemapread<T>(s, p.x, p.y, p.z, mode);
  default:
    return surfCubemapLayeredread<T>(s, p.x, p.y, p.z, mode);
  }
}

template <class T>
__device__ void write(T value, Shape shape, cudaSurfaceObject_t s, int3 p,
                      cudaSurfaceBoundaryMode mode) {
  switch (shape) {
  case line:
    return surf1Dwrite(value, s, p.x, mode);
  case image:
    return surf2Dwrite(value, s, p.x, p.y, mode);
  case volume:
    return surf3Dwrite(value, s, p.x, p.y, p.z, mode);
  case lines:
    return surf1DLayeredwrite(value, s, p.x, p.z, mode);
  case images:
    return surf2DLayeredwrite(value, s, p.x, p.y, p.z, mode);
  case cube:
    return surfCubemapwrite(value, s, p.x, p.y, p.z, mode);
  default:
    return surfCubemapLayeredwrite(value, s, p.x, p.y, p.z, mode);
  }
}

template <class T>
__global__ void exchange(Shape shape, cudaSurfaceObject_t s, const int3 *places, int count,
                         cudaSurfaceBoundaryMode mode, T *values) {
  for (int index = 0; index < count; ++index) {
    T old = read<T>(shape, s, places[index], mode);
    write(values[index], shape, s, places[index], mode);
    values[index] = old;
  }
}

/// Swaps a T at each place with a random one, in an array of `Element`. Prints the first byte of
/// each.
template <class T, class Element = T>
static void swapAt(Shape shape, cudaSurfaceBoundaryMode mode, const std::vector<int3> &places) {
  cudaArray_t array = countingArray<Element, unsigned char>(
      shapes[shape].extent, shapes[shape].flags | cudaArraySurfaceLoadStore);
  Bytes data = Random().bytes(places.size() * sizeof(T));
  auto *values = pinnedArray<unsigned char>(data.size());
  auto *shared = pinnedArray<int3>(places.size());
  std::copy(data.begin(), data.end(), values);
  std::copy(places.begin(), places.end(), shared);
  exchange<<<1, 1>>>(shape, newSurface(array), shared, int(places.size()), mode,
                     reinterpret_cast<T *>(values));
  std::printf("  shape %d, mode %d, %zu bytes of %zu:", shape, mode, sizeof(T), sizeof(Element));
  if (cudaError_t result = cudaDeviceSynchronize()) {
    std::printf(" %s\n", describe(result).c_str());
    return;
  }
  for (size_t index = 0; index < places.size(); ++index)
    std::printf(" %d", values[index * sizeof(T)]);
  std::printf("; %s\n",
              list(checksum(Bytes(values, values + data.size())), checksum(download(array))));
}

SCENARIO(everyShape) {
  for (Shape shape : {line, image, volume, lines, images, cube, cubes}) {
    swapAt<int>(shape, cudaBoundaryModeTrap, {{0, 0, 0}, {8, 2, 1}, {4, 1, 0}, {8, 2, 1}});
    for (auto mode : {cudaBoundaryModeZero, cudaBoundaryModeClamp})
      swapAt<int>(shape, mode,
                  {{-4, 1, 1},
                   {20, 1, 0},
                   {4000, 0, 0},
                   {4, -1, 0},
                   {4, 3, 1},
                   {8, 0, -1},
                   {8, 1, 2},
                   {8, 2, 7},
                   {0, 2, 12},
                   {0, 0, 65536}});
  }
}

template <class T, class Element = T> static void alongARow() {
  constexpr int size = sizeof(T), row = 5 * sizeof(Element);
  for (auto mode : {cudaBoundaryModeZero, cudaBoundaryModeClamp})
    swapAt<T, Element>(image, mode,
                       {{0, 1, 0},
                        {size, 2, 0},
                        {(row - 1) / size * size, 0, 0},
                        {64 * size, 1, 0},
                        {-size, 2, 0}});
}

SCENARIO(everySize) {
  alongARow<char>();
  alongARow<uchar2>();
  alongARow<float>();
  alongARow<short4>();
  alongARow<float4>();
  alongARow<char, int>();
  alongARow<float, float4>();
  alongARow<long long, int>();
  alongARow<uchar4, char>();
  alongARow<float4, short>();
}

SCENARIO(trapsPastTheRow) { swapAt<int>(image, cudaBoundaryModeTrap, {{20, 0, 0}}); }
SCENARIO(trapsBeforeTheFirstRow) { swapAt<int>(image, cudaBoundaryModeTrap, {{0, -1, 0}}); }
SCENARIO(trapsPastTheLayers) { swapAt<int>(images, cudaBoundaryModeTrap, {{0, 0, 2}}); }
SCENARIO(misaligned) { swapAt<int>(image, cudaBoundaryModeTrap, {{5, 0, 0}}); }
SCENARIO(misalignedWithoutTraps) { swapAt<int>(image, cudaBoundaryModeZero, {{7, 0, 0}}); }
