#include "compiler/frontend/compiler.h"
#include "compiler/support/error.h"

#include "clang/Driver/CreateInvocationFromArgs.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Support/VirtualFileSystem.h"

using namespace clang;

namespace redscale::frontend {

llvm::Expected<std::shared_ptr<CompilerInvocation>> createInvocation(const ClangCommand &command,
                                                                     DiagnosticLog &log) {
  std::vector<std::string> arguments = command.arguments();
  DiagnosticOptions diagnosticOptions;
  diagnosticOptions.IgnoreWarnings = true;
  DiagnosticBuffer diagnostics(diagnosticOptions, log.programName);
  CreateInvocationOptions options;
  options.Diags = CompilerInstance::createDiagnostics(
      *llvm::vfs::getRealFileSystem(), diagnosticOptions, &diagnostics, /*ShouldOwnClient=*/false);
  std::shared_ptr<CompilerInvocation> invocation = clang::createInvocation(
      llvm::map_to_vector(arguments, std::mem_fn(&std::string::c_str)), options);
  llvm::StringSet<> reported;
  diagnostics.flush(log, reported);
  if (!invocation || options.Diags->hasErrorOccurred())
    return llvm::make_error<ReportedError>();

  // The driver adds the directories in CPATH and similar variables even under -nostdinc.
  if (command.ignoresEnvironment)
    llvm::erase_if(invocation->getHeaderSearchOpts().UserEntries,
                   [&](const auto &entry) { return !llvm::is_contained(arguments, entry.Path); });
  // The driver has left this pointing into `arguments`, and code generation reads it.
  invocation->getCodeGenOpts().Argv0 = "clang";
  // The dialect looks at the AST when it reviews a diagnostic, even one from the back end.
  invocation->getCodeGenOpts().ClearASTBeforeBackend = false;
  // clang leaks its memory by default, but one process may compile thousands of files.
  invocation->getFrontendOpts().DisableFree = false;
  invocation->getCodeGenOpts().DisableFree = false;
  return invocation;
}

IntrusiveRefCntPtr<llvm::vfs::FileSystem> withFile(IntrusiveRefCntPtr<llvm::vfs::FileSystem> base,
                                                   const Twine &path, StringRef contents) {
  auto memory = llvm::makeIntrusiveRefCnt<llvm::vfs::InMemoryFileSystem>();
  memory->addFileNoOwn(path, 0, {contents, ""});
  auto files = llvm::makeIntrusiveRefCnt<llvm::vfs::OverlayFileSystem>(std::move(base));
  files->pushOverlay(memory);
  return files;
}

Compiler::Compiler(const std::shared_ptr<CompilerInvocation> &invocation,
                   IntrusiveRefCntPtr<llvm::vfs::FileSystem> files)
    : diagnostics(invocation->getDiagnosticOpts()), instance(invocation) {
  instance.createVirtualFileSystem(std::move(files));
  instance.createDiagnostics(&diagnostics, /*ShouldOwnClient=*/false);
  // clang would print a line such as "1 warning generated" here.
  instance.setVerboseOutputStream(llvm::nulls());
}

} // namespace redscale::frontend
