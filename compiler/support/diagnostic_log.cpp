#include "compiler/support/diagnostic_log.h"
#include "compiler/support/error.h"

#include "llvm/IR/DiagnosticHandler.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/DiagnosticPrinter.h"
#include "llvm/IR/LLVMContext.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;

namespace redscale {

// Indexed by Severity.
constexpr std::pair<StringLiteral, HighlightColor> labels[] = {
    {"error: ", HighlightColor::Error},
    {"warning: ", HighlightColor::Warning},
    {"note: ", HighlightColor::Note},
    {"info: ", HighlightColor::Remark},
};

void DiagnosticLog::report(Severity severity, const Twine &message,
                           const SourcePosition &position) {
  std::string text;
  raw_string_ostream stream(text);
  stream.enable_colors(usesColor && severity != Severity::Info);
  if (!position.file.empty()) {
    stream << position.file;
    for (unsigned number : {position.line, position.column})
      if (number)
        stream << ':' << number;
    stream << ": ";
  } else if (severity != Severity::Note) {
    stream << programName << ": ";
  }
  auto [label, color] = labels[unsigned(severity)];
  WithColor(stream, color, ColorMode::Enable) << label;
  stream << message << '\n';
  add({severity, position, message.str(), std::move(text)});
}

void DiagnosticLog::report(Error error) {
  handleAllErrors(
      std::move(error), [](const ReportedError &) {},
      [&](const ErrorInfoBase &other) { report(Severity::Error, other.message()); });
}

void DiagnosticLog::collectErrorsOf(LLVMContext &context) {
  struct Handler : DiagnosticHandler {
    DiagnosticLog &log;

    explicit Handler(DiagnosticLog &log) : log(log) {}

    bool handleDiagnostics(const DiagnosticInfo &diagnostic) override {
      if (diagnostic.getSeverity() == DS_Error) {
        std::string message;
        raw_string_ostream stream(message);
        DiagnosticPrinterRawOStream printer(stream);
        diagnostic.print(printer);
        log.report(Severity::Error, message);
      }
      return true;
    }
  };
  context.setDiagnosticHandler(std::make_unique<Handler>(*this));
}

} // namespace redscale
