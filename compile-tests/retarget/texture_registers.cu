// Each kind of fetch pays only for its own part of the sampler, whatever else the file has.
// RUN: %nvcc -cubin %s -o %t --resource-usage 2>&1 | FileCheck %s
#define FETCH(name, Type, ...)                                                                     \
  extern "C" __global__ void name(cudaTextureObject_t texture, Type *out, const float *at) {       \
    float x = at[threadIdx.x], y = at[threadIdx.x + 32];                                           \
    out[threadIdx.x] = __VA_ARGS__;                                                                \
  }

// CHECK: buffer on gfx1100: {{[12]?[0-9]}} vector registers, {{.*}} 0 bytes of stack
FETCH(buffer, float4, tex1Dfetch<float4>(texture, int(x + y)))
// CHECK: grey on gfx1100: {{[1-7][0-9]}} vector registers, {{.*}} 0 bytes of stack
FETCH(grey, float, tex2D<float>(texture, x, y))
// CHECK: colour on gfx1100: {{[1-8][0-9]|9[0-6]}} vector registers, {{.*}} 0 bytes of stack
FETCH(colour, float4, tex2D<float4>(texture, x, y))
// CHECK: volume on gfx1100: {{.*}} 0 bytes of stack
FETCH(volume, float4, tex3D<float4>(texture, x, y, x))
