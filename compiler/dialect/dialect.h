// Makes stock clang accept what nvcc accepts. docs/reference/dialect.md lists the differences.
#pragma once

#include "compiler/dialect/leniency.h"

#include "clang/Basic/Diagnostic.h"
#include "clang/Sema/SemaConsumer.h"
#include "llvm/ADT/StringSet.h"

#include <memory>

namespace clang {
class CompilerInvocation;
}

namespace redscale::dialect {

/// What becomes of one of clang's diagnostics.
enum class Verdict { Keep, Warn, Drop };

struct Options {
  /// -Werror cross-execution-space-call
  bool rejectCrossSpaceCalls = false;
};

/// What one parse leaves for later steps.
struct Findings {
  /// Starts as what earlier parses learned.
  Leniency leniency;
  /// The mangled names of the other side's functions that this side's code calls.
  llvm::StringSet<> wrongSideFunctions;
};

/// Serves one parse. It must come before code generation among the AST's consumers.
class Dialect : public clang::SemaConsumer {
public:
  virtual Verdict review(clang::DiagnosticsEngine::Level level,
                         const clang::Diagnostic &diagnostic) = 0;

  /// If the diagnostic is about code that nvcc takes and we cannot: how to change that code.
  virtual llvm::StringRef advise(const clang::Diagnostic &diagnostic) = 0;
};

std::unique_ptr<Dialect> createDialect(clang::CompilerInvocation &invocation,
                                       const Options &options, Findings &findings);

} // namespace redscale::dialect
