// Connects the rules to the extension points of clang's preprocessor and semantic analysis.
#include "compiler/dialect/rule.h"

#include "clang/AST/ASTLambda.h"
#include "clang/AST/ASTMutationListener.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Frontend/CompilerInvocation.h"
#include "clang/Lex/Pragma.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Sema/ParsedAttr.h"
#include "clang/Sema/Sema.h"
#include "clang/Sema/TemplateInstCallback.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace redscale::dialect {
namespace {

// UnevaluatedCallRule must come before WrongSideCallRule, which has to see the functions that it
// marks as __host__ __device__.
constexpr std::unique_ptr<Rule> (*ruleFactories[])(const Parse &) = {
    createSyntaxRule,
    createLibraryRedeclarationRule,
    createRedeclarationRule,
    createUnevaluatedCallRule,
    createWrongSideCallRule,
    createOtherSideWarningRule,
    createSharedVariableRule,
    createManagedVariableRule,
    createStaticVariableRule,
    createVoidArithmeticRule,
    createLateTemplateRule,
    createLambdaNumberRule,
    createUndefinedConstantRule,
    createMissingReturnRule,
    createLongDoubleRule,
    createVariadicArgumentRule,
};

// These pragmas are ignored, because they refer to the diagnostics of NVIDIA's front end.
constexpr llvm::StringLiteral ignoredPragmas[] = {
    "diag_default", "diag_error",       "diag_once",       "diag_suppress",
    "diag_warning", "nv_diagnostic",    "nv_diag_default", "nv_diag_error",
    "nv_diag_once", "nv_diag_suppress", "nv_diag_warning",
};

constexpr char hookName[] = "redscale_declaration_hook";

class RuleSet final : public Dialect, ASTMutationListener {
public:
  RuleSet(LangOptions &language, const Options &options, Findings &findings)
      : language(language), options(options), findings(findings) {}

  void declare(Decl &declaration) {
    for (auto &rule : rules) {
      if (auto *function = dyn_cast<FunctionDecl>(&declaration))
        rule->declare(*function);
      else
        rule->declare(cast<VarDecl>(declaration));
    }
  }

  void beginBody(FunctionDecl &function) {
    if (isLambdaCallOperator(&function) || !openBodies.insert(&function))
      return;
    for (auto &rule : rules)
      rule->beginBody(function);
  }

  void endBody(FunctionDecl &function) {
    if (openBodies.remove(&function))
      for (auto &rule : rules)
        rule->endBody(function);
  }

  void beginDeduction(FunctionDecl &pattern) {
    for (auto &rule : rules)
      rule->beginDeduction(pattern);
  }

  void endDeduction(FunctionDecl &pattern) {
    for (auto &rule : rules)
      rule->endDeduction(pattern);
  }

private:
  LangOptions &language;
  const Options &options;
  Findings &findings;
  Sema *sema = nullptr;
  std::vector<std::unique_ptr<Rule>> rules;
  AttributeFactory attributeFactory;
  AttributePool attributePool{attributeFactory};

  llvm::SmallSetVector<FunctionDecl *, 8> openBodies;
  const DeclContext *previousContext = nullptr;
  tok::TokenKind previousToken = tok::unknown;
  bool isRewriting = false;

  void endCompleteBodies() {
    for (FunctionDecl *function : llvm::to_vector(openBodies))
      if (function->doesThisDeclarationHaveABody())
        endBody(*function);
  }

  // The parser calls this before each body, except that of a constexpr or auto function. The body
  // of a member function that is defined in its class is only saved for later at this point.
  bool shouldSkipFunctionBody(Decl *declaration) override {
    if (FunctionDecl *function = declaration->getAsFunction();
        function && function == sema->CurContext)
      beginBody(*function);
    return false;
  }

  // Detects the bodies that shouldSkipFunctionBody misses. By the time that the parser asks for the
  // token after the opening brace, the function is the current context.
  void watchContext() {
    if (std::exchange(previousContext, sema->CurContext) == sema->CurContext)
      return;
    endCompleteBodies();
    if (auto *function = dyn_cast_or_null<FunctionDecl>(sema->CurContext);
        function && function->willHaveBody())
      beginBody(*function);
  }

  void watchToken(Token &token) {
    if (isRewriting)
      return;
    watchContext();
    // During tentative parsing the token is already in the preprocessor's cache, and cannot be
    // edited.
    if (!sema->PP.isBacktrackEnabled()) {
      llvm::SaveAndRestore rewriting(isRewriting, true);
      TokenWindow window(sema->PP, token, previousToken);
      for (auto &rule : rules)
        rule->rewrite(window);
      token = window.release();
    }
    previousToken = token.getKind();
  }

  // Acts as if the file began with a `#pragma clang attribute push` of our own attribute, so that
  // clang calls DeclarationHook for every function and variable.
  void hookDeclarations() {
    IdentifierInfo *name = sema->PP.getIdentifierInfo(hookName);
    ParsedAttr *hook = attributePool.create(name, {}, {}, nullptr, 0, ParsedAttr::Form::GNU());
    sema->PragmaAttributeStack.push_back(
        {{},
         name,
         {{{}, hook, {attr::SubjectMatchRule_function, attr::SubjectMatchRule_variable}, true}}});
  }

  void InitializeSema(Sema &parsing) override;

