// REDSCALE_TRACE: one line for each API call, with its arguments and its result.
#pragma once

#include "runtime/base/error_text.h"
#include "runtime/base/status.h"

#include <string_view>

namespace redscale::trace {

/// Whether calls are being written now. The exports test this, and do nothing more if it is false.
extern std::atomic<bool> active;

/// cudaProfilerStart and cudaProfilerStop.
void setProfiling(bool profiling);

/// An argument or a result, in the form that it is printed from.
struct Value {
  enum class Kind : uint8_t { Opaque, Signed, Unsigned, Address, Real, Text, Dimensions };

  Value() = default;
  Value(const char *text) : kind(Kind::Text), pointer(text) {}
  Value(const dim3 &size) : kind(Kind::Dimensions), pointer(&size) {}

  template <class T> Value(const T &value) {
    if constexpr (std::is_pointer_v<T>)
      kind = Kind::Address, bits = reinterpret_cast<uintptr_t>(value);
    else if constexpr (std::is_enum_v<T>)
      kind = Kind::Signed, bits = enumValue(value);
    else if constexpr (std::is_integral_v<T>)
      kind = std::is_signed_v<T> ? Kind::Signed : Kind::Unsigned, bits = value;
    else if constexpr (std::is_floating_point_v<T>)
      kind = Kind::Real, bits = __builtin_bit_cast(uint64_t, double(value));
  }

  Kind kind = Kind::Opaque;
  uint64_t bits = 0;
  const void *pointer = nullptr;
  /// An enum's values, as " 0=first 1=second ".
  const char *names = "";
  /// Whether the call stored it through its argument.
  bool stored = false;
};

template <class Enum> Value named(const Enum &value, const char *names) {
  Value result(value);
  result.names = names;
  return result;
}

/// A CUdeviceptr is an integer, but reads better as a pointer.
inline Value address(uint64_t value) { return reinterpret_cast<void *>(value); }

/// What a successful call stored in an out-parameter.
inline Value stored(Value value) {
  value.stored = true;
  return value;
}

/// `call` is the function's name and its parameters' names, with spaces between.
void write(std::string_view call, std::initializer_list<Value> arguments, Value result) noexcept;
void write(std::string_view call, std::initializer_list<Value> arguments, Status status, int code,
           std::span<const ErrorText> errors) noexcept;

} // namespace redscale::trace
