// Collects the diagnostics of one compile or link, in order.
#pragma once

#include "compiler/support/diagnostic.h"

#include "llvm/Support/Error.h"

#include <vector>

namespace llvm {
class LLVMContext;
}

namespace redscale {

class DiagnosticLog {
public:
  DiagnosticLog(llvm::StringRef programName, bool usesColor)
      : programName(programName), usesColor(usesColor) {}

  /// Adds a diagnostic whose text is already rendered.
  void add(Diagnostic diagnostic) { diagnostics.push_back(std::move(diagnostic)); }

  /// Renders a diagnostic in clang's format, and adds it.
  void report(Severity severity, const llvm::Twine &message, const SourcePosition &position = {});

  /// Adds the error's message, unless it is a success or a ReportedError.
  void report(llvm::Error error);

  /// Sends the errors of `context` here; LLVM's default handler would print them and exit. Its
  /// warnings are dropped, since they are about its own optimisations and not about the program.
  void collectErrorsOf(llvm::LLVMContext &context);

  std::vector<Diagnostic> take() { return std::move(diagnostics); }

  /// Starts the text of a diagnostic that has no position.
  const std::string programName;

private:
  bool usesColor;
  std::vector<Diagnostic> diagnostics;
};

} // namespace redscale
