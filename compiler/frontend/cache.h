// A directory of files that are worth keeping between compiles, private to the user and bounded in
// size. Entries appear whole or not at all, so any number of processes may share it.
#pragma once

#include "llvm/Support/MemoryBuffer.h"

#include <optional>

namespace redscale::frontend {

class Cache {
public:
  /// Nothing if there is no directory that only this user can write to.
  static std::optional<Cache> open();

  /// Null if the entry is absent or damaged.
  std::unique_ptr<llvm::MemoryBuffer> read(llvm::StringRef key) const;

  /// Does nothing if the disk refuses: the entry will be made again.
  void write(llvm::StringRef key, llvm::StringRef contents) const;

  /// Whether making an entry is worth the time.
  bool isWritable() const;

private:
  explicit Cache(std::string directory) : directory(std::move(directory)) {}
  std::string pathOf(llvm::StringRef key) const;

  std::string directory;
};

} // namespace redscale::frontend
