// Twenty kernels of the kinds that programs have. check_varied.cpp runs them.
#include "parameters.h"
#include "portable.h"
#include "tiled_product.h"

constexpr unsigned wholeWarp = 0xffffffff;

static __device__ float warpSum(float value) {
  for (int distance = 16; distance > 0; distance /= 2)
    value += __shfl_xor_sync(wholeWarp, value, distance);
  return value;
}

static __device__ unsigned long long mix(unsigned long long key) {
  key = (key ^ key >> 33) * 0xff51afd7ed558ccdULL;
  key = (key ^ key >> 33) * 0xc4ceb9fe1a85ec53ULL;
  return key ^ key >> 33;
}

extern "C" {

__global__ void saxpy(int count, float a, const float *x, float *y) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count)
    y[i] = a * x[i] + y[i];
}

__global__ void gridStrideRelu(const float4 *in, const float *bias, float4 *out, size_t count,
                               int columns) {
  for (size_t i = blockIdx.x * blockDim.x + threadIdx.x; i < count; i += gridDim.x * blockDim.x) {
    float4 v = in[i];
    float b = bias[i % columns];
    out[i] =
        make_float4(fmaxf(v.x + b, 0), fmaxf(v.y + b, 0), fmaxf(v.z + b, 0), fmaxf(v.w + b, 0));
  }
}

__global__ void reduce(const float *in, float *total, int count) {
  __shared__ float partial[32];
  float sum = 0;
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < count; i += gridDim.x * blockDim.x)
    sum += in[i];
  for (int distance = 16; distance > 0; distance /= 2)
    sum += __shfl_down_sync(wholeWarp, sum, distance);
  if (threadIdx.x % 32 == 0)
    partial[threadIdx.x / 32] = sum;
  __syncthreads();
  if (threadIdx.x < 32) {
    sum = threadIdx.x < blockDim.x / 32 ? partial[threadIdx.x] : 0;
    for (int distance = 16; distance > 0; distance /= 2)
      sum += __shfl_down_sync(wholeWarp, sum, distance);
    if (threadIdx.x == 0)
      atomicAdd(total, sum);
  }
}

__global__ void scan(const int *in, int *out) {
  __shared__ int totals[32];
  int lane = threadIdx.x % 32, warp = threadIdx.x / 32, i = blockIdx.x * blockDim.x + threadIdx.x;
  auto scanWarp = [lane](int value) {
    for (int distance = 1; distance < 32; distance *= 2) {
      int below = __shfl_up_sync(wholeWarp, value, distance);
      if (lane >= distance)
        value += below;
    }
    return value;
  };
  int value = scanWarp(in[i]);
  if (lane == 31)
    totals[warp] = value;
  __syncthreads();
  if (warp == 0)
    totals[lane] = scanWarp(lane < blockDim.x / 32 ? totals[lane] : 0);
  __syncthreads();
  out[i] = warp > 0 ? value + totals[warp - 1] : value;
}

__global__ void transpose(const float *in, float *out, int width, int height) {
  __shared__ float square[transposeTile][transposeTile + 1];
  int x = blockIdx.x * transposeTile + threadIdx.x, y = blockIdx.y * transposeTile + threadIdx.y;
  for (int row = 0; row < transposeTile; row += 8)
    square[threadIdx.y + row][threadIdx.x] = in[(y + row) * width + x];
  __syncthreads();
  x = blockIdx.y * transposeTile + threadIdx.x;
  y = blockIdx.x * transposeTile + threadIdx.y;
  for (int row = 0; row < transposeTile; row += 8)
    out[(y + row) * height + x] = square[threadIdx.x][threadIdx.y + row];
}

__global__ void stencil(Volume volume, const float *in, float *out) {
  int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x >= volume.width || y >= volume.height)
    return;
  auto at = [&](int i, int j, int k) {
    i = min(max(i, 0), volume.width - 1);
    j = min(max(j, 0), volume.height - 1);
    k = min(max(k, 0), volume.depth - 1);
    return in[(k * volume.height + j) * volume.width + i];
  };
  for (int z = 0; z < volume.depth; ++z)
    out[(z * volume.height + y) * volume.width + x] =
        volume.centre * at(x, y, z) + volume.neighbour[0] * (at(x - 1, y, z) + at(x + 1, y, z)) +
        volume.neighbour[1] * (at(x, y - 1, z) + at(x, y + 1, z)) +
        volume.neighbour[2] * (at(x, y, z - 1) + at(x, y, z + 1));
}

