// Vector ALU opcodes in which each lane computes alone. A row gives the arithmetic of one lane as a
// lambda; reading operands, modifiers, float modes and the EXEC mask are common to all of them.
#pragma once

#include "simulator/isa/opcodes.h"

#include <algorithm>
#include <limits>

namespace redscale::isa {

// A lambda returns a plain value, a bool for a lane mask, or one of these two.
template <class T> struct WithFlag {
  T value;
  bool flag;
};

// An integer that wraps to T, or saturates under the clamp modifier.
template <class T> struct Exact {
  I64 value;
};

struct LanewiseOp {
  enum Quirk : uint8_t {
    Accumulates = 1,    // the destination is also the last source
    ReadsDenormals = 2, // whatever the mode says
    WritesExec = 4,     // instead of a mask operand
    WritesHighHalf = 8,
  };

  VectorKernel kernel = nullptr, saturatingKernel = nullptr;
  Type result = Type::None;
  bool writesMask = false;
  std::array<Type, 4> sources{};
  unsigned quirks = 0;

  LanewiseOp with(Quirk quirk) const;
  // As VOP1, VOP2, VOP3, VOPC or one half of VOPD.
  operator Binder() const;
};

// VOP3P: the 16-bit operation on both halves of a register.
Binder packed(const LanewiseOp &op);
// VOP3P: each source is a float or either half of a register.
Binder mixedPrecision(const LanewiseOp &op);
// VOP3P: two sources are pairs of 16-bit floats.
Binder dotProduct(const LanewiseOp &op);
// Pairs two instructions so that both read their sources before either writes.
void issueTogether(Instruction &first, std::unique_ptr<Instruction> second);

// The value of a source in each lane. The result points to the wave's registers, or to `storage`,
// which must have room for two registers.
const Lanes *readSource(Wave &wave, const Operand &source, Lanes *storage);

template <class R> struct LaneResult {
  static constexpr Type type = typeOf<R>();
  static constexpr bool hasFlag = false, saturates = false;
  template <bool> static R value(R result) { return result; }
  static bool flag(R) { return false; }
};

template <> struct LaneResult<bool> {
  static constexpr Type type = Type::None;
  static constexpr bool hasFlag = true, saturates = false;
  static bool flag(bool result) { return result; }
};

template <class T> struct LaneResult<Exact<T>> {
  static constexpr Type type = typeOf<T>();
  static constexpr bool hasFlag = false, saturates = true;
  template <bool clamp> static T value(Exact<T> result) {
    using Limits = std::numeric_limits<T>;
    return T(clamp ? std::clamp<I64>(result.value, Limits::min(), Limits::max()) : result.value);
  }
  static bool flag(Exact<T>) { return false; }
};

template <class T> struct LaneResult<WithFlag<T>> : LaneResult<T> {
  static constexpr bool hasFlag = true;
  template <bool clamp> static auto value(WithFlag<T> result) {
    return LaneResult<T>::template value<clamp>(result.value);
  }
  static bool flag(WithFlag<T> result) { return result.flag; }
};

template <class F, class Function = FunctionOf<F>> struct LanewiseRow;
template <class F, class R, class... P> struct LanewiseRow<F, R(P...)> {
  using Result = LaneResult<R>;

  template <size_t... i>
  [[gnu::always_inline]] static R compute(const Lanes *const *sources, unsigned lane,
                                          std::index_sequence<i...>) {
    [[clang::always_inline]] return F{}(getLane<P>(sources[i], lane)...);
  }

  // The results go to a temporary first, since `to` may also be a source.
  template <bool clamp> static U32 kernel(Lanes *to, const Lanes *const *sources) {
    std::array<Lanes, is64Bit(Result::type) ? 2 : 1> values;
    U32 flags = 0;
#pragma clang loop unroll(disable)
    for (unsigned lane = 0; lane < waveSize; ++lane) {
      R result = compute(sources, lane, std::index_sequence_for<P...>{});
      if constexpr (Result::type != Type::None)
        setLane(values.data(), lane, Result::template value<clamp>(result));
      flags |= laneBit[lane] & -U32(Result::flag(result));
    }
    if constexpr (Result::type != Type::None)
      __builtin_memcpy(to, values.data(), sizeof values);
    return flags;
  }

  static LanewiseOp describe() {
    LanewiseOp op{.kernel = vectorised<kernel<false>>(),
                  .result = Result::type,
                  .writesMask = Result::hasFlag,
                  .sources = {typeOf<P>()...}};
    if constexpr (Result::saturates)
      op.saturatingKernel = kernel<true>;
    return op;
  }
};

template <class F> LanewiseOp lanewise(F) { return LanewiseRow<F>::describe(); }

} // namespace redscale::isa
