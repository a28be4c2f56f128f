// Copies, and each kind of memory that a kernel can reach.
#include "probe.h"

constexpr unsigned count = 1 << 14, tableSize = 64;

__constant__ unsigned table[tableSize];

/// `local` is indexed by a run-time value, which forces it onto the stack.
__global__ void lookUp(unsigned *values) {
  unsigned local[tableSize];
  unsigned &value = values[threadNumber()];
  for (unsigned i = 0; i < tableSize; ++i)
    local[(i + value) % tableSize] = table[i];
  value += local[threadIdx.x % tableSize];
}

void kernelsReach(const char *what, unsigned *memory) {
  std::vector<unsigned> entries = randomValues<unsigned>(tableSize);
  std::vector<unsigned> values = randomValues<unsigned>(count), results(count);
  NEED(cudaMemcpyToSymbol(table, entries.data(), sizeof table));
  NEED(cudaMemcpy(memory, values.data(), count * sizeof(unsigned), cudaMemcpyDefault));
  lookUp<<<count / blockSize, blockSize>>>(memory);
  NEED(cudaGetLastError());
  NEED(cudaMemcpy(results.data(), memory, count * sizeof(unsigned), cudaMemcpyDefault));
  expectEach(what, results,
             [&](size_t i) { return values[i] + entries[(i - values[i]) % tableSize]; });
}

void unalignedCopies() {
  constexpr size_t pitch = 128, width = 77, rows = count / pitch;
  std::vector<uint8_t> bytes = randomValues<uint8_t>(count);
  DeviceArray<uint8_t> source(bytes), target(count);
  NEED(cudaMemset(target + 1, 0x5a, count - 1));
  NEED(cudaMemcpy2D(target + 3, pitch, source + 9, pitch, width, rows, cudaMemcpyDeviceToDevice));
  expectEach("2D copy", target.read(), [&](size_t i) {
    return i % pitch >= 3 && i % pitch < 3 + width ? bytes[i + 6] : i ? 0x5a : 0;
  });
}

void probe() {
  unalignedCopies();
  kernelsReach("device memory", DeviceArray<unsigned>(count));
  unsigned *pinned = nullptr, *managed = nullptr;
  NEED(cudaHostAlloc(&pinned, count * sizeof(unsigned), cudaHostAllocMapped));
  kernelsReach("pinned memory", pinned);
  NEED(cudaMallocManaged(&managed, count * sizeof(unsigned)));
  kernelsReach("managed memory", managed);
}
