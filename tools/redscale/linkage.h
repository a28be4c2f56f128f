// What objects, archives, shared libraries and programs need from outside, and what they define.
#pragma once

#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Error.h"

namespace redscale::tool {

struct Import {
  std::string symbol;
  /// Such as "libcudart.so.12", or empty.
  std::string version;
};

/// A file, or a member of an archive.
struct Unit {
  /// Such as "libmine.a(kernels.o)".
  std::string name;
  std::vector<Import> imports;
  /// The sonames of the shared libraries that it needs.
  std::vector<std::string> libraries;
  /// Whether NVIDIA's compiler made its device code.
  bool hasNvidiaCode = false;
};

struct Linkage {
  std::vector<Unit> units;
  /// The external symbols that the units define.
  llvm::StringSet<> definitions;

  llvm::Error addFile(llvm::StringRef path);
};

} // namespace redscale::tool
