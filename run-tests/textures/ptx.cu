// The texture and surface instructions of PTX, in inline asm.
// RUN: %compile -std=c++17 --extended-lambda %s -lcuda -o %t && %run %t | diff -u %S/ptx.expected -
#include "Inputs/arrays.h"

constexpr unsigned layered = cudaArrayLayered, cubemap = cudaArrayCubemap,
                   stores = cudaArraySurfaceLoadStore;

template <class Body> __global__ void run(Body body, unsigned long long object, uint4 *result) {
  *result = body(object);
}

template <class Body> static void show(const char *text, unsigned long long object, Body body) {
  static auto *result = pinnedArray<uint4>(1);
  run<<<1, 1>>>(body, object, result);
  NEED(cudaGetLastError());
  NEED(cudaDeviceSynchronize());
  std::printf("  %s: %x %x %x %x\n", text, result->x, result->y, result->z, result->w);
}

/// Prints what `text` leaves in a, b, c and d. The object is t; p, h0 to h3 and w are spare.
#define PTX(object, text)                                                                          \
  show(text, object, [] __device__(unsigned long long t) {                                         \
    uint4 r;                                                                                       \
    asm volatile("{ .reg .b32 a, b, c, d; .reg .b64 t, w; .reg .b16 h<4>; .reg .pred p;"           \
                 "mov.b64 t, %4; mov.b32 a, 0; mov.b32 b, 0; mov.b32 c, 0; mov.b32 d, 0;" text     \
                 "; mov.b32 %0, a; mov.b32 %1, b; mov.b32 %2, c; mov.b32 %3, d; }"                 \
                 : "=r"(r.x), "=r"(r.y), "=r"(r.z), "=r"(r.w)                                      \
                 : "l"(t)                                                                          \
                 : "memory");                                                                      \
    return r;                                                                                      \
  })

static cudaTextureObject_t integers(cudaExtent extent, unsigned flags = 0) {
  return newTexture(resourceOf(countingArray<int2, int>(extent, flags)));
}

static cudaTextureObject_t levels(cudaExtent extent, unsigned flags = 0) {
  cudaTextureDesc sampler{{cudaAddressModeWrap, cudaAddressModeMirror, cudaAddressModeBorder}};
  sampler.normalizedCoords = 1;
  sampler.maxMipmapLevelClamp = 9;
  return newTexture(resourceOf(countingMipmap(extent, 3, flags)), sampler);
}

