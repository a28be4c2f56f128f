// Redirects one loaded library's calls of an imported function, without affecting other libraries.
#pragma once

namespace redscale::hip {

/// `library` is HIP's handle from dlopen. If it does not import `name`, prints an error and returns
/// false.
[[nodiscard]] bool redirectImport(void *library, const char *name, void *replacement);

template <class Result, class... Parameters>
[[nodiscard]] bool redirectImport(void *library, const char *name,
                                  Result (*replacement)(Parameters...)) {
  return redirectImport(library, name, reinterpret_cast<void *>(replacement));
}

} // namespace redscale::hip
