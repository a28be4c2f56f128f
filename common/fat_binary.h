// The container that carries device code from nvcc to the runtime. docs/internals/fat-binary.md has
// the layout.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace redscale {

enum class CodeKind : std::uint8_t {
  CodeObject = 1, ///< An AMDHSA shared object that HIP can load.
  Bitcode = 2,    ///< Relocatable device code, which nvcc has yet to link.
};

/// The views point into the fat binary that was read, or at whatever is to be written.
struct FatBinaryEntry {
  std::string_view target; ///< Such as "gfx1100".
  CodeKind kind;
  std::uint32_t cudaArch; ///< Such as 86: __CUDA_ARCH__ was ten times this.
  std::string_view bytes;
};

struct FatBinary {
  std::vector<FatBinaryEntry> entries;
  std::size_t size; ///< How many bytes of the input it takes up: a multiple of fatBinaryAlignment.

  /// Null if there is no such entry.
  [[nodiscard]] const FatBinaryEntry *find(std::string_view target, CodeKind kind) const;
};

struct FatBinaryError {
  std::string message;
};

using FatBinaryOrError = std::variant<FatBinary, FatBinaryError>;

/// Every entry's bytes start at a multiple of this from the start of the fat binary.
inline constexpr std::size_t fatBinaryAlignment = 8;

/// The size of the largest fat binary or code object that is read.
inline constexpr std::size_t largestImage = std::size_t(1) << 32;

/// Whether `image` starts with a fat binary's magic number. The comparison stops at the first byte
/// that differs, so it is safe on any null-terminated string.
[[nodiscard]] bool isFatBinary(const void *image);

/// Reads the fat binary at the start of `bytes`, which may go on after it.
[[nodiscard]] FatBinaryOrError readFatBinary(std::string_view bytes);

/// Reads a fat binary of unknown length, as CUDA's calls pass it. The length comes from the header
/// once its checksum has been verified. Memory that cannot be read counts as truncation.
[[nodiscard]] FatBinaryOrError readFatBinaryAt(const void *image);

[[nodiscard]] std::string writeFatBinary(std::span<const FatBinaryEntry> entries);

} // namespace redscale
