// Reading memory of unknown length. CUDA's calls pass an image without its length, and the header
// of a truncated image points past its end, so we ask the kernel which pages are readable first.
#pragma once

#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <string_view>
#include <sys/syscall.h>
#include <unistd.h>

namespace redscale {

inline constexpr std::size_t smallestPage = 4096;

/// Up to `size` bytes from `start`: fewer if a page among them cannot be read.
[[nodiscard]] inline std::string_view readableBytes(const void *start, std::size_t size) {
  auto address = reinterpret_cast<std::uintptr_t>(start);
  std::size_t length = 0;
  while (length < size) {
    std::uintptr_t page = (address + length) / smallestPage * smallestPage;
    // rt_sigprocmask serves as a harmless probe: Linux reads the signal set, failing with EFAULT if
    // it cannot, before it rejects the invalid operation -1.
    if (page == 0 ||
        (syscall(SYS_rt_sigprocmask, -1, page, nullptr, sizeof(std::uint64_t)) && errno == EFAULT))
      break;
    length = page + smallestPage - address;
  }
  return {static_cast<const char *>(start), std::min(length, size)};
}

/// The text at `start`, up to its terminator or a page that cannot be read.
[[nodiscard]] inline std::string_view readableText(const void *start) {
  const auto *text = static_cast<const char *>(start);
  for (std::size_t length = 0;;) {
    std::size_t restOfPage =
        smallestPage - (reinterpret_cast<std::uintptr_t>(text + length) % smallestPage);
    std::string_view page = readableBytes(text + length, restOfPage);
    std::size_t found = std::ranges::find(page, '\0') - page.begin();
    length += found;
    if (found < restOfPage)
      return {text, length};
  }
}

} // namespace redscale
