// Each type has the same size and alignment on both sides, and a kernel finds the parameters that
// follow one.
// RUN: %compile -std=c++17 -w %s -o %t && %run %t
#include "../Inputs/check.h"

#include <complex>
#include <cstddef>
#include <cstdint>
#include <cuda_fp16.h>
#include <optional>
#include <tuple>
#include <variant>

struct Empty {};
struct AfterEmpty : Empty {
  char value;
};
struct Overlapping {
  [[no_unique_address]] Empty empty;
  short value;
};
struct Unfilled {
  Unfilled() {}
  int first;
  char second;
};
struct InTail : Unfilled {
  char third;
};
struct BitFields {
  char first : 3;
  int : 0;
  char second : 7;
  long long third : 40;
  bool fourth : 1;
};
#pragma pack(push, 2)
struct Packed {
  char first;
  double second;
};
#pragma pack(pop)
struct __attribute__((aligned)) MostAligned {
  char value;
};
struct alignas(64) Line {
  char value;
};
struct Precise {
  char first;
  long double second;
};
struct DataPointer {
  int Unfilled::*value;
};
struct MethodPointer {
  void (Unfilled::*value)();
};
enum Large { large = 1LL << 40 };
enum __attribute__((packed)) Small { small };

template <class T> struct Record {
  char before;
  T value;
  unsigned char after;
};

template <class T>
__global__ void measure(char, Record<T> record, unsigned char last, size_t *out) {
  out[0] = sizeof(T);
  out[1] = alignof(T);
  out[2] = record.after;
  out[3] = last;
}

template <class T> bool agrees() {
  size_t *out = sharedArray<size_t>(4);
  measure<T><<<1, 1>>>(1, Record<T>{2, {}, 3}, 4, out);
  EXPECT(finished());
  bool isSame = out[0] == sizeof(T) && out[1] == alignof(T) && out[2] == 3 && out[3] == 4;
  if (!isSame)
    std::printf("%s: %zu %zu %zu %zu\n", __PRETTY_FUNCTION__, out[0], out[1], out[2], out[3]);
  return isSame;
}

template <class... Types> bool allAgree() { return (agrees<Types>() & ...); }

int main() {
  bool isSame = allAgree<bool, wchar_t, long, __int128, int_fast16_t, Large, Small>();
  isSame &=
      allAgree<Empty, AfterEmpty, Overlapping, InTail, BitFields, Packed, MostAligned, Line>();
  isSame &= allAgree<DataPointer, MethodPointer, std::nullptr_t>();
  isSame &= allAgree<char3, short4, float2, float3, int4, double2, __half2, dim3>();
  isSame &=
      allAgree<std::tuple<char, Empty, double>, std::optional<short>, std::variant<char, int>>();
  isSame &= allAgree<long double, Precise, std::max_align_t, std::complex<long double>>();
  isSame &= allAgree<std::aligned_storage_t<24>>();
  return !isSame;
}
