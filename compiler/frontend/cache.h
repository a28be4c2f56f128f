// A directory of files that are worth keeping between compiles, private to the user and bounded in
// size. Entries appear whole or not at all, so any threads and processes may share it.
#pragma once

#include "llvm/Support/MemoryBuffer.h"

#include <optional>

namespace redscale::frontend {

class Cache {
public:
  /// Creates the directory if need be. Gives nothing if that fails, or if others can write to it.
  static std::optional<Cache> open(const std::string &directory);

  /// Null if the entry is absent or damaged.
  std::unique_ptr<llvm::MemoryBuffer> read(llvm::StringRef key) const;

  /// A failure is ignored, since the next compile will make the entry again.
  void write(llvm::StringRef key, llvm::StringRef contents) const;

  bool isWritable() const;

private:
  explicit Cache(std::string directory) : directory(std::move(directory)) {}
  std::string pathOf(llvm::StringRef key) const;

  std::string directory;
};

} // namespace redscale::frontend
