// Buffers the diagnostics of one parse. They are dropped if the file is parsed again with more
// relaxations, and one that both the host and the device side give is reported only once.
#pragma once

#include "compiler/dialect/dialect.h"
#include "compiler/support/diagnostic_log.h"

#include "clang/Frontend/TextDiagnosticPrinter.h"
#include "llvm/Support/raw_ostream.h"

namespace redscale::frontend {

class DiagnosticBuffer : public clang::DiagnosticConsumer {
public:
  /// `prefix` starts the text of each diagnostic.
  explicit DiagnosticBuffer(clang::DiagnosticOptions &options, const std::string &prefix = "");

  /// Lets `dialect` drop or downgrade diagnostics, until the end of the source file.
  void setReviewer(dialect::Dialect *dialect) { reviewer = dialect; }

  /// Moves the diagnostics to `log`, except those in `reported`, and adds them to `reported`.
  void flush(DiagnosticLog &log, llvm::StringSet<> &reported);

  void BeginSourceFile(const clang::LangOptions &language,
                       const clang::Preprocessor *preprocessor) override;
  void EndSourceFile() override;
  void HandleDiagnostic(clang::DiagnosticsEngine::Level level,
                        const clang::Diagnostic &diagnostic) override;

private:
  /// A diagnostic and its notes.
  struct Group {
    std::string identity;
    std::vector<Diagnostic> diagnostics;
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