SCENARIO(sampling) {
  auto line = integers({9, 0, 0}), image = integers({5, 4, 0}), volume = integers({5, 4, 3});
  PTX(line, "tex.1d.v4.s32.f32 {a, b, c, d}, [t, {2.5}]");
  PTX(line, "tex.1d.v4.s32.s32 {a, b, c, d}, [t, {3}]");
  PTX(line, "tex.1d.v4.s32.s32 {a, b, c, d}, [t, {30}]");
  PTX(line, "tex.1d.v4.s32.f32 {a, b, c, d}, [t, {2.5}], {3}");
  PTX(image, "tex.2d.v4.u32.f32 {a, b, c, d}|p, [t, {2.5, 1.5}]; selp.b32 c, 7, 8, p");
  PTX(image, "tex.base.2d.v4.u32.f32 {a, b, c, d}, [t, {2.5, 1.5}], {-1, 7}");
  PTX(image, "tex.2d.v4.u32.s32 {a, b, c, d}, [t, {4, 2}]");
  PTX(image, "tex.2d.v4.u32.s32 {a, b, c, d}, [t, {4, 2}], {-2, 1}");
  PTX(image, "tex.2d.v4.u32.s32 {a, b, c, d}, [t, {4, -1}]");
  PTX(volume, "tex.3d.v4.s32.f32 {a, b, c, d}, [t, {2.5, 1.5, 1.5, 0.0}], {1, -1, 1, 0}");
  PTX(volume, "tex.3d.v4.s32.s32 {a, b, c, d}, [t, {1, 2, 2, 0}]");
  PTX(integers({5, 0, 3}, layered), "mov.f32 a, 3.5; tex.a1d.v4.s32.f32 {a, b, c, d}, [t, {2, a}]");
  PTX(integers({5, 4, 3}, layered),
      "mov.f32 a, 3.5; tex.a2d.v4.s32.f32 {a, b, c, d}, [t, {1, a, a, a}]");
  PTX(integers({5, 4, 3}, layered), "tex.a2d.v4.s32.s32 {a, b, c, d}, [t, {2, 1, 3, 0}]");
  PTX(integers({4, 4, 6}, cubemap), "tex.cube.v4.s32.f32 {a, b, c, d}, [t, {0.3, -1.0, 0.6, 0.0}]");
  PTX(integers({4, 4, 12}, cubemap | layered),
      "mov.f32 a, 0.3; mov.f32 b, -2.0; tex.acube.v4.s32.f32 {a, b, c, d}, [t, {1, a, a, b}]");

  auto chain = levels({8, 8, 0});
  PTX(chain, "tex.level.2d.v4.f32.f32 {a, b, c, d}, [t, {0.3, 0.6}], 1.0");
  PTX(chain, "tex.level.2d.v4.f32.f32 {a, b, c, d}, [t, {0.3, 0.6}], 1.0, {-3, 3}");
  PTX(chain, "tex.level.2d.v4.f32.s32 {a, b, c, d}, [t, {1, 1}], 2");
  PTX(chain, "tex.level.2d.v4.f32.s32 {a, b, c, d}, [t, {0, 0}], 3");
  PTX(chain, "tex.grad.2d.v4.f32.f32 {a, b, c, d}, [t, {0.3, 0.6}], {0.5, 0.0}, {0.0, 0.1}");
  PTX(levels({8, 0, 0}), "tex.grad.1d.v4.f32.f32 {a, b, c, d}, [t, {0.3}], {0.25}, {0.0}");
  PTX(levels({8, 8, 8}), "tex.grad.3d.v4.f32.f32 {a, b, c, d}, [t, {0.3, 0.6, 0.9, 0.0}], {0.0, "
                         "0.0, 0.25, 0.0}, {0.0, 0.0, 0.0, 0.0}");
  PTX(chain, "tex.2d.v4.f16.f32 {h0, h1, h2, h3}, [t, {0.3, 0.6}]; mov.b32 a, {h0, h1}; mov.b32 b, "
             "{h2, h3}");
  PTX(chain, "tex.level.2d.v2.f16x2.f32 {a, b}, [t, {0.3, 0.6}], 2.0");
}

SCENARIO(gathering) {
  auto image = integers({5, 4, 0}, cudaArrayTextureGather);
  PTX(image, "tld4.r.2d.v4.s32.f32 {a, b, c, d}, [t, {2.0, 1.0}]");
  PTX(image, "tld4.g.2d.v4.u32.f32 {a, b, c, d}, [t, {2.0, 1.0}], {2, 1}");
  PTX(image, "tld4.a.2d.v4.u32.f32 {a, b, c, d}, [t, {2.0, 1.0}]");
  PTX(integers({5, 4, 3}, layered),
      "mov.f32 a, 3.0; tld4.r.a2d.v4.s32.f32 {a, b, c, d}, [t, {1, a, a, a}]");
  PTX(integers({4, 4, 6}, cubemap),
      "tld4.r.cube.v4.s32.f32 {a, b, c, d}, [t, {0.3, -1.0, 0.1, 0.0}]");
}

SCENARIO(queries) {
  for (auto t : {integers({9, 0, 0}), integers({5, 4, 0}), levels({8, 6, 4}),
                 integers({5, 0, 3}, layered), levels({8, 4, 3}, layered),
                 integers({4, 4, 6}, cubemap), integers({4, 4, 12}, cubemap | layered)}) {
    PTX(t, "txq.width.b32 a, [t]; txq.height.b32 b, [t]; txq.depth.b32 c, [t]; istypep.texref p, "
           "t; selp.b32 d, 1, 0, p");
    PTX(t, "txq.level.width.b32 a, [t], 1; txq.level.height.b32 b, [t], 1; txq.level.depth.b32 c, "
           "[t], 1");
  }
  for (auto s : {newSurface(countingArray<int2, int>({9, 0, 0}, stores)),
                 newSurface(countingArray<short>({5, 4, 3}, stores)),
                 newSurface(countingArray<float>({5, 0, 3}, stores | layered)),
                 newSurface(countingArray<int>({4, 4, 6}, stores | cubemap))})
    PTX(s, "suq.width.b32 a, [t]; suq.height.b32 b, [t]; suq.depth.b32 c, [t]");
}

