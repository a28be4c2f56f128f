// A trap must not keep the back end from finishing the blocks that follow it.
// RUN: %nvcc -cubin %s -o %t.cubin && llvm-objdump -d %t.cubin | FileCheck %s

// CHECK-LABEL: <trapsInALoop>:
// CHECK: s_trap 2
extern "C" __global__ void trapsInALoop(int *p) {
  for (int index = 0; index < p[9]; ++index) {
    if (p[1] & 3)
      __trap();
    if (p[2] > 7)
      __trap();
    p[index] = p[3];
  }
}

// CHECK-LABEL: <assertsInALoop>:
// CHECK: s_trap 2
extern "C" __global__ void assertsInALoop(int *p) {
  for (int index = 0; index < p[9]; ++index) {
    assert(p[1] & 3);
    p[index] = p[3];
  }
}
