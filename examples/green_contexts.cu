// Splits the GPU in two with Green Contexts, runs a checked kernel in each half at the same time,
// and prints which SMs each half ran on. This is plain CUDA: NVIDIA's nvcc compiles it too.
#include <cuda.h>

#include <cstdio>
#include <cstdlib>
#include <vector>

#if CUDA_VERSION < 12050
#error "this example needs the Green Contexts of CUDA 12.5"
#endif

namespace {

constexpr int count = 1 << 16, blockSize = 64, mostSms = 256;

void check(CUresult result, const char *what) {
  if (result == CUDA_SUCCESS)
    return;
  const char *text = "unknown error";
  cuGetErrorString(result, &text);
  std::fprintf(stderr, "%s: %s\n", what, text);
  std::exit(1);
}

void check(cudaError_t result, const char *what) { check(static_cast<CUresult>(result), what); }

#define CHECK(call) check(call, #call)

__global__ void scale(int *values, int factor, int *smUsed) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  values[i] = i * factor;
  unsigned sm = 0;
  asm volatile("mov.u32 %0, %%smid;" : "=r"(sm));
  smUsed[sm] = 1;
}

class Half {
public:
  Half(char name, CUdevResource sms, int factor) : name(name), sms(sms), factor(factor) {
    CUdevResourceDesc descriptor = nullptr;
    CHECK(cuDevResourceGenerateDesc(&descriptor, &sms, 1));
    CHECK(cuGreenCtxCreate(&context, descriptor, 0, CU_GREEN_CTX_DEFAULT_STREAM));
    CHECK(cuGreenCtxStreamCreate(&stream, context, CU_STREAM_NON_BLOCKING, 0));
    CHECK(cudaMalloc(&memory, (count + mostSms) * sizeof(int)));
  }

  void start() {
    CHECK(cudaMemsetAsync(memory, 0, (count + mostSms) * sizeof(int), stream));
    scale<<<count / blockSize, blockSize, 0, stream>>>(memory, factor, memory + count);
    CHECK(cudaGetLastError());
  }

  /// Whether every result is right.
  bool finish() {
    CHECK(cudaMemcpyAsync(results.data(), memory, results.size() * sizeof(int),
                          cudaMemcpyDeviceToHost, stream));
    CHECK(cudaStreamSynchronize(stream));
    CHECK(cudaFree(memory));
    CHECK(cuStreamDestroy(stream));
    CHECK(cuGreenCtxDestroy(context));
    int right = 0, used = 0;
    for (int i = 0; i < count; ++i)
      right += results[i] == i * factor;
    for (int sm = 0; sm < mostSms; ++sm)
      used += ranOn(sm);
    std::printf("Half %c: %u SMs given, %d used, %d of %d results right\n", name, sms.sm.smCount,
                used, right, count);
    return right == count;
  }

  [[nodiscard]] bool ranOn(int sm) const { return results[count + sm]; }

private:
  char name;
  CUdevResource sms;
  int factor;
  CUgreenCtx context = nullptr;
  CUstream stream = nullptr;
  int *memory = nullptr;
  std::vector<int> results = std::vector<int>(count + mostSms);
};

/// Returns how many SMs both halves ran on.
int printMap(const Half &a, const Half &b, int total) {
  constexpr int perRow = 12;
  int shared = 0;
  for (int sm = 0; sm < total; ++sm) {
    if (sm % perRow == 0)
      std::printf("\n  SM %3d:", sm);
    std::printf(" %c", ".AB!"[a.ranOn(sm) + 2 * b.ranOn(sm)]);
  }
  for (int sm = 0; sm < mostSms; ++sm)
    shared += a.ranOn(sm) && b.ranOn(sm);
  std::printf("\n\n");
  return shared;
}

} // namespace

int main() {
  cudaDeviceProp device{};
  CHECK(cudaGetDeviceProperties(&device, 0));
  CHECK(cudaSetDevice(0));
  std::printf("%s: %d SMs, CUDA_VERSION %d\n", device.name, device.multiProcessorCount,
              CUDA_VERSION);

  CUdevResource whole{}, first{}, second{};
  unsigned groups = 1;
  CHECK(cuDeviceGetDevResource(0, &whole, CU_DEV_RESOURCE_TYPE_SM));
  CHECK(cuDevSmResourceSplitByCount(&first, &groups, &whole, &second, 0, whole.sm.smCount / 2));

  Half a('A', first, 3), b('B', second, 5);
  a.start();
  b.start();
  bool right = a.finish();
  right &= b.finish();
  int shared = printMap(a, b, device.multiProcessorCount);
  std::printf("SMs that both halves used: %d\n", shared);
  return right && !shared ? 0 : 1;
}
