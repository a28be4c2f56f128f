// Every tex* function over a seeded sweep of formats, modes and coordinates. Each line sums up
// every bit of what was sampled.
// RUN: %compile -std=c++17 %s -lcuda -o %t && %run %t | diff -u %S/sampling.expected -
#include "Inputs/arrays.h"

#include <cmath>

enum Shape { line, image, volume, lines, images, cube, cubes };
enum Form { plain, atLevel, sloped, gathered, fetched };
constexpr unsigned layered = cudaArrayLayered, cubemap = cudaArrayCubemap;
constexpr struct {
  cudaExtent extent;
  unsigned flags;
} shapes[] = {{{13, 0, 0}, 0},
              {{7, 5, 0}, 0},
              {{5, 4, 3}, 0},
              {{7, 0, 3}, layered},
              {{5, 6, 2}, layered},
              {{5, 5, 6}, cubemap},
              {{4, 4, 12}, cubemap | layered}};

struct Point {
  float x, y, z, level;
  float4 dx, dy;
  int layer;
};

#define BY_SHAPE(suffix, one, two, three)                                                          \
  switch (shape) {                                                                                 \
  case line:                                                                                       \
    return tex1D##suffix<float4>(t, p.x one);                                                      \
  case image:                                                                                      \
    return tex2D##suffix<float4>(t, p.x, p.y two);                                                 \
  case volume:                                                                                     \
    tex3D##suffix(&result, t, p.x, p.y, p.z three);                                                \
    return result;                                                                                 \
  case lines:                                                                                      \
    tex1DLayered##suffix(&result, t, p.x, p.layer one);                                            \
    return result;                                                                                 \
  case images:                                                                                     \
    return tex2DLayered##suffix<float4>(t, p.x, p.y, p.layer two);                                 \
  case cube:                                                                                       \
    return texCubemap##suffix<float4>(t, p.x, p.y, p.z three);                                     \
  default:                                                                                         \
    return texCubemapLayered##suffix<float4>(t, p.x, p.y, p.z, p.layer three);                     \
  }
#define AND(...) , __VA_ARGS__

__device__ float4 sampleAt(cudaTextureObject_t t, Shape shape, Form form, const Point &p) {
  float4 result;
  if (form == plain)
    BY_SHAPE(, , , )
  if (form == atLevel)
    BY_SHAPE(Lod, AND(p.level), AND(p.level), AND(p.level))
  if (form == sloped)
    BY_SHAPE(Grad, AND(p.dx.x, p.dy.x),
             AND(make_float2(p.dx.x, p.dx.y), make_float2(p.dy.x, p.dy.y)), AND(p.dx, p.dy))
  return form == gathered ? tex2Dgather<float4>(t, p.x, p.y, p.layer & 3)
                          : tex1Dfetch<float4>(t, int(p.x));
}

constexpr int count = 64;

__global__ void sampleAll(cudaTextureObject_t t, Shape shape, Form form, const Point *points,
                          float4 *results) {
  results[threadIdx.x] = sampleAt(t, shape, form, points[threadIdx.x]);
}

static Random texels;

/// Coordinates are between `low` and `high`, after some odd ones. Cubes get directions.
static unsigned sweep(cudaTextureObject_t texture, Shape shape, Form form = plain,
                      float low = -1.5F, float high = 2.5F) {
  Random chance;
  static auto *points = pinnedArray<Point>(count);
  static auto *results = pinnedArray<float4>(count);
  const float odd[] = {0, 1, -1e-20F, 0.99999994F, 3.0F / 7, 65536.3F, -1e30F, INFINITY, NAN};
  auto coordinate = [&] {
    return shape >= cube ? chance.between(-2, 2) : chance.between(low, high);
  };
  auto slope = [&] { return chance.between(-1, 1) * (shape >= cube ? 0.02F : 0.5F); };
  for (int index = 0; index < count; ++index) {
    points[index] = {coordinate(),
                     coordinate(),
                     coordinate(),
                     chance.between(-1, 3),
                     {slope(), slope(), slope()},
                     {slope(), slope(), slope()},
                     int(chance.next() % 5) - 1};
    if (index < int(std::size(odd)) && shape < cube && form != fetched)
      points[index].x = odd[index];
  }
  sampleAll<<<1, count>>>(texture, shape, form, points, results);
  NEED(cudaDeviceSynchronize());
  NEED(cudaDestroyTextureObject(texture));
  return checksum(std::vector<float4>(results, results + count));
}

