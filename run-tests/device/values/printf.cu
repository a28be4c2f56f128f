// The flags, widths, precisions and conversions of printf, and the value that it returns.
// RUN: %compile -std=c++17 -arch=sm_86 -w %s -o %t && %run %t | diff %S/Inputs/printf.expected -
#include <cstdint>
#include <cstdio>
#include <initializer_list>

#define SHOW(format, ...)                                                                          \
  (printf("%s gives <", format), printf("> %d\n", printf(format, ##__VA_ARGS__)))

__device__ char *append(char *to, const char *from) {
  while ((*to = *from++))
    ++to;
  return to;
}

template <class T> __device__ __noinline__ void showEveryLayout(const char *conversion, T value) {
  for (const char *flags : {"", "-", "+", " ", "#", "0", "-+#0"}) {
    char format[100], *end = format;
    for (const char *size : {"", "9", ".0", ".3", "12.5", "3."})
      end = append(append(append(append(append(end, "%"), flags), size), conversion), "|");
    append(end, "%d\n");
    printf(format, value, value, value, value, value, value, 77);
  }
}

__global__ void layouts() {
  for (const char *conversion : {"d", "i", "u", "o", "x", "X", "hd", "hu"})
    showEveryLayout(conversion, -123456);
  showEveryLayout("d", 0);
  showEveryLayout("c", 'q');
  for (const char *conversion : {"ld", "llu", "llx"})
    showEveryLayout(conversion, -0x123456789abLL);
  for (const char *conversion : {"f", "e", "E", "g", "G", "a", "A", "lf"})
    showEveryLayout(conversion, 1234.5678);
  showEveryLayout("f", -__builtin_huge_val());
  showEveryLayout("G", __builtin_nan(""));
  for (const char *text :
       {"", "ab", "1234567", "12345678", "more than %d sixteen bytes", (const char *)nullptr})
    showEveryLayout("s", text);
  showEveryLayout("p", (void *)0xabc0);
  showEveryLayout("p", (void *)nullptr);
}

__global__ void stars() {
  SHOW("%*d|%-*d|%*d|%d", 6, 1, 6, 2, -6, 3, 4);
  SHOW("%*s|%-*s|%*s|%d", 11, "ab", 11, "cd", -11, "ef", 4);
  SHOW("%0*llx|%*c|%d", 14, 0x123456789LL, 3, 'c', 4);
}

__global__ void lengths() {
  SHOW("%hs|%hc|%d", "narrow", 'c', 4);
  SHOW("%F|%d", 1.5, 4);
}

__global__ void strings() {
  __shared__ char shared[3000];
  char local[4] = {'a', 'b', 'c', 'd'};
  for (int i = 0; i < 3000; ++i)
    shared[i] = i == 2999 ? 0 : 'a' + i % 26;
  SHOW("%.4s|%.2s|%d", local, local, 4);
  SHOW("%s|%d", shared, 4);
  SHOW("%.70s|%130s|%-130s|%d", shared, "right", "left", 4);
  SHOW("%c%c%c|%d", '%', 'd', 0x141, 4);
  SHOW("%200d|%.100f|%f", 1, 0.1, 1e300);
}

__global__ void oddities() {
  SHOW("");
  SHOW("plain");
  SHOW("100%%|%%d|%%%d|%%%%", 4);
  SHOW("%5%|%d", 4, 5);
  SHOW("%-%|%d", 4, 5);
  SHOW("ends with %");
  SHOW("%d ends with %5", 4);
  SHOW("%d ends with %l", 4);
  SHOW("50% done|%d", 4, 5);
  SHOW("50%, %d", 4, 5);
  SHOW("50%\n%d", 4, 5);
  SHOW("%y|%d", 4, 5);
  SHOW("%5.2y|%s", "a", "b");
  SHOW("%2$d|%1$d", 4, 5);
  SHOW("%5-d|%d", 4, 5);
  SHOW("%1.2.3d|%d", 4, 5);
  SHOW("%d", 1, 2, 3);
  SHOW("none", 1, 2.0, "three");
  printf("%d\n", printf(nullptr));
}

#define EIGHT(n) n##1, n##2, n##3, n##4, n##5, n##6, n##7, n##8
#define FORMAT_OF_EIGHT "%d %d %d %d %d %d %d %d "
#define FORMAT_OF_32 FORMAT_OF_EIGHT FORMAT_OF_EIGHT FORMAT_OF_EIGHT FORMAT_OF_EIGHT

__global__ void flags() {
  SHOW("%5s|%-5s|%05s|%+s|%#s|% s|%d", "a", "b", "c", "d", "e", "f", 4);
  SHOW("%5c|%-5c|%05c|%d", 'a', 'b', 'c', 4);
  SHOW("%.s|%.d|%.f|%d", "abc", 0, 1.5, 4);
  SHOW("%--5d|%00005d|%- +5d|%d", 1, 2, 3, 4);
  SHOW("%f|%d|%f", 1.5f, short(-3), 2.5f);
}

__global__ void manyArguments() { SHOW(FORMAT_OF_32, EIGHT(1), EIGHT(2), EIGHT(3), EIGHT(4)); }

int main(int argc, char **argv) {
  for (auto *kernel : {layouts, stars, lengths, strings, oddities, manyArguments, flags}) {
    kernel<<<1, 1>>>();
    if (cudaDeviceSynchronize())
      return 1;
  }
}