  void CompletedTagDefinition(const TagDecl *tag) override {
    const auto *record = dyn_cast<CXXRecordDecl>(tag);
    if (record && record->isLambda())
      for (auto &rule : rules)
        rule->endLambda(*const_cast<CXXRecordDecl *>(record));
    // Member functions that are defined in the class are parsed next, from saved tokens that the
    // token watcher does not see again.
    if (record && findings.relaxations.namesOtherSide)
      for (CXXMethodDecl *method : record->methods())
        if (method->willHaveBody())
          beginBody(*method);
  }

  ASTMutationListener *GetASTMutationListener() override { return this; }

  void HandleInlineFunctionDefinition(FunctionDecl *) override { endCompleteBodies(); }

  bool HandleTopLevelDecl(DeclGroupRef group) override {
    endCompleteBodies();
    for (Decl *declaration : group)
      for (auto &rule : rules)
        rule->finish(*declaration);
    return true;
  }

  void HandleInterestingDecl(DeclGroupRef) override {}

  Verdict review(Level level, const Diagnostic &diagnostic) override {
    if (diagnostic.getID() == diag::err_pragma_attribute_no_pop_eof &&
        diagnostic.getLocation().isInvalid())
      return Verdict::Drop;
    for (auto &rule : rules)
      if (Verdict verdict = rule->review(level, diagnostic); verdict != Verdict::Keep)
        return verdict;
    return Verdict::Keep;
  }

  StringRef advise(const Diagnostic &diagnostic) override {
    for (auto &rule : rules)
      if (StringRef advice = rule->advise(diagnostic); !advice.empty())
        return advice;
    return "";
  }
};

class InstantiationHook : public TemplateInstantiationCallback {
public:
  explicit InstantiationHook(RuleSet &rules) : rules(rules) {}

  RuleSet &rules;

private:
  static FunctionDecl *instantiatedBody(const Sema::CodeSynthesisContext &context) {
    if (context.Kind != Sema::CodeSynthesisContext::TemplateInstantiation)
      return nullptr;
    // Deduction instantiates a declaration under the same kind, before anything has used it.
    auto *function = dyn_cast_or_null<FunctionDecl>(context.Entity);
    return function && function->getPointOfInstantiation().isValid() ? function : nullptr;
  }

  static FunctionDecl *deducedPattern(const Sema::CodeSynthesisContext &context) {
    using Context = Sema::CodeSynthesisContext;
    if (context.Kind != Context::ExplicitTemplateArgumentSubstitution &&
        context.Kind != Context::DeducedTemplateArgumentSubstitution)
      return nullptr;
    auto *deduced = dyn_cast_or_null<FunctionTemplateDecl>(context.Entity);
    return deduced ? deduced->getTemplatedDecl() : nullptr;
  }

  void initialize(const Sema &) override {}
  void finalize(const Sema &) override {}

  void atTemplateBegin(const Sema &, const Sema::CodeSynthesisContext &context) override {
    if (FunctionDecl *function = instantiatedBody(context))
      rules.beginBody(*function);
    if (FunctionDecl *pattern = deducedPattern(context))
      rules.beginDeduction(*pattern);
  }

  void atTemplateEnd(const Sema &, const Sema::CodeSynthesisContext &context) override {
    if (FunctionDecl *function = instantiatedBody(context))
      rules.endBody(*function);
    if (FunctionDecl *pattern = deducedPattern(context))
      rules.endDeduction(*pattern);
  }
};

struct DeclarationHook : ParsedAttrInfo {
  DeclarationHook() {
    static constexpr Spelling spelling = {ParsedAttr::AS_GNU, hookName};
    Spellings = spelling;
  }

  AttrHandling handleDeclAttribute(Sema &sema, Decl *declaration,
                                   const ParsedAttr &) const override {
    // One instance of an attribute plugin serves every parse, so it finds the rules through Sema.
    for (const auto &callback : sema.TemplateInstCallbacks)
      if (auto *hook = dynamic_cast<InstantiationHook *>(callback.get()))
        hook->rules.declare(*declaration);
    return AttributeApplied;
  }
};

void RuleSet::InitializeSema(Sema &parsing) {
  sema = &parsing;
  for (auto *create : ruleFactories)
    rules.push_back(create({parsing, language, options, findings}));
  for (StringRef name : ignoredPragmas)
    parsing.PP.AddPragmaHandler(new EmptyPragmaHandler(name));
  // The watcher is handed the parser's own token.
  parsing.PP.setTokenWatcher(
      [this](const Token &token) { watchToken(const_cast<Token &>(token)); });
  parsing.TemplateInstCallbacks.push_back(std::make_unique<InstantiationHook>(*this));
  hookDeclarations();
}

} // namespace

void initialize() {
  static const ParsedAttrInfoRegistry::Add<DeclarationHook> registration(hookName, "");
  // clang instantiates its attribute plugins on first use, without a lock.
  getAttributePluginInstances();
}

std::unique_ptr<Dialect> createDialect(CompilerInvocation &invocation, const Options &options,
                                       Findings &findings) {
  // So that the parser asks shouldSkipFunctionBody.
  invocation.getFrontendOpts().SkipFunctionBodies = true;
  return std::make_unique<RuleSet>(invocation.getLangOpts(), options, findings);
}

} // namespace redscale::dialect