static Bytes randomTexels(size_t size, const cudaChannelFormatDesc &format) {
  Bytes data = texels.bytes(size);
  // Random bits would nearly all be of far different magnitudes.
  if (format.f == cudaChannelFormatKindFloat && format.x == 32)
    for (size_t top = 3; top < size; top += 4)
      data[top] = data[top] % 61 ? (data[top] & 0x83) | 0x3c : data[top] | 0x7f;
  return data;
}

static cudaResourceDesc randomArray(cudaChannelFormatDesc format, cudaExtent extent,
                                    unsigned flags = 0) {
  cudaArray_t array = nullptr;
  NEED(cudaMalloc3DArray(&array, &format, extent, flags));
  upload(array, randomTexels(sizeOf(array), format).data());
  return resourceOf(array);
}

static cudaResourceDesc randomMipmap(cudaChannelFormatDesc format, cudaExtent extent,
                                     unsigned flags) {
  cudaMipmappedArray_t mipmap = nullptr;
  cudaArray_t level = nullptr;
  NEED(cudaMallocMipmappedArray(&mipmap, &format, extent, 9, flags));
  for (unsigned index = 0; !cudaGetMipmappedArrayLevel(&level, mipmap, index); ++index)
    upload(level, randomTexels(sizeOf(level), format).data());
  return resourceOf(mipmap);
}

static cudaTextureDesc sampler(int addressing, int filter, int normalized = 1) {
  static Random chance;
  auto mode = cudaTextureAddressMode(addressing);
  cudaTextureDesc description{{mode, mode, mode}, cudaTextureFilterMode(filter)};
  description.normalizedCoords = normalized;
  description.maxMipmapLevelClamp = 9;
  for (float &component : description.borderColor)
    component = chance.between(-0.3F, 1.1F);
  return description;
}

static const cudaChannelFormatDesc floats{32, 32, 32, 32, cudaChannelFormatKindFloat};
static const cudaChannelFormatDesc bytes{8, 8, 8, 8, cudaChannelFormatKindUnsigned};

static cudaTextureDesc normalizing(cudaTextureDesc description) {
  return WITH(description, it.readMode = cudaReadModeNormalizedFloat);
}

SCENARIO(addressing) {
  for (Shape shape : {line, image, volume, lines, images, cube, cubes}) {
    cudaResourceDesc array = randomArray(floats, shapes[shape].extent, shapes[shape].flags);
    for (int normalized : {0, 1})
      for (int filter : {0, 1}) {
        std::printf("  shape %d, normalized %d, filter %d:", shape, normalized, filter);
        for (int mode = 0; mode < 4; ++mode)
          std::printf(" %08x", sweep(newTexture(array, sampler(mode, filter, normalized)), shape,
                                     plain, -1.5F, normalized ? 2.5F : 9));
        std::printf("\n");
      }
  }
  cudaResourceDesc faces = randomArray(bytes, {3, 3, 12}, cubemap | layered);
  for (int filter : {0, 1})
    SEE(sweep(newTexture(faces, WITH(normalizing(sampler(0, filter)), it.seamlessCubemap = 1)),
              cubes));
  for (size_t width : {8192, 8193, 16385, 40000})
    SEE(sweep(newTexture(randomArray(bytes, {width, 3, 0}), normalizing(sampler(0, 1))), image));
  SEE(sweep(newTexture(randomArray(floats, {4, 4, 4})), image));
}

