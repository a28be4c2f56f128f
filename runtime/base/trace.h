// Call tracing for REDSCALE_TRACE: one line for each API call, with its arguments and its result.
#pragma once

#include "runtime/base/error_text.h"
#include "runtime/base/status.h"

#include <string_view>

namespace redscale::trace {

/// Whether calls are being traced now. While it is false, an export pays only for testing it.
extern std::atomic<bool> active;

/// Implements cudaProfilerStart and cudaProfilerStop, which can limit the trace to a part of the
/// run.
void setProfiling(bool profiling);

/// An argument or a result of a call, reduced to what is needed to print it.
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
  /// For an enum, the names of its values, in the form " 0=first 1=second ".
  const char *names = "";
  /// Whether this is a value that the call stored through a pointer argument.
  bool stored = false;
};

template <class Enum> Value named(const Enum &value, const char *names) {
  Value result(value);
  result.names = names;
  return result;
}

/// A CUdeviceptr is an integer, but reads better as a pointer.
inline Value address(uint64_t value) { return reinterpret_cast<void *>(value); }

/// Marks a value as one that a successful call stored in an out-parameter.
inline Value stored(Value value) {
  value.stored = true;
  return value;
}

/// Writes one line of the trace. `call` is the function's name and then its parameters' names,
/// separated by spaces.
void write(std::string_view call, std::initializer_list<Value> arguments, Value result) noexcept;
void write(std::string_view call, std::initializer_list<Value> arguments, Status status, int code,
           std::span<const ErrorText> errors) noexcept;

} // namespace redscale::trace
