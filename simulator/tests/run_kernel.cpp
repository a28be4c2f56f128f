// Runs the kernel "test" of a code object in one workgroup, and prints what its `show` macros
// recorded (run-tests/simulator/Inputs/harness.inc).
#include "simulator/tests/harness.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <span>

using namespace harness;

namespace {

constexpr size_t lanes = 32;

void printRegister(std::span<const uint32_t> values) {
  if (std::ranges::count(values, values[0]) == lanes) {
    std::printf("%08x", values[0]);
    return;
  }
  for (size_t lane = 0; lane < lanes; ++lane)
    std::printf("%s%x%s", lane == 0 ? "[" : " ", values[lane], lane + 1 == lanes ? "]" : "");
}

} // namespace

int main(int argc, char **argv) {
  if (argc < 2 || argc > 4) {
    std::fputs("usage: simulator-run-kernel CODE-OBJECT [WORK-ITEMS [EXTRA-LDS]]\n", stderr);
    return 2;
  }
  Grid grid = Grid::of(1, argc > 2 ? std::strtoul(argv[2], nullptr, 10) : lanes);
  grid.extraLds = argc > 3 ? std::strtoul(argv[3], nullptr, 10) : 0;
  Program program(argv[1]);
  uint32_t *record = sharedWords(1 << 18);
  Queue queue;
  hsa_signal_t done = queue.launch(program, "test", grid, record, sharedWords(1024));
  expectSoon([&] { return isDone(done) || queue.error != HSA_STATUS_SUCCESS; });
  expectStatus(hsa_status_t(queue.error.load()));

  // Each record holds the character to print after it, and then one register.
  for (; *record != 0; record += 1 + lanes) {
    printRegister({record + 1, lanes});
    std::putchar(int(*record));
  }
}
