#include "compiler/frontend/compiler.h"
#include "compiler/support/error.h"

#include "clang/Driver/CreateInvocationFromArgs.h"
#include "llvm/Support/VirtualFileSystem.h"

using namespace clang;

namespace redscale::frontend {

llvm::Expected<std::shared_ptr<CompilerInvocation>>
createInvocation(ArrayRef<std::string> arguments) {
  std::vector<const char *> pointers;
  for (const std::string &argument : arguments)
    pointers.push_back(argument.c_str());

  DiagnosticOptions printing;
  printing.IgnoreWarnings = true;
  auto *printer = new TextDiagnosticPrinter(llvm::errs(), printing);
  printer->setPrefix("nvcc");
  CreateInvocationOptions options;
  options.Diags =
      CompilerInstance::createDiagnostics(*llvm::vfs::getRealFileSystem(), printing, printer);
  std::shared_ptr<CompilerInvocation> invocation = clang::createInvocation(pointers, options);
  if (!invocation || options.Diags->hasErrorOccurred())
    return llvm::make_error<ReportedError>();
  // Diagnostics from the back end are reviewed against the AST too.
  invocation->getCodeGenOpts().ClearASTBeforeBackend = false;
  // One run of nvcc may compile hundreds of files.
  invocation->getFrontendOpts().DisableFree = false;
  invocation->getCodeGenOpts().DisableFree = false;
  return invocation;
}

Compiler::Compiler(const std::shared_ptr<CompilerInvocation> &invocation,
                   IntrusiveRefCntPtr<llvm::vfs::FileSystem> files)
    : diagnostics(invocation->getDiagnosticOpts()), instance(invocation) {
  instance.createVirtualFileSystem(std::move(files));
  instance.createDiagnostics(&diagnostics, /*ShouldOwnClient=*/false);
  // Its count of warnings would include those that the other side has printed.
  instance.setVerboseOutputStream(llvm::nulls());
}

} // namespace redscale::frontend
