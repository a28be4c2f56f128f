// What the fuzzers share.
#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string_view>
#include <sys/mman.h>

/// Each fuzzer defines this.
void fuzz(std::string_view input);

inline void require(bool holds, const char *claim) {
  if (holds)
    return;
  std::fprintf(stderr, "not true: %s\n", claim);
  std::abort();
}

/// Copies the input to where the next byte cannot be read. The copy lasts until the next call.
inline const void *beforeGuardPage(std::string_view input) {
  constexpr size_t capacity = 16 << 20;
  static char *const guard = [] {
    void *start = mmap(nullptr, 2 * capacity, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    require(mprotect(start, capacity, PROT_READ | PROT_WRITE) == 0, "memory can be mapped");
    return static_cast<char *>(start) + capacity;
  }();
  require(input.size() <= capacity, "the input fits");
  return std::memcpy(guard - input.size(), input.data(), input.size());
}

// NOLINTBEGIN(misc-definitions-in-headers): a fuzzer is one translation unit.

// LLVM's libraries are not instrumented, so they cannot undo what their inline allocators poison.
// HIP keeps what it allocates.
extern "C" const char *__asan_default_options() { return "allow_user_poisoning=0:detect_leaks=0"; }

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  fuzz({reinterpret_cast<const char *>(data), size});
  return 0;
}

// NOLINTEND(misc-definitions-in-headers)
