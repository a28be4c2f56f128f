#include "compiler/frontend/diagnostics.h"

#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace redscale::frontend {

using dialect::Verdict;
using Level = DiagnosticsEngine::Level;

DiagnosticBuffer::DiagnosticBuffer(DiagnosticOptions &options, const std::string &prefix)
    : printer(stream, options) {
  printer.setPrefix(prefix);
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

static std::string identify(const clang::Diagnostic &diagnostic) {
  SmallString<128> identity;
  diagnostic.FormatDiagnostic(identity);
  if (diagnostic.getLocation().isValid()) {
    const SourceManager &sources = diagnostic.getSourceManager();
    identity += sources.getFileLoc(diagnostic.getLocation()).printToString(sources);
  }
  return std::string(identity);
}

static Diagnostic convert(Level level, const clang::Diagnostic &diagnostic, std::string text) {
  Severity severity = level >= Level::Error     ? Severity::Error
                      : level == Level::Warning ? Severity::Warning
                      : level == Level::Note    ? Severity::Note
                                                : Severity::Info;
  SourcePosition position;
  if (diagnostic.getLocation().isValid()) {
    const SourceManager &sources = diagnostic.getSourceManager();
    if (PresumedLoc place = sources.getPresumedLoc(sources.getFileLoc(diagnostic.getLocation()));
        place.isValid())
      position = {place.getFilename(), place.getLine(), place.getColumn()};
  }
  SmallString<128> message;
  diagnostic.FormatDiagnostic(message);
  return {severity, std::move(position), std::string(message), std::move(text)};
}

void DiagnosticBuffer::HandleDiagnostic(Level level, const clang::Diagnostic &diagnostic) {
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
    groups.push_back({identify(diagnostic), {}, ""});
  if (reviewer && groups.back().advice.empty())
    groups.back().advice = reviewer->advise(diagnostic);
  printer.HandleDiagnostic(level, diagnostic);
  groups.back().diagnostics.push_back(convert(level, diagnostic, std::exchange(rendered, "")));
}

void DiagnosticBuffer::flush(DiagnosticLog &log, llvm::StringSet<> &reported) {
  for (Group &group : std::exchange(groups, {})) {
    if (!reported.insert(group.identity).second)
      continue;
    for (Diagnostic &diagnostic : group.diagnostics)
      log.add(std::move(diagnostic));
    if (!group.advice.empty())
      log.report(Severity::Note, group.advice);
  }
}

} // namespace redscale::frontend
