// NVIDIA's printf loses its place after these conversions. Ours follows the C standard.
// RUN: %compile %s -o %t && %run %t | FileCheck --strict-whitespace --match-full-lines %s
#include <cstddef>
#include <cstdint>
#include <cstdio>

__global__ void show() {
  // CHECK:3.14|    2.718|0.500000|4
  printf("%.*f|%*.*f|%.*f|%d\n", 2, 3.14159, 9, 3, 2.71828, -1, 0.5, 4);
  // CHECK-NEXT:abc|xy     |whole|4
  printf("%.*s|%*.*s|%.*s|%d\n", 3, "abcdefghijklmnop", -7, 2, "xyz", -1, "whole", 4);
  // CHECK-NEXT:-1|fe|4
  printf("%hhd|%hhx|%d\n", 0x1ff, 0x1fe, 4);
  // CHECK-NEXT:1099511627776|10000000000|-1099511627776|4
  printf("%zu|%jx|%td|%d\n", size_t(1) << 40, uintmax_t(1) << 40, -(ptrdiff_t(1) << 40), 4);
}

int main() {
  show<<<1, 1>>>();
  return cudaDeviceSynchronize();
}
