// One run of clang inside this process.
#pragma once

#include "compiler/frontend/diagnostics.h"

#include "clang/Frontend/CompilerInstance.h"

namespace redscale::frontend {

/// What clang's driver makes of a command line. Its errors are printed.
llvm::Expected<std::shared_ptr<clang::CompilerInvocation>>
createInvocation(llvm::ArrayRef<std::string> arguments);

struct Compiler {
  Compiler(const std::shared_ptr<clang::CompilerInvocation> &invocation,
           llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> files);

  DiagnosticBuffer diagnostics;
  clang::CompilerInstance instance;
};

} // namespace redscale::frontend
