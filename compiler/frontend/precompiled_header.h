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
  struct Inputs {
    /// Its source is ignored.
    ClangCommand command;
    /// Stands for what the command takes from the machine, such as the meaning of -march=native.
    llvm::StringRef environment;
    /// The precompiled headers that this one builds on, in order.
    llvm::ArrayRef<PrecompiledHeader> earlier;
    /// The user's lines that follow the command's prelude, if any.
    std::string text;
  };

  /// Nothing if it cannot be stored, has errors, or has warnings that the user should see.
  static std::optional<PrecompiledHeader> findOrMake(const Cache &cache, const Inputs &inputs);

  /// Makes `invocation` start from the last header of `chain`. It must then run on the returned
  /// file system, which is `files` with the chain added.
  static llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem>
  attach(llvm::ArrayRef<PrecompiledHeader> chain, clang::CompilerInvocation &invocation,
         llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> files);

  [[nodiscard]] std::vector<llvm::StringRef> headers() const;
  /// The name in each #include <...> that was read.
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
