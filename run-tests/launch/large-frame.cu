// A kernel whose own frame is larger than the stack limit still has room for its calls. Each case
// runs in a process of its own, so that it cannot use room that another has caused to be reserved.
// RUN: %compile -std=c++17 -arch=sm_86 %s -o %t
// RUN: %run %t 0 && %run %t 1 && %run %t 2 && %run %t 3 && %run %t 4
#include <cstdio>

constexpr int threads = 32, frameWords = 1500;

template <int count> struct Words {
  volatile int at[count];

  __device__ explicit Words(int first) {
    for (int i = 0; i < count; ++i)
      at[i] = first + i;
  }
  __device__ int sum() const {
    int total = 0;
    for (int i = 0; i < count; ++i)
      total += at[i];
    return total;
  }
};

constexpr int sumFrom(int first, int count) { return count * first + count * (count - 1) / 2; }

__device__ int sumOf64(int first) { return Words<64>(first).sum(); }
__device__ int (*volatile pointer)(int) = sumOf64;

struct Adder {
  __device__ virtual int add(int first) const { return sumOf64(first); }
};

__device__ __noinline__ int sumRecursively(int first, int count) {
  Words<8> words(first);
  int rest = count > 8 ? sumRecursively(first + 8, count - 8) : 0;
  return rest + words.sum();
}

// The lanes are at different depths when they wait, so this needs the scheduler's own frames.
__device__ __noinline__ int sumAndWait(int first, int count) {
  Words<8> words(first);
  if (count == 8 * (1 + int(threadIdx.x) % 8))
    __syncwarp();
  int rest = count > 8 ? sumAndWait(first + 8, count - 8) : 0;
  return rest + words.sum();
}

enum class Call { Pointer, Virtual, Recursive, Waiting };

template <Call call> __global__ void kernel(int *out, int count) {
  int t = int(threadIdx.x), inner = 0;
  Words<frameWords> frame(t);
  if (call == Call::Pointer)
    inner = pointer(t);
  if (call == Call::Virtual) {
    Adder adder;
    Adder *volatile chosen = &adder;
    inner = chosen->add(t);
  }
  if (call == Call::Recursive)
    inner = sumRecursively(t, count);
  if (call == Call::Waiting)
    inner = sumAndWait(t, count);
  out[t] = inner + frame.sum();
}

template <Call call> bool isRight() {
  int *device = nullptr, out[threads];
  cudaMalloc(&device, sizeof out);
  kernel<call><<<1, threads>>>(device, 64);
  if (cudaError_t error = cudaMemcpy(out, device, sizeof out, cudaMemcpyDeviceToHost)) {
    std::puts(cudaGetErrorName(error));
    return false;
  }
  for (int t = 0; t < threads; ++t)
    if (out[t] != sumFrom(t, 64) + sumFrom(t, frameWords)) {
      std::printf("thread %d has %d\n", t, out[t]);
      return false;
    }
  return true;
}

int main(int, char **argv) {
  switch (argv[1][0]) {
  case '0':
    return !isRight<Call::Pointer>();
  case '1':
    return !isRight<Call::Virtual>();
  case '2':
    return !isRight<Call::Recursive>();
  case '3':
    return !isRight<Call::Waiting>();
  default:
    // Setting the limit keeps the room for a kernel that is already loaded.
    return !(isRight<Call::Pointer>() && !cudaDeviceSetLimit(cudaLimitStackSize, 2048) &&
             isRight<Call::Pointer>());
  }
}