__global__ void histogram(const unsigned char *in, int count, unsigned *bins, int *largest) {
  __shared__ unsigned own[binCount];
  own[threadIdx.x] = 0;
  __syncthreads();
  int most = 0;
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < count; i += gridDim.x * blockDim.x) {
    atomicAdd(&own[in[i]], 1U);
    most = max(most, int(in[i]));
  }
  __syncthreads();
  atomicAdd(&bins[threadIdx.x], own[threadIdx.x]);
  atomicMax(largest, most);
}

__global__ void scatterAdd(const float *gradients, const int *rows, float *table, int columns) {
  for (int column = threadIdx.x; column < columns; column += blockDim.x)
    atomicAdd(&table[rows[blockIdx.x] * columns + column],
              gradients[blockIdx.x * columns + column]);
}

__global__ void softmax(const float *in, float *out, int columns) {
  int row = blockIdx.x * blockDim.y + threadIdx.y;
  in += row * columns;
  out += row * columns;
  float largest = -3.4e38F, sum = 0;
  for (int i = threadIdx.x; i < columns; i += 32)
    largest = fmaxf(largest, in[i]);
  for (int distance = 16; distance > 0; distance /= 2)
    largest = fmaxf(largest, __shfl_xor_sync(wholeWarp, largest, distance));
  for (int i = threadIdx.x; i < columns; i += 32)
    sum += out[i] = expf(in[i] - largest);
  sum = warpSum(sum);
  for (int i = threadIdx.x; i < columns; i += 32)
    out[i] /= sum;
}

__global__ void __launch_bounds__(256)
    layerNorm(const float *__restrict__ in, const float *__restrict__ gain, float *__restrict__ out,
              int columns) {
  extern __shared__ float row[];
  __shared__ float2 partial[8];
  float sum = 0, squares = 0;
  for (int i = threadIdx.x; i < columns; i += blockDim.x) {
    float x = row[i] = in[blockIdx.x * columns + i];
    sum += x;
    squares += x * x;
  }
  float2 sums = make_float2(warpSum(sum), warpSum(squares));
  if (threadIdx.x % 32 == 0)
    partial[threadIdx.x / 32] = sums;
  __syncthreads();
  sums = threadIdx.x % 32 < blockDim.x / 32 ? partial[threadIdx.x % 32] : make_float2(0, 0);
  float mean = warpSum(sums.x) / columns;
  float scale = rsqrtf(warpSum(sums.y) / columns - mean * mean + 1e-5F);
  for (int i = threadIdx.x; i < columns; i += blockDim.x)
    out[blockIdx.x * columns + i] = (row[i] - mean) * scale * gain[i];
}

__global__ void halfMomentum(__half2 *weights, __half2 *velocity, const __half2 *gradients,
                             float rate, float momentum, int count) {
  __half2 rates = __float2half2_rn(rate), momenta = __float2half2_rn(momentum);
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < count; i += gridDim.x * blockDim.x) {
    __half2 step = __hfma2(momenta, velocity[i], gradients[i]);
    velocity[i] = step;
    weights[i] = __hsub2(weights[i], __hmul2(rates, step));
  }
}

__global__ void quantisedDot(const Weights *matrix, const Activations *vector, float *out,
                             int blocks) {
  float sum = 0;
  for (int block = threadIdx.x; block < blocks; block += 32) {
    const Weights &w = matrix[blockIdx.x * blocks + block];
    const Activations &a = vector[block];
    int dot = 0;
    for (int word = 0; word < 4; ++word) {
      dot = __dp4a(w.nibbles[word] & 0x0f0f0f0f, a.bytes[word], dot);
      dot = __dp4a(w.nibbles[word] >> 4 & 0x0f0f0f0f, a.bytes[word + 4], dot);
    }
    sum += w.scale * a.scale * (dot - 8 * a.sum);
  }
  sum = warpSum(sum);
  if (threadIdx.x == 0)
    out[blockIdx.x] = sum;
}

