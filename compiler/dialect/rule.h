// A rule closes one kind of difference between nvcc and clang, by watching or steering a parse.
#pragma once

#include "compiler/dialect/dialect.h"
#include "compiler/dialect/token_window.h"

namespace clang {
class CXXRecordDecl;
class Decl;
class FunctionDecl;
class VarDecl;
} // namespace clang

namespace redscale::dialect {

using Level = clang::DiagnosticsEngine::Level;

struct Parse {
  clang::Sema &sema;
  clang::LangOptions &language;
  const Options &options;
  Findings &findings;
};

class Rule {
public:
  virtual ~Rule() = default;

  /// Called for each token on its way from the preprocessor to the parser.
  virtual void rewrite(TokenWindow &) {}

  /// Called when a declaration has its attributes, and is yet to be matched with earlier ones.
  virtual void declare(clang::FunctionDecl &) {}
  virtual void declare(clang::VarDecl &) {}

  /// Called before and after a body is parsed or instantiated, except for lambdas.
  virtual void beginBody(clang::FunctionDecl &) {}
  virtual void endBody(clang::FunctionDecl &) {}

  /// Called before and after template arguments are substituted into a function's signature. The
  /// specialization gets its attributes later.
  virtual void beginDeduction(clang::FunctionDecl &) {}
  virtual void endDeduction(clang::FunctionDecl &) {}

  /// Called when a lambda has been parsed or instantiated. Enclosing lambdas are not complete yet.
  virtual void endLambda(clang::CXXRecordDecl &) {}

  /// Called just before a top-level declaration or an instantiation goes to code generation.
  virtual void finish(clang::Decl &) {}

  /// Called for each diagnostic. clang recovers from an error in its usual way even if we drop it,
  /// so drop one only if that recovery gives correct code.
  virtual Verdict review(Level, const clang::Diagnostic &) { return Verdict::Keep; }

  /// See Dialect::advise.
  virtual llvm::StringRef advise(const clang::Diagnostic &) { return ""; }
};

// dialect.cpp lists them all.
std::unique_ptr<Rule> createSyntaxRule(const Parse &parse);
std::unique_ptr<Rule> createRedeclarationRule(const Parse &parse);
std::unique_ptr<Rule> createWrongSideCallRule(const Parse &parse);
std::unique_ptr<Rule> createUnevaluatedCallRule(const Parse &parse);
std::unique_ptr<Rule> createOtherSideWarningRule(const Parse &parse);
std::unique_ptr<Rule> createSharedVariableRule(const Parse &parse);
std::unique_ptr<Rule> createManagedVariableRule(const Parse &parse);
std::unique_ptr<Rule> createStaticVariableRule(const Parse &parse);
std::unique_ptr<Rule> createVoidArithmeticRule(const Parse &parse);
std::unique_ptr<Rule> createLateTemplateRule(const Parse &parse);
std::unique_ptr<Rule> createLibraryRedeclarationRule(const Parse &parse);
std::unique_ptr<Rule> createLambdaNumberRule(const Parse &parse);
std::unique_ptr<Rule> createUndefinedConstantRule(const Parse &parse);
std::unique_ptr<Rule> createMissingReturnRule(const Parse &parse);
std::unique_ptr<Rule> createLongDoubleRule(const Parse &parse);
std::unique_ptr<Rule> createVariadicArgumentRule(const Parse &parse);

} // namespace redscale::dialect
