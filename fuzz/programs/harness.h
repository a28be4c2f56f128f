// The end of each program: runs `launches`, from the index in argv[1] on, and prints a line for
// each.
constexpr unsigned maxWords = 1 << 14;

static unsigned checksum(const unsigned *words, unsigned count) {
  unsigned hash = 0;
  for (unsigned i = 0; i < count; ++i) {
    hash = (hash ^ words[i]) * 0x9e3779b1u;
    hash ^= hash >> 15;
  }
  return hash;
}

#ifdef __CUDACC__
static unsigned *memory;

static void check(cudaError_t error) {
  if (error == cudaSuccess)
    return;
  fprintf(stderr, "%s\n", cudaGetErrorName(error));
  exit(2);
}

static unsigned run(const Launch &launch) {
  static unsigned words[maxWords];
  const size_t bytes = launch.words * sizeof *words;
  check(cudaMemset(memory, 0, bytes));
  launch.kernel<<<launch.blocks, dim3(launch.width, launch.height)>>>(memory, launch.argument);
  check(cudaGetLastError());
  check(cudaMemcpy(words, memory, bytes, cudaMemcpyDeviceToHost));
  return checksum(words, launch.words);
}

static __global__ void idle(unsigned *, unsigned) {}

static void prepare() {
  // Recursion needs more than the default stack under -G.
  check(cudaDeviceSetLimit(cudaLimitStackSize, 4096));
  check(cudaMalloc(&memory, maxWords * sizeof *memory));
  // The first fill, launch and copy load code. That time must not count against a seed's limit.
  run({0, idle, 1, 1, 1, maxWords, 0});
}
#else
static void prepare() {}

static unsigned run(const Launch &launch, host::Schedule schedule) {
  unsigned words[maxWords] = {};
  host::launch(launch.kernel, launch.blocks, launch.width, launch.height, words, launch.argument,
               schedule);
  return checksum(words, launch.words);
}

static unsigned run(const Launch &launch) {
  const unsigned result = run(launch, host::Schedule::Ascending);
  if (run(launch, host::Schedule::Descending) != result ||
      run(launch, host::Schedule::Random) != result)
    host::reject("the result depends on the schedule");
  return result;
}
#endif

int main(int argc, char **argv) {
  prepare();
  puts("ready");
  fflush(stdout);
  unsigned result = 0;
  for (size_t i = argc > 1 ? atoi(argv[1]) : 0; i < sizeof launches / sizeof *launches; ++i) {
    result = run(*launches[i]);
    printf("seed %u: %08x\n", launches[i]->seed, result);
    fflush(stdout);
  }
#ifdef EXPECTED
  return result != EXPECTED;
#endif
}
