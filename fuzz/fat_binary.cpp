// The fat binary's reader.
#include "common/fat_binary.h"
#include "fuzz/fuzzer.h"

#include <algorithm>
#include <bit>

using namespace redscale;

namespace {

/// As docs/internals/fat-binary.md gives it.
void storeChecksum(std::string &bytes, size_t place, size_t from, size_t to) {
  uint64_t checksum = 0xcbf29ce484222325;
  for (uint64_t word = 0; from + sizeof word <= to; from += sizeof word) {
    std::memcpy(&word, &bytes[from], sizeof word);
    checksum = std::rotl((checksum ^ word) * 0x100000001b3, 29);
  }
  std::memcpy(&bytes[place], &checksum, sizeof checksum);
}

/// Otherwise hardly any mutation would get past the checksums.
std::string withGoodChecksums(std::string_view input) {
  constexpr size_t sizeAt = 16, bodyChecksumAt = 24, headerChecksumAt = 32, headerSize = 40;
  std::string bytes(input);
  if (bytes.size() < headerSize)
    return bytes;
  size_t size = 0;
  std::memcpy(&size, &bytes[sizeAt], sizeof size);
  storeChecksum(bytes, bodyChecksumAt, headerSize, std::min(size, bytes.size()));
  storeChecksum(bytes, headerChecksumAt, 0, headerChecksumAt);
  return bytes;
}

bool isSame(const FatBinaryEntry &a, const FatBinaryEntry &b) {
  return a.target == b.target && a.kind == b.kind && a.cudaArch == b.cudaArch && a.bytes == b.bytes;
}

void read(std::string_view bytes) {
  FatBinaryOrError sized = readFatBinary(bytes), unsized = readFatBinaryAt(beforeGuardPage(bytes));
  require(sized.index() == unsized.index(), "the verdict does not depend on knowing the size");
  const auto *first = std::get_if<FatBinary>(&sized);
  if (!first)
    return;
  std::string written = writeFatBinary(first->entries);
  FatBinaryOrError again = readFatBinary(written);
  const auto *second = std::get_if<FatBinary>(&again);
  require(second && std::ranges::equal(first->entries, second->entries, isSame),
          "what was read can be written and read again");
}

} // namespace

void fuzz(std::string_view input) {
  read(input);
  read(withGoodChecksums(input));
}
