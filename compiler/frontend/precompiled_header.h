// A precompiled header in the user's cache, and what went into it.
#pragma once

#include "compiler/frontend/cache.h"
#include "compiler/frontend/clang_command.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/IntrusiveRefCntPtr.h"

namespace clang {
class CompilerInvocation;
}
namespace llvm::vfs {
class FileSystem;
}

namespace redscale::frontend {

class PrecompiledHeader {
public:
  struct Recipe {
    /// Its source is ignored.
    ClangCommand command;
    /// Tells apart what -march=native can mean.
    llvm::StringRef processor;
    /// The headers that this one continues, the first one first.
    llvm::ArrayRef<PrecompiledHeader> earlier;
    /// The user's lines that follow the command's prelude, if any.
    std::string text;
  };

  /// Nothing if it cannot be stored, has errors, or has warnings that the user should see.
  static std::optional<PrecompiledHeader> findOrMake(const Cache &cache, const Recipe &recipe);

  /// Makes `invocation` start from the last of `chain`. It must run on the returned file system.
  static llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem>
  attach(llvm::ArrayRef<PrecompiledHeader> chain, clang::CompilerInvocation &invocation);

  [[nodiscard]] std::vector<llvm::StringRef> headers() const;
  /// What stood in each #include <...>.
  [[nodiscard]] llvm::SmallVector<llvm::StringRef> includedNames() const;
  [[nodiscard]] bool mentions(llvm::StringRef identifier) const;

private:
  explicit PrecompiledHeader(std::unique_ptr<llvm::MemoryBuffer> entry);
  [[nodiscard]] bool isFresh() const;

  /// Owns the views below.
  std::unique_ptr<llvm::MemoryBuffer> storage;
  llvm::StringRef identity, stampedHeaders, names, identifiers, ast;
};

} // namespace redscale::frontend
