#include "common/fat_binary.h"
#include "common/readable.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cstring>

namespace redscale {
namespace {

static_assert(std::endian::native == std::endian::little,
              "the records below are copied as they are");

constexpr std::array<char, 8> magic = {'R', 'E', 'D', 'S', 'C', 'F', 'A', 'T'};
constexpr std::uint32_t formatVersion = 1, mostEntries = 1024;

struct Header {
  std::array<char, 8> magic;
  std::uint32_t version;
  std::uint32_t entryCount;
  std::uint64_t size;
  std::uint64_t bodyChecksum;
  std::uint64_t headerChecksum;
};

struct EntryRecord {
  std::array<char, 24> target;
  std::uint32_t kind;
  std::uint32_t cudaArch;
  std::uint64_t offset;
  std::uint64_t size;
};

static_assert(sizeof(Header) == 40 && sizeof(EntryRecord) == 48);

template <typename Record> Record load(std::string_view bytes, std::size_t offset) {
  Record record;
  std::memcpy(&record, &bytes[offset], sizeof(Record));
  return record;
}

template <typename Record>
void store(std::string &bytes, std::size_t offset, const Record &record) {
  std::memcpy(&bytes[offset], &record, sizeof(Record));
}

// The file format fixes this checksum. It is FNV-1a on 64-bit words rather than bytes, for speed,
// since every module is checked as it loads. The rotation mixes high bits into low ones.
std::uint64_t checksum(std::string_view bytes) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (std::size_t offset = 0; offset + sizeof(hash) <= bytes.size(); offset += sizeof(hash))
    hash = std::rotl((hash ^ load<std::uint64_t>(bytes, offset)) * 0x100000001b3, 29);
  return hash;
}

std::uint64_t headerChecksum(std::string_view bytes) {
  return checksum(bytes.substr(0, offsetof(Header, headerChecksum)));
}

FatBinaryError notAFatBinary() { return {"not a Redscale fat binary"}; }

FatBinaryError corrupt(const std::string &how) { return {"the fat binary is corrupt: " + how}; }

FatBinaryError truncated(std::size_t present, std::size_t needed) {
  return {"the fat binary is truncated: it has " + std::to_string(present) + " bytes and needs " +
          std::to_string(needed)};
}

std::variant<Header, FatBinaryError> readHeader(std::string_view bytes) {
  if (!bytes.starts_with(std::string_view(magic.data(), magic.size())))
    return notAFatBinary();
  if (bytes.size() < sizeof(Header))
    return truncated(bytes.size(), sizeof(Header));
  auto header = load<Header>(bytes, 0);
  // A later format may check its header differently, so the version comes first.
  if (header.version > formatVersion)
    return FatBinaryError{"the fat binary has format version " + std::to_string(header.version) +
                          ", and this Redscale reads up to version " +
                          std::to_string(formatVersion) +
                          ": use the Redscale that compiled it, or a newer one"};
  if (header.headerChecksum != headerChecksum(bytes))
    return corrupt("its header does not match its checksum");
  if (header.size > largestImage || header.entryCount > mostEntries)
    return FatBinaryError{"the fat binary is past the limits of 4 GiB and 1024 entries"};
  if (header.size % fatBinaryAlignment != 0 ||
      header.size < sizeof(Header) + (header.entryCount * sizeof(EntryRecord)))
    return corrupt("its size does not fit its table of entries");
  return header;
}

FatBinaryOrError readEntries(std::string_view bytes, std::uint32_t count) {
  FatBinary result{.entries = {}, .size = bytes.size()};
  for (std::size_t index = 0; index < count; ++index) {
    std::size_t position = sizeof(Header) + (index * sizeof(EntryRecord));
    auto record = load<EntryRecord>(bytes, position);
    std::string_view name = bytes.substr(position, record.target.size());
    std::string entry = "entry " + std::to_string(index);
    if (name.front() == '\0' || name.back() != '\0')
      return corrupt(entry + " has no valid target name");
    if (record.kind != static_cast<std::uint32_t>(CodeKind::CodeObject) &&
        record.kind != static_cast<std::uint32_t>(CodeKind::Bitcode))
      return corrupt(entry + " is of unknown kind " + std::to_string(record.kind));
    if (record.offset > bytes.size() || record.size > bytes.size() - record.offset)
      return corrupt(entry + " lies outside it");
    result.entries.push_back({.target = name.substr(0, name.find('\0')),
                              .kind = static_cast<CodeKind>(record.kind),
                              .cudaArch = record.cudaArch,
                              .bytes = bytes.substr(record.offset, record.size)});
  }
  return result;
}

} // namespace

const FatBinaryEntry *FatBinary::find(std::string_view target, CodeKind kind) const {
  auto found = std::ranges::find_if(entries, [&](const FatBinaryEntry &entry) {
    return entry.target == target && entry.kind == kind;
  });
  return found == entries.end() ? nullptr : &*found;
}

bool isFatBinary(const void *image) {
  return readableBytes(image, magic.size()).size() == magic.size() &&
         std::strncmp(static_cast<const char *>(image), magic.data(), magic.size()) == 0;
}

FatBinaryOrError readFatBinary(std::string_view bytes) {
  auto headerOrError = readHeader(bytes);
  if (auto *error = std::get_if<FatBinaryError>(&headerOrError))
    return *error;
  const Header &header = std::get<Header>(headerOrError);
  if (bytes.size() < header.size)
    return truncated(bytes.size(), header.size);
  bytes = bytes.substr(0, header.size);
  if (header.bodyChecksum != checksum(bytes.substr(sizeof(Header))))
    return corrupt("its contents do not match their checksum");
  return readEntries(bytes, header.entryCount);
}

FatBinaryOrError readFatBinaryAt(const void *image) {
  if (!isFatBinary(image))
    return notAFatBinary();
  auto headerOrError = readHeader(readableBytes(image, sizeof(Header)));
  if (auto *error = std::get_if<FatBinaryError>(&headerOrError))
    return *error;
  return readFatBinary(readableBytes(image, std::get<Header>(headerOrError).size));
}

std::string writeFatBinary(std::span<const FatBinaryEntry> entries) {
  std::string bytes(sizeof(Header) + (entries.size() * sizeof(EntryRecord)), '\0');
  std::size_t position = sizeof(Header);
  for (const FatBinaryEntry &entry : entries) {
    EntryRecord record{.target = {},
                       .kind = static_cast<std::uint32_t>(entry.kind),
                       .cudaArch = entry.cudaArch,
                       .offset = bytes.size(),
                       .size = entry.bytes.size()};
    assert(!entry.target.empty() && entry.target.size() < record.target.size());
    std::ranges::copy(entry.target, record.target.begin());
    store(bytes, position, record);
    position += sizeof(EntryRecord);
    bytes += entry.bytes;
    bytes.append(-bytes.size() % fatBinaryAlignment, '\0');
  }

  store(bytes, 0,
        Header{.magic = magic,
               .version = formatVersion,
               .entryCount = static_cast<std::uint32_t>(entries.size()),
               .size = bytes.size(),
               .bodyChecksum = checksum(std::string_view(bytes).substr(sizeof(Header))),
               .headerChecksum = 0});
  store(bytes, offsetof(Header, headerChecksum), headerChecksum(bytes));
  return bytes;
}

} // namespace redscale
