// The image that the tests of libraries load.
__device__ int base = 40;
__managed__ int totals[3] = {1, 2, 3};
__managed__ double zeroed[1000];

extern "C" __global__ void addBase(int *out, int value) { *out = base + value; }

extern "C" __global__ void addTotal(char which, int amount) {
  totals[which] += amount;
  zeroed[999] += amount;
}

extern "C" __global__ void useShared(int *out, int last) {
  extern __shared__ int cells[];
  static_cast<volatile int *>(cells)[last] = last;
  *out = cells[last];
}
