// The names that the generated entry points of libtoy use.
#pragma once

#include "generated/toy_types.h"

#include <cstdio>
#include <mutex>
#include <new>
#include <vector>

namespace toy {

struct [[nodiscard]] Status {
  toyStatus_t code = TOY_STATUS_SUCCESS;
  [[nodiscard]] bool failed() const { return code != TOY_STATUS_SUCCESS; }
};

inline toyStatus_t resultOf(Status status) { return status.code; }

inline Status invalidValue(const char * /*reason*/) { return {TOY_STATUS_INVALID_VALUE}; }

template <class Body> Status guarded(const char * /*function*/, Body body) noexcept {
  try {
    return body();
  } catch (const std::bad_alloc &) {
    return {TOY_STATUS_ALLOC_FAILED};
  } catch (...) {
    return {TOY_STATUS_INTERNAL_ERROR};
  }
}

struct Waiver {
  const char *function, *kind, *reason;
  std::once_flag printed{};

  Status report() {
    std::call_once(printed,
                   [&] { std::printf("%s is waived (%s): %s\n", function, kind, reason); });
    return {TOY_STATUS_NOT_SUPPORTED};
  }
};

struct Context {
  cudaStream_t stream = nullptr;
  std::vector<char> workspace;
};

/// The result of looking a handle up.
struct FoundContext {
  Context *context;
  Status outcome;

  [[nodiscard]] bool failed() const { return outcome.failed(); }
  Status status() const { return outcome; }
  Context *operator*() const { return context; }
};

FoundContext findContext(toyHandle_t handle);
FoundContext findContextUnlessNull(toyHandle_t handle);
Status requireEnabled();

} // namespace toy
