// nvcc checks little more than the names in a template's body until it is instantiated. clang can
// do the same, but that changes name lookup, so it does so only for templates that it has rejected.
#include "compiler/dialect/rule.h"

#include "clang/Basic/DiagnosticSema.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Sema/Sema.h"

using namespace clang;

namespace redscale::dialect {
namespace {

// nvcc rejects these at once too.
constexpr unsigned unknownNameErrors[] = {
    diag::err_undeclared_use,     diag::err_undeclared_use_suggest,
    diag::err_undeclared_var_use, diag::err_undeclared_var_use_suggest,
    diag::err_unknown_typename,   diag::err_unknown_typename_suggest,
    diag::err_no_template,        diag::err_no_template_suggest,
};

class LateTemplateRule : public Rule {
public:
  explicit LateTemplateRule(const Parse &parse)
      : parse(parse), sources(parse.sema.getSourceManager()),
        spans(parse.findings.relaxations.lateTemplates) {}

private:
  Parse parse;
  const SourceManager &sources;
  const std::vector<FileSpan> spans;

  std::pair<StringRef, unsigned> fileAndOffset(SourceLocation location) {
    location = sources.getExpansionLoc(location);
    return {sources.getFilename(location), sources.getFileOffset(location)};
  }

  // The parser looks at this option as it reaches a body.
  void rewrite(TokenWindow &tokens) override {
    if (spans.empty())
      return;
    auto [file, offset] = fileAndOffset(tokens[0].getLocation());
    parse.language.DelayedTemplateParsing = llvm::any_of(spans, [&](const FileSpan &span) {
      return span.begin <= offset && offset <= span.end && span.file == file;
    });
  }

  Verdict review(Level level, const Diagnostic &diagnostic) override {
    unsigned id = diagnostic.getID();
    if (level != Level::Error || id < diag::DIAG_START_SEMA ||
        llvm::is_contained(unknownNameErrors, id) ||
        id == diag::err_typecheck_pointer_arith_void_type || diagnostic.getLocation().isInvalid() ||
        parse.sema.inTemplateInstantiation())
      return Verdict::Keep;
    const FunctionDecl *outermost = nullptr;
    for (const DeclContext *context = parse.sema.CurContext; context;
         context = context->getLexicalParent())
      if (const auto *function = dyn_cast<FunctionDecl>(context))
        outermost = function;
    if (!outermost || !outermost->isDependentContext())
      return Verdict::Keep;

    auto [file, begin] = fileAndOffset(outermost->getLocation());
    FileSpan span{file.str(), begin, fileAndOffset(diagnostic.getLocation()).second};
    std::vector<FileSpan> &learned = parse.findings.relaxations.lateTemplates;
    if (llvm::none_of(learned, [&](const FileSpan &known) {
          return known.begin == span.begin && known.file == span.file;
        }))
      learned.push_back(span);
    return Verdict::Keep;
  }

  StringRef advise(const Diagnostic &diagnostic) override {
    const FunctionDecl *function = parse.sema.getCurFunctionDecl();
    if (diagnostic.getID() != diag::note_forward_declaration || !function ||
        !function->isDependentContext() ||
        !(function->isConstexpr() || function->getReturnType()->getContainedDeducedType()))
      return "";
    return "the body of a constexpr or auto template is checked where it stands; move the template "
           "below the definition of the type";
  }
};

} // namespace

std::unique_ptr<Rule> createLateTemplateRule(const Parse &parse) {
  return std::make_unique<LateTemplateRule>(parse);
}

} // namespace redscale::dialect
