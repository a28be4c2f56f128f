// Redirects one loaded library's calls of a function, and nobody else's.
#pragma once

namespace redscale::hip {

/// `library` is a handle from dlopen. False if it imports no such function.
[[nodiscard]] bool redirectImport(void *library, const char *name, void *replacement);

} // namespace redscale::hip
