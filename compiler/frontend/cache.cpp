#include "compiler/frontend/cache.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/BLAKE3.h"
#include "llvm/Support/CachePruning.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/xxhash.h"

#include <unistd.h>

using namespace llvm;

namespace redscale::frontend {
namespace {

constexpr uint64_t sizeLimit = uint64_t{1} << 30;
constexpr size_t checksumDigits = 16;

/// An entry's file without the checksum at its end.
class Entry : public MemoryBuffer {
public:
  Entry(std::unique_ptr<MemoryBuffer> mapped, StringRef contents) : file(std::move(mapped)) {
    init(contents.begin(), contents.end(), /*RequiresNullTerminator=*/false);
  }
  BufferKind getBufferKind() const override { return file->getBufferKind(); }

private:
  std::unique_ptr<MemoryBuffer> file;
};

std::string checksum(StringRef contents) {
  return utohexstr(xxh3_64bits(contents), true, checksumDigits);
}

} // namespace

std::optional<Cache> Cache::open(const std::string &directory) {
  // Whoever can write here can put code into this user's programs.
  sys::fs::file_status status;
  if (sys::fs::create_directories(directory, /*IgnoreExisting=*/true, sys::fs::owner_all) ||
      sys::fs::status(directory, status) || !sys::fs::is_directory(status) ||
      status.getUser() != geteuid() ||
      (status.permissions() & (sys::fs::group_write | sys::fs::others_write)))
    return std::nullopt;
  return Cache(directory);
}

// pruneCache only touches files with this prefix.
std::string Cache::pathOf(StringRef key) const {
  return directory + "/llvmcache-" + toHex(BLAKE3::hash<16>(arrayRefFromStringRef(key)), true);
}

bool Cache::isWritable() const { return sys::fs::can_write(directory); }

std::unique_ptr<MemoryBuffer> Cache::read(StringRef key) const {
  auto file =
      MemoryBuffer::getFile(pathOf(key), /*IsText=*/false, /*RequiresNullTerminator=*/false);
  if (!file)
    return nullptr;
  StringRef stored = (*file)->getBuffer().take_back(checksumDigits);
  StringRef contents = (*file)->getBuffer().drop_back(stored.size());
  return stored == checksum(contents) ? std::make_unique<Entry>(std::move(*file), contents)
                                      : nullptr;
}

void Cache::write(StringRef key, StringRef contents) const {
  std::string path = pathOf(key);
  // sys::fs::TempFile would install signal handlers. A file that an interrupt leaves behind has the
  // prefix of an entry, so it is pruned in time.
  SmallString<128> temporary;
  int descriptor = -1;
  if (sys::fs::createUniqueFile(path + "-%%%%%%", descriptor, temporary, sys::fs::OF_None,
                                sys::fs::owner_read | sys::fs::owner_write))
    return;
  raw_fd_ostream stream(descriptor, /*shouldClose=*/true);
  stream << contents << checksum(contents);
  stream.close();
  if (stream.has_error() || sys::fs::rename(temporary, path))
    std::ignore = sys::fs::remove(temporary);
  stream.clear_error();

  CachePruningPolicy policy;
  policy.Interval = std::chrono::seconds(0);
  policy.MaxSizeBytes = sizeLimit;
  pruneCache(directory, policy);
}

} // namespace redscale::frontend
