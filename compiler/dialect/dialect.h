// Makes stock clang accept what nvcc accepts. docs/reference/dialect.md lists the differences.
#pragma once

#include "compiler/dialect/relaxations.h"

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

/// What a parse finds out, for the next parse and for code generation.
struct Findings {
  /// A parse adds to those that earlier parses turned on.
  Relaxations relaxations;
  /// The mangled names of the other side's functions that this side's code calls.
  llvm::StringSet<> wrongSideFunctions;
};

/// Serves one parse. It must come before code generation among the AST's consumers.
class Dialect : public clang::SemaConsumer {
public:
  virtual Verdict review(clang::DiagnosticsEngine::Level level,
                         const clang::Diagnostic &diagnostic) = 0;

  /// For a diagnostic about code that NVIDIA's nvcc accepts and we cannot, returns advice on how to
  /// change that code. Otherwise returns an empty string.
  virtual llvm::StringRef advise(const clang::Diagnostic &diagnostic) = 0;
};

/// Registers an attribute plugin with clang. Call it once, before any thread parses anything.
void initialize();

std::unique_ptr<Dialect> createDialect(clang::CompilerInvocation &invocation,
                                       const Options &options, Findings &findings);

} // namespace redscale::dialect