SCENARIO(formats) {
  std::vector<cudaChannelFormatDesc> formats = {
      cudaCreateChannelDesc<cudaChannelFormatKindUnsignedNormalized1010102>()};
  for (auto kind :
       {cudaChannelFormatKindSigned, cudaChannelFormatKindUnsigned, cudaChannelFormatKindFloat})
    for (int bits = kind == cudaChannelFormatKindFloat ? 16 : 8; bits <= 32; bits *= 2)
      formats.insert(
          formats.end(),
          {{bits, 0, 0, 0, kind}, {bits, bits, 0, 0, kind}, {bits, bits, bits, bits, kind}});
  for (cudaChannelFormatDesc format : formats) {
    cudaResourceDesc array = randomArray(format, {9, 8, 0});
    std::printf("  %s:", list(format.f, format.x, format.y, format.w));
    // The bits of `modes`: a linear filter, normalized reads, sRGB, gathering.
    for (int modes : {0, 1, 2, 3, 6, 7, 8, 10}) {
      cudaTextureDesc description = sampler(cudaAddressModeBorder, modes & 1);
      description.readMode = cudaTextureReadMode(modes >> 1 & 1);
      description.sRGB = modes >> 2 & 1;
      cudaTextureObject_t texture = 0;
      if (!cudaCreateTextureObject(&texture, &array, &description, nullptr))
        std::printf(" %08x", sweep(texture, image, modes & 8 ? gathered : plain, -0.1F, 1.1F));
    }
    std::printf("\n");
  }
}

SCENARIO(compressed) {
  usePrimary();
  const unsigned channels[] = {4, 4, 4, 1, 2};
  for (int index = 0; index < 10; ++index) {
    CUDA_ARRAY_DESCRIPTOR shape{32, 30, CUarray_format(CU_AD_FORMAT_BC1_UNORM + index),
                                channels[index / 2]};
    CUDA_RESOURCE_DESC resource{};
    NEED(cuArrayCreate(&resource.res.array.hArray, &shape));
    size_t row = index / 2 == 0 || index / 2 == 3 ? 64 : 128;
    NEED(cudaMemcpy2DToArray(runtimeHandle(resource.res.array.hArray), 0, 0,
                             texels.bytes(8 * row).data(), row, row, 8, cudaMemcpyHostToDevice));
    std::printf("  format %#x:", shape.Format);
    for (int filter : {0, 1}) {
      CUDA_TEXTURE_DESC description{
          {CU_TR_ADDRESS_MODE_BORDER}, CUfilter_mode(filter), CU_TRSF_NORMALIZED_COORDINATES};
      description.flags |= index % 2 && shape.NumChannels == 4 ? CU_TRSF_SRGB : 0;
      CUtexObject texture = 0;
      NEED(cuTexObjectCreate(&texture, &resource, &description, nullptr));
      std::printf(" %08x", sweep(texture, image, plain, 0, 1));
    }
    std::printf("\n");
  }
}

SCENARIO(levels) {
  Random chance;
  for (Shape shape : {line, image, volume, lines, images, cube, cubes})
    for (cudaChannelFormatDesc format : {floats, bytes}) {
      cudaResourceDesc mipmap = randomMipmap(format, shapes[shape].extent, shapes[shape].flags);
      std::printf("  shape %d, %d bits:", shape, format.x);
      for (int filters = 0; filters < 4; ++filters) {
        cudaTextureDesc description = sampler(filters, filters & 1);
        description.readMode = cudaTextureReadMode(format.x == 8);
        description.mipmapFilterMode = cudaTextureFilterMode(filters >> 1);
        std::printf(" %08x", sweep(newTexture(mipmap, description), shape, atLevel));
        // The level of a gradient is only within 2/256 of NVIDIA's, so here it picks whole levels.
        if (filters < 2)
          std::printf(" %08x", sweep(newTexture(mipmap, description), shape, sloped));
        description.mipmapLevelBias = chance.between(-1, 1);
        description.minMipmapLevelClamp = chance.between(0, 1);
        description.maxMipmapLevelClamp = chance.between(0.8F, 2);
        std::printf(" %08x",
                    sweep(newTexture(mipmap, description), shape, filters == 3 ? plain : atLevel));
      }
      std::printf("\n");
    }
}

