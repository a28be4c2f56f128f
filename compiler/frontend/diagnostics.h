// Holds clang's diagnostics back until we know that the parse counts, and prints each only once.
#pragma once

#include "compiler/dialect/dialect.h"

#include "clang/Frontend/TextDiagnosticPrinter.h"
#include "llvm/Support/raw_ostream.h"

namespace redscale::frontend {

class DiagnosticBuffer : public clang::DiagnosticConsumer {
public:
  explicit DiagnosticBuffer(clang::DiagnosticOptions &options);

  /// `dialect` has its say on each diagnostic until the end of the source file.
  void setReviewer(dialect::Dialect *dialect) { reviewer = dialect; }

  /// Prints what is not in `printed`, and adds it.
  void flush(llvm::StringSet<> &printed);

  void BeginSourceFile(const clang::LangOptions &language,
                       const clang::Preprocessor *preprocessor) override;
  void EndSourceFile() override;
  void HandleDiagnostic(clang::DiagnosticsEngine::Level level,
                        const clang::Diagnostic &diagnostic) override;

private:
  /// A diagnostic and its notes.
  struct Group {
    std::string identity;
    std::string text;
    llvm::StringRef advice;
  };

  std::string rendered;
  llvm::raw_string_ostream stream{rendered};
  clang::TextDiagnosticPrinter printer;
  dialect::Dialect *reviewer = nullptr;
  std::vector<Group> groups;
  bool isDroppingNotes = false;
};

} // namespace redscale::frontend
