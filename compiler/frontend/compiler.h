// One run of clang inside this process.
#pragma once

#include "compiler/frontend/clang_command.h"
#include "compiler/frontend/diagnostics.h"

#include "clang/Frontend/CompilerInstance.h"

namespace redscale::frontend {

/// Runs clang's driver on a command line. Its errors go to `log`.
llvm::Expected<std::shared_ptr<clang::CompilerInvocation>>
createInvocation(const ClangCommand &command, DiagnosticLog &log);

/// A file system that shows `contents` as a file called `path`, and otherwise the files of `base`.
/// The contents are not copied.
llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem>
withFile(llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> base, const llvm::Twine &path,
         llvm::StringRef contents);

struct Compiler {
  Compiler(const std::shared_ptr<clang::CompilerInvocation> &invocation,
           llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> files);

  DiagnosticBuffer diagnostics;
  clang::CompilerInstance instance;
};

} // namespace redscale::frontend
