#include "compiler/frontend/diagnostics.h"

#include "clang/Basic/SourceManager.h"
#include "llvm/Support/WithColor.h"

using namespace clang;

namespace redscale::frontend {

using dialect::Verdict;
using Level = DiagnosticsEngine::Level;

DiagnosticBuffer::DiagnosticBuffer(DiagnosticOptions &options) : printer(stream, options) {
  stream.enable_colors(options.ShowColors);
}

void DiagnosticBuffer::BeginSourceFile(const LangOptions &language,
                                       const Preprocessor *preprocessor) {
  printer.BeginSourceFile(language, preprocessor);
}

void DiagnosticBuffer::EndSourceFile() {
  reviewer = nullptr;
  printer.EndSourceFile();
}

static std::string identify(const Diagnostic &diagnostic) {
  SmallString<128> identity;
  diagnostic.FormatDiagnostic(identity);
  if (diagnostic.getLocation().isValid()) {
    const SourceManager &sources = diagnostic.getSourceManager();
    identity += sources.getFileLoc(diagnostic.getLocation()).printToString(sources);
  }
  return std::string(identity);
}

void DiagnosticBuffer::HandleDiagnostic(Level level, const Diagnostic &diagnostic) {
  Verdict verdict = reviewer ? reviewer->review(level, diagnostic) : Verdict::Keep;
  auto &engine = const_cast<DiagnosticsEngine &>(*diagnostic.getDiags());
  if (verdict == Verdict::Warn && engine.getIgnoreAllWarnings())
    verdict = Verdict::Drop;
  // The engine has already counted the error, and would generate no code.
  if (verdict != Verdict::Keep && level >= Level::Error && getNumErrors() == 0)
    engine.Reset(/*soft=*/true);
  if (level != Level::Note)
    isDroppingNotes = verdict == Verdict::Drop;
  if (isDroppingNotes)
    return;

  if (verdict == Verdict::Warn)
    level = Level::Warning;
  DiagnosticConsumer::HandleDiagnostic(level, diagnostic);
  if (level != Level::Note || groups.empty())
    groups.push_back({identify(diagnostic), "", ""});
  if (reviewer && groups.back().advice.empty())
    groups.back().advice = reviewer->advise(diagnostic);
  printer.HandleDiagnostic(level, diagnostic);
  groups.back().text += std::exchange(rendered, "");
}

void DiagnosticBuffer::flush(llvm::StringSet<> &printed) {
  for (const Group &group : std::exchange(groups, {})) {
    if (!printed.insert(group.identity).second)
      continue;
    llvm::errs() << group.text;
    if (!group.advice.empty())
      llvm::WithColor::note() << group.advice << '\n';
  }
}

} // namespace redscale::frontend
