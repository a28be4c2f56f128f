// How the runtime reports failure: an error code for the program, and a reason for its author.
#pragma once

#include "generated/api_types.h"

#include <atomic>
#include <cassert>
#include <new>
#include <type_traits>
#include <utility>

namespace redscale {

/// Success, or an error code with its reason. The code is a CUresult or a cudaError_t: the driver
/// and runtime APIs give the errors that they share the same numbers.
///
/// Neither Status nor Result converts to bool, because a reader could not tell which outcome is
/// true. Write `if (Status status = f(); status.failed()) return status;`.
class [[nodiscard]] Status {
public:
  constexpr Status() = default;
  constexpr Status(int code, const char *reason) : value(code), text(reason) {}

  [[nodiscard]] constexpr bool ok() const { return value == 0; }
  [[nodiscard]] constexpr bool failed() const { return value != 0; }
  [[nodiscard]] constexpr int code() const { return value; }
  [[nodiscard]] constexpr const char *reason() const { return text; }

private:
  int value = 0;
  const char *text = "";
};

inline constexpr Status success;

/// Makes a failed Status. `reason` is not copied, so it must outlive the status.
constexpr Status fail(CUresult code, const char *reason) { return {code, reason}; }
constexpr Status fail(cudaError_t code, const char *reason) { return {code, reason}; }
constexpr Status invalidValue(const char *reason) { return {CUDA_ERROR_INVALID_VALUE, reason}; }

/// A value, or the failure that prevented it. Reading the value of a failed Result is a bug, and
/// trips an assertion.
template <class T> class [[nodiscard]] Result {
public:
  Result(T value) : value(std::move(value)) {}
  Result(Status failure) : outcome(failure) { assert(failure.failed()); }
  template <class Other>
    requires std::is_class_v<Other> && std::is_convertible_v<Other, T>
  Result(Result<Other> &&other) : value(std::move(other.value)), outcome(other.outcome) {}

  [[nodiscard]] bool ok() const { return outcome.ok(); }
  [[nodiscard]] bool failed() const { return outcome.failed(); }
  Status status() const { return outcome; }

  T &operator*() {
    assert(ok() && "the value of a failed Result was read");
    return value;
  }
  T *operator->() { return &**this; }

  /// Moves the value into a caller's out-parameter. A failure leaves the parameter unchanged.
  template <class Out> Status storeIn(Out &out) {
    if (ok())
      out = std::move(value);
    return outcome;
  }

private:
  template <class> friend class Result;

  T value{};
  Status outcome;
};

/// Prints one line on stderr. Use it for failures whose code alone would leave the user guessing.
[[gnu::format(printf, 1, 2)]] void tellUser(const char *format, ...);

/// Adds a failed call to the log, and prints it under REDSCALE_LOG=1.
void logFailure(const char *function, Status failure);

/// Runs the body of an exported function, and logs its failure. An exception becomes a failed
/// Status, since none may reach a C caller.
template <class Body> Status guarded(const char *function, Body body) noexcept {
  Status status;
  try {
    status = body();
  } catch (const std::bad_alloc &) {
    status = fail(CUDA_ERROR_OUT_OF_MEMORY, "the host is out of memory");
  } catch (...) {
    status = fail(CUDA_ERROR_OPERATING_SYSTEM, "the operating system refused a resource");
  }
  if (status.failed())
    logFailure(function, status);
  return status;
}

/// The body of a function that the manifest marks as waived: exported, but not supported.
struct Waiver {
  const char *function, *kind, *reason;
  std::atomic<bool> reported{false};

  /// Returns NOT_SUPPORTED. The first call also prints the reason on stderr.
  Status report();
};

/// Sets an out-parameter that the caller may have left null.
template <class Out, class Value> void setIfWanted(Out *out, Value value) {
  if (out)
    *out = static_cast<Out>(value);
}

/// Reads an enum that a C caller passed as an int. It may hold any number, including one that is
/// out of range for the C++ type.
template <class Enum> int enumValue(const Enum &value) {
  static_assert(std::is_enum_v<Enum>);
  return __builtin_bit_cast(int, value);
}

} // namespace redscale
