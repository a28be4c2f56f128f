// Redirects one loaded library's calls of a function, and nobody else's.
#pragma once

namespace redscale::hip {

/// `library` is HIP's handle from dlopen. If it imports no such function, says so and gives false.
[[nodiscard]] bool redirectImport(void *library, const char *name, void *replacement);

template <class Result, class... Parameters>
[[nodiscard]] bool redirectImport(void *library, const char *name,
                                  Result (*replacement)(Parameters...)) {
  return redirectImport(library, name, reinterpret_cast<void *>(replacement));
}

} // namespace redscale::hip