SCENARIO(surfaces) {
  auto line = newSurface(countingArray<int>({16, 0, 0}, stores)),
       image = newSurface(countingArray<int>({8, 4, 0}, stores));
  auto volume = newSurface(countingArray<int>({4, 4, 4}, stores)),
       images = newSurface(countingArray<int>({4, 4, 4}, stores | layered));
  PTX(line, "suld.b.1d.v4.b32.trap {a, b, c, d}, [t, {16}]");
  PTX(line, "suld.b.1d.b32.clamp {a}, [t, {400}]; suld.b.1d.cg.b32.zero {b}, [t, {400}]");
  PTX(line, "suld.b.1d.b64.trap {w}, [t, {8}]; mov.b64 {a, b}, w");
  PTX(line, "suld.b.1d.v2.b8.trap {h0, h1}, [t, {8}]; mov.b32 a, {h0, h1}");
  PTX(image, "mov.b16 h0, 0x1234; sust.b.2d.v2.b16.trap [t, {4, 2}], {h0, h0}; "
             "sust.b.2d.wb.b8.clamp [t, {99, 2}], {h0}");
  PTX(image, "suld.b.2d.v2.b32.trap {a, b}, [t, {0, 2}]; suld.b.2d.b32.trap c, [t, {28, 2}]");
  PTX(volume, "suld.b.3d.b32.trap {a}, [t, {4, 2, 3, 0}]");
  PTX(images, "sust.b.a2d.b32.zero [t, {3, 4, 2, 0}], {77}");
  PTX(images, "suld.b.a2d.v2.b32.trap {a, b}, [t, {3, 0, 2, 0}]");
  PTX(newSurface(countingArray<int>({4, 0, 4}, stores | layered)),
      "suld.b.a1d.b32.trap {a}, [t, {2, 4}]");

  PTX(line, "sured.b.add.1d.u32.trap [t, {0}], 10; sured.b.min.1d.s32.trap [t, {4}], -5; "
            "sured.b.max.1d.u32.trap [t, {8}], -5");
  PTX(line, "sured.b.and.1d.b32.zero [t, {12}], 3; sured.b.or.1d.b32.zero [t, {400}], 3; "
            "sured.b.add.1d.u32.clamp [t, {400}], 3");
  PTX(line, "suld.b.1d.v4.b32.trap {a, b, c, d}, [t, {0}]");
  PTX(line, "suld.b.1d.b32.trap {a}, [t, {60}]");
  PTX(image, "sured.b.add.2d.u64.trap [t, {8, 1}], 0xffffffff; sured.p.add.2d.b32.trap [t, {1, "
             "1}], 0x100; sured.p.min.2d.b32.trap [t, {0, 1}], -1");
  PTX(image, "suld.b.2d.v4.b32.trap {a, b, c, d}, [t, {0, 1}]");
}

/// sust.p counts in elements, and converts to the array's format.
SCENARIO(formattedStores) {
  auto withFormat = [](cudaChannelFormatDesc format) {
    cudaArray_t array = nullptr;
    NEED(cudaMallocArray(&array, &format, 16, 2, stores));
    upload(array, Bytes(512).data());
    return newSurface(array);
  };
  for (auto s :
       {withFormat(cudaCreateChannelDesc<uchar4>()), withFormat(cudaCreateChannelDesc<short2>()),
        withFormat(cudaCreateChannelDesc<int>())}) {
    PTX(s, "sust.p.2d.v4.b32.trap [t, {1, 1}], {5, 70000, -3, 9}; sust.p.2d.b32.trap [t, {2, 1}], "
           "{-70000}");
    PTX(s, "suld.b.2d.v4.b32.trap {a, b, c, d}, [t, {0, 1}]");
  }
  for (auto s :
       {withFormat(cudaCreateChannelDescHalf4()), withFormat(cudaCreateChannelDesc<float2>()),
        withFormat(cudaCreateChannelDesc<cudaChannelFormatKindUnsignedNormalized8X4>()),
        withFormat(cudaCreateChannelDesc<cudaChannelFormatKindSignedNormalized16X4>())}) {
    PTX(s, "sust.p.2d.v4.b32.trap [t, {1, 1}], {0x3e99999a, 0xbf333333, 0x3f000000, 0x47c35000}");
    PTX(s, "suld.b.2d.v4.b32.trap {a, b, c, d}, [t, {0, 1}]");
  }
}
