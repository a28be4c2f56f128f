// A vector register, and the views of its lanes that instructions compute with.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <type_traits>

namespace redscale::isa {

using U16 = uint16_t;
using U32 = uint32_t;
using U64 = uint64_t;
using I16 = int16_t;
using I32 = int32_t;
using I64 = int64_t;
using F16 = _Float16;
using F32 = float;
using F64 = double;

constexpr unsigned waveSize = 32;
constexpr U32 allLanes = ~U32(0);

// A 64-bit value takes two of these in a row, the low half first.
struct alignas(32) Lanes : std::array<U32, waveSize> {};

// Each lane's bit in a mask. It is a table because baseline x86-64 has no vector shift by a count
// per lane.
inline constexpr Lanes laneBit = [] {
  Lanes bits{};
  for (unsigned lane = 0; lane < waveSize; ++lane)
    bits[lane] = U32(1) << lane;
  return bits;
}();

template <class F> [[gnu::always_inline]] inline void forEachLane(U32 mask, F visit) {
  if (mask == allLanes) {
    for (unsigned lane = 0; lane < waveSize; ++lane)
      visit(lane);
    return;
  }
  for (; mask; mask &= mask - 1)
    visit(unsigned(std::countr_zero(mask)));
}

[[gnu::always_inline]] inline void blend(Lanes &to, const Lanes &from, U32 mask,
                                         U32 bits = ~U32(0)) {
  const Lanes source = from;
  for (unsigned lane = 0; lane < waveSize; ++lane) {
    U32 taken = mask & laneBit[lane] ? bits : 0;
    to[lane] = (to[lane] & ~taken) | (source[lane] & taken);
  }
}

struct F16x2 {
  F16 low, high;
};

struct BF16x2 {
  U16 low, high;
};

inline F32 fromBFloat(U16 bits) { return std::bit_cast<F32>(U32(bits) << 16); }

inline U16 toBFloat(F32 value) {
  U32 bits = std::bit_cast<U32>(value);
  if (value != value)
    return U16(bits >> 16 | 0x40);
  return U16((bits + 0x7fff + (bits >> 16 & 1)) >> 16);
}

// A 32-bit source, masked to the bits of the lanes below the lane that reads it.
struct LowerLanes {
  U32 bits;
};

template <class T>
using BitsOf =
    std::conditional_t<sizeof(T) == 8, U64, std::conditional_t<sizeof(T) == 4, U32, U16>>;

template <class T> constexpr BitsOf<T> bitsOf(T value) { return std::bit_cast<BitsOf<T>>(value); }

// A bool is this lane's bit of a mask.
template <class T> [[gnu::always_inline]] inline T getLane(const Lanes *from, unsigned lane) {
  if constexpr (std::is_same_v<T, bool>)
    return from[0][lane] & laneBit[lane];
  else if constexpr (std::is_same_v<T, LowerLanes>)
    return {from[0][lane] & (laneBit[lane] - 1)};
  else if constexpr (sizeof(T) == 8)
    return std::bit_cast<T>(from[0][lane] | U64(from[1][lane]) << 32);
  else
    return std::bit_cast<T>(BitsOf<T>(from[0][lane]));
}

template <class T> [[gnu::always_inline]] inline void setLane(Lanes *to, unsigned lane, T value) {
  to[0][lane] = U32(bitsOf(value));
  if constexpr (sizeof(T) == 8)
    to[1][lane] = U32(bitsOf(value) >> 32);
}

// How an instruction reads an operand. It decides what constants and modifiers mean.
enum class Type : uint8_t { None, Mask, B16, B32, B64, I64, F16, F32, F64, F16x2, BF16x2 };

template <class T> constexpr Type typeOf() {
  if constexpr (std::is_same_v<T, bool>)
    return Type::Mask;
  else if constexpr (std::is_same_v<T, F16>)
    return Type::F16;
  else if constexpr (std::is_same_v<T, F32>)
    return Type::F32;
  else if constexpr (std::is_same_v<T, F64>)
    return Type::F64;
  else if constexpr (std::is_same_v<T, F16x2>)
    return Type::F16x2;
  else if constexpr (std::is_same_v<T, BF16x2>)
    return Type::BF16x2;
  else if constexpr (std::is_same_v<T, I64>)
    return Type::I64;
  else
    return sizeof(T) == 8 ? Type::B64 : sizeof(T) == 4 ? Type::B32 : Type::B16;
}

constexpr bool is16Bit(Type type) { return type == Type::B16 || type == Type::F16; }
constexpr bool is64Bit(Type type) {
  return type == Type::B64 || type == Type::I64 || type == Type::F64;
}
constexpr bool isFloat(Type type) {
  return type == Type::F16 || type == Type::F32 || type == Type::F64;
}

// Whole-wave loops are compiled twice, and the opcode table takes the one that the host can run.
bool hostHasAvx2();

template <auto body, class Result, class... Arguments>
[[gnu::target("avx2,fma,f16c,bmi,bmi2,popcnt"), gnu::flatten]] Result
withAvx2(Arguments... arguments) {
  return body(arguments...);
}

template <auto body> decltype(body) vectorised() {
  decltype(body) fast = withAvx2<body>;
  return hostHasAvx2() ? fast : body;
}

} // namespace redscale::isa
