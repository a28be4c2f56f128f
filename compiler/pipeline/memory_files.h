// Shows clang the sources and headers that are in memory, as files in a directory of their own.
#pragma once

#include "compiler/pipeline/pipeline.h"

#include "llvm/ADT/IntrusiveRefCntPtr.h"

namespace llvm::vfs {
class FileSystem;
}

namespace redscale::pipeline {

inline constexpr llvm::StringLiteral memoryDirectory = "/<memory>/";

/// The path by which clang opens `file`. An absolute name stays as it is, even for a file in
/// memory.
std::string pathOf(const File &file);

bool hasMemoryFiles(const Source &source);

/// Whether a header in memory has a path outside memoryDirectory, where it may hide one on disk.
bool mayHideDiskFiles(const Source &source);

/// The disk, with the files of `source` that are in memory laid over it.
llvm::Expected<llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem>> fileSystemFor(const Source &source);

/// Turns the paths of files in memory back into the names that the caller gave them.
void restoreNames(Result &result);

} // namespace redscale::pipeline
