// Runs each kernel of scheduled.cu once, and compares its results with the host's.
#include "launcher.h"

#include <numeric>

static void checkRows(Launcher &gpu, const char *kernel) {
  constexpr int rows = 256;
  auto in = randoms<float>(rows * 32, -1, 1);
  std::vector<int> wanted(rows * 32);
  for (int i = 0; i < rows * 32; ++i)
    wanted[i] = i / 32 % 4 != 0;
  std::vector<float> out(rows);
  gpu.run(kernel, 1, {32, 3}, 0, in, wanted, out, rows);
  for (int row = 0; row < rows; ++row) {
    auto first = in.begin() + row * 32;
    gpu.expect(out[row], row % 4 ? std::accumulate(first, first + 32, 0.0) : 0, 1e-5);
  }
}

static void checkTable(Launcher &gpu) {
  constexpr unsigned count = 2048, capacity = 4093;
  auto keys = randoms<int>(count, 1, 1e9);
  std::vector<int> slots(capacity), values(capacity);
  gpu.run("insertAndStore", count / 256, 256, 0, keys, slots, values, capacity);
  for (unsigned slot = 0; slot < capacity; ++slot)
    gpu.expect(values[slot], -slots[slot]);
  gpu.expect(std::accumulate(slots.begin(), slots.end(), 0.0),
             std::accumulate(keys.begin(), keys.end(), 0.0));
}

int main(int argc, char **argv) {
  if (argc != 2) {
    std::fputs("usage: check_scheduled CODE-OBJECT\n", stderr);
    return 2;
  }
  Launcher gpu(argv[1]);
  checkRows(gpu, "skipRowsByWarp");
  checkRows(gpu, "skipRowsByLane");
  checkTable(gpu);

  std::vector<int> locks(8), totals(8);
  gpu.run("spinLock", 8, 32, 0, locks, totals);
  for (int total : totals)
    gpu.expect(total, 32);

  auto in = randoms<int>(1024, 0, 1000);
  std::vector<int> odd(512), even(512);
  gpu.run("shuffleInBothArms", 4, 256, 0, in, odd, even);
  for (size_t i = 0; i < 512; ++i) {
    gpu.expect(odd[i], -in[2 * i]);
    gpu.expect(even[i], in[2 * i + 1]);
  }
}