SCENARIO(views) {
  auto viewed = [](cudaResourceDesc resource, cudaResourceViewDesc view) {
    cudaTextureObject_t texture = 0;
    cudaTextureDesc description = sampler(0, 0);
    NEED(cudaCreateTextureObject(&texture, &resource, &description, &view));
    return texture;
  };
  SEE(sweep(viewed(randomMipmap(floats, {9, 8, 4}, layered),
                   {cudaResViewFormatFloat4, 9, 8, 4, 1, 2, 1, 2}),
            images, atLevel));
  SEE(sweep(viewed(randomArray(bytes, {5, 5, 0}), {cudaResViewFormatHalf2, 5, 5}), image));
  SEE(sweep(viewed(randomArray(cudaCreateChannelDesc<uint2>(), {3, 2, 0}),
                   {cudaResViewFormatUnsignedBlockCompressed1, 12, 8}),
            image));
}

SCENARIO(linearMemory) {
  void *memory = deviceArray<char>(1024);
  NEED(cudaMemcpy(memory, randomTexels(1024, floats).data(), 1024, cudaMemcpyHostToDevice));
  for (cudaChannelFormatDesc format : {floats, bytes, cudaCreateChannelDescHalf2()}) {
    cudaResourceDesc buffer{cudaResourceTypeLinear}, pitched{cudaResourceTypePitch2D};
    buffer.res.linear = {memory, format, 200};
    pitched.res.pitch2D = {memory, format, 5, 7, 96};
    for (int filter : {0, 1}) {
      cudaTextureDesc description =
          WITH(sampler(2 * filter, filter, filter),
               it.readMode = cudaTextureReadMode(filter && format.x == 8));
      SEE(list(sweep(newTexture(buffer, description), line, fetched, -5, 60),
               sweep(newTexture(pitched, description), image, plain, -1, 8)));
    }
  }
}

template <class T>
__global__ void sampleTyped(cudaTextureObject_t buffer, cudaTextureObject_t array, T *results,
                            bool *resident) {
  int index = int(threadIdx.x);
  tex1Dfetch(&results[index], buffer, index - 1);
  results[8 + index] = tex2D<T>(array, float(index) - 1.5F, float(index) / 2, resident);
}

/// In the format of its own type, a texel is read without conversion.
template <class T> static const char *inOwnType() {
  cudaChannelFormatDesc format = cudaCreateChannelDesc<T>();
  cudaResourceDesc buffer{cudaResourceTypeLinear};
  buffer.res.linear = {deviceArray<T>(8), format, 6 * sizeof(T)};
  NEED(cudaMemcpy(buffer.res.linear.devPtr, texels.bytes(8 * sizeof(T)).data(), 8 * sizeof(T),
                  cudaMemcpyHostToDevice));
  T *results = pinnedArray<T>(16);
  bool *resident = pinnedArray<bool>(1);
  sampleTyped<<<1, 8>>>(newTexture(buffer), newTexture(randomArray(format, {5, 3, 0})), results,
                        resident);
  NEED(cudaDeviceSynchronize());
  return list(checksum(std::vector<T>(results, results + 16)), *resident);
}

SCENARIO(types) {
  SEE(inOwnType<signed char>());
  SEE(inOwnType<uchar4>());
  SEE(inOwnType<short2>());
  SEE(inOwnType<ushort4>());
  SEE(inOwnType<int1>());
  SEE(inOwnType<uint2>());
  SEE(inOwnType<float>());
}