__global__ void blackScholes(const double *price, const double *strike, const double *years,
                             double *call, double rate, double volatility) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  double spread = volatility * sqrt(years[i]);
  double d = (log(price[i] / strike[i]) + (rate + volatility * volatility / 2) * years[i]) / spread;
  call[i] = price[i] * erfc(-d / sqrt(2.0)) / 2 -
            strike[i] * exp(-rate * years[i]) * erfc((spread - d) / sqrt(2.0)) / 2;
}

__global__ void spiral(const float2 *in, float2 *out, float exponent) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  float radius = hypotf(in[i].x, in[i].y), sine, cosine;
  sincosf(atan2f(in[i].y, in[i].x) + logf(1 + radius), &sine, &cosine);
  radius = tanhf(powf(radius, exponent));
  out[i] = make_float2(radius * cosine, radius * sine);
}

__global__ void nBody(const float4 *bodies, float3 *accelerations, int count, float softening) {
  extern __shared__ float4 others[];
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  float4 own = bodies[i];
  float3 pull = make_float3(0, 0, 0);
  for (int first = 0; first < count; first += blockDim.x) {
    others[threadIdx.x] = bodies[first + threadIdx.x];
    __syncthreads();
#pragma unroll 4
    for (int j = 0; j < blockDim.x; ++j) {
      float x = others[j].x - own.x, y = others[j].y - own.y, z = others[j].z - own.z;
      float inverse = rsqrtf(x * x + y * y + z * z + softening);
      float strength = others[j].w * inverse * inverse * inverse;
      pull.x += x * strength;
      pull.y += y * strength;
      pull.z += z * strength;
    }
    __syncthreads();
  }
  accelerations[i] = pull;
}

__global__ void bitonicSort(unsigned *keys) {
  extern __shared__ unsigned sorted[];
  unsigned own = threadIdx.x;
  sorted[own] = keys[blockIdx.x * blockDim.x + own];
  __syncthreads();
  for (unsigned run = 2; run <= blockDim.x; run *= 2)
    for (unsigned distance = run / 2; distance > 0; distance /= 2) {
      unsigned other = own ^ distance;
      if (other > own && (sorted[own] > sorted[other]) == ((own & run) == 0)) {
        unsigned key = sorted[own];
        sorted[own] = sorted[other];
        sorted[other] = key;
      }
      __syncthreads();
    }
  keys[blockIdx.x * blockDim.x + own] = sorted[own];
}

__global__ void sparseProduct(int rows, const int *starts, const int *columns, const float *values,
                              const float *x, float *y) {
  int row = blockIdx.x * blockDim.x + threadIdx.x;
  if (row >= rows)
    return;
  y[row] = 0;
  for (int i = starts[row]; i < starts[row + 1]; ++i)
    y[row] += values[i] * x[columns[i]];
}

__global__ void hashInsert(const unsigned long long *keys, unsigned long long *slots,
                           unsigned capacity) {
  unsigned long long key = keys[blockIdx.x * blockDim.x + threadIdx.x];
  for (unsigned slot = mix(key) % capacity;; slot = (slot + 1) % capacity) {
    unsigned long long old = atomicCAS(&slots[slot], emptySlot, key);
    if (old == emptySlot || old == key)
      return;
  }
}

// Its two arrays are indexed at run time, and are too large for registers.
__global__ void nearest(const float2 *points, int count, int *neighbours) {
  int own = blockIdx.x * blockDim.x + threadIdx.x, indices[nearestCount], found = 0;
  float distances[nearestCount];
  for (int other = 0; other < count; ++other) {
    float distance =
        fabsf(points[other].x - points[own].x) + fabsf(points[other].y - points[own].y);
    if (found == nearestCount && distance >= distances[found - 1])
      continue;
    int place = found < nearestCount ? found++ : found - 1;
    for (; place > 0 && distances[place - 1] > distance; --place) {
      distances[place] = distances[place - 1];
      indices[place] = indices[place - 1];
    }
    distances[place] = distance;
    indices[place] = other;
  }
  for (int place = 0; place < found; ++place)
    neighbours[own * nearestCount + place] = indices[place];
}
}
