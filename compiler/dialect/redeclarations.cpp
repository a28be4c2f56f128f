// To clang, __host__ and __device__ are part of a function's signature. To nvcc they are properties
// that any of its declarations may add.
#include "compiler/dialect/rule.h"

#include "clang/Basic/Cuda.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Sema/Sema.h"
#include "clang/Sema/SemaCUDA.h"

using namespace clang;

namespace redscale::dialect {
namespace {

using Space = CUDAFunctionTarget;

class RedeclarationRule : public Rule {
public:
  explicit RedeclarationRule(const Parse &parse)
      : sema(parse.sema), leniency(parse.findings.leniency),
        widensConstexpr(leniency.constexprOnBothSides) {}

private:
  Sema &sema;
  Leniency &leniency;
  bool widensConstexpr;
  llvm::DenseSet<SourceLocation> oneSidedConstexprFunctions;
  /// The execution space of the templates of each name; InvalidTarget if they differ. Explicit
  /// specializations and instantiations are matched by name, since clang deduces their template
  /// only after it has compared execution spaces.
  llvm::DenseMap<const IdentifierInfo *, Space> templateSpaces;

  Space spaceOf(const FunctionDecl &function) { return sema.CUDA().IdentifyTarget(&function); }

  bool isInSystemHeader(const Decl &declaration) {
    return sema.getSourceManager().isInSystemHeader(declaration.getLocation());
  }

  Space templateSpace(const IdentifierInfo *name) {
    return templateSpaces.lookup_or(name, Space::InvalidTarget);
  }

  void addSpace(FunctionDecl &function, Space space) {
    if (space != Space::Device && !function.hasAttr<CUDAHostAttr>())
      function.addAttr(CUDAHostAttr::Create(sema.Context));
    if (space != Space::Host && !function.hasAttr<CUDADeviceAttr>())
      function.addAttr(CUDADeviceAttr::Create(sema.Context));
  }

  // Code written for clang, and our own device library, overload on purpose.
  bool isOverloadedBySide(const FunctionDecl &earlier, const FunctionDecl &later) {
    if (spaceOf(earlier) == Space::HostDevice || spaceOf(later) == Space::HostDevice)
      return false;
    return earlier.isDefined() || earlier.hasAttr<CUDAHostAttr>() || later.hasAttr<CUDAHostAttr>();
  }

  FunctionDecl *findDeclarationInOtherSpace(FunctionDecl &function) {
    SmallVector<FunctionDecl *> candidates;
    for (NamedDecl *found :
         function.getDeclContext()->getRedeclContext()->lookup(function.getDeclName()))
      if (FunctionDecl *other = found->getAsFunction(); other && !isa<UsingShadowDecl>(found))
        candidates.push_back(other);
    auto hasSameSpace = [&](FunctionDecl *other) { return spaceOf(*other) == spaceOf(function); };
    if (llvm::all_of(candidates, hasSameSpace))
      return nullptr;
    llvm::erase_if(candidates, [&](FunctionDecl *other) {
      return sema.IsOverload(&function, other, /*UseMemberUsingDeclRules=*/false,
                             /*ConsiderCudaAttrs=*/false);
    });
    return candidates.size() == 1 && !hasSameSpace(candidates.front()) ? candidates.front()
                                                                       : nullptr;
  }

  void mergeWithEarlierDeclaration(FunctionDecl &function) {
    FunctionDecl *earlier = findDeclarationInOtherSpace(function);
    if (!earlier || earlier->isImplicit() || spaceOf(*earlier) == Space::Global ||
        (earlier->isExternC() && isInSystemHeader(*earlier)) ||
        isOverloadedBySide(*earlier, function))
      return;
    // A constexpr function without qualifiers becomes __host__ __device__ in a moment.
    if (function.isConstexpr() && !function.hasAttr<CUDADeviceAttr>() &&
        !function.hasAttr<CUDAHostAttr>() && SemaCUDA::isImplicitHostDeviceFunction(earlier))
      return;
    addSpace(function, Space::HostDevice);
    for (FunctionDecl *declaration : earlier->redecls())
      addSpace(*declaration, Space::HostDevice);
  }

  void noteTemplate(const FunctionDecl &function) {
    // The standard library's names must not hide the user's.
    if (spaceOf(function) == Space::Host && isInSystemHeader(function))
      return;
    auto [entry, isNew] = templateSpaces.try_emplace(function.getIdentifier(), spaceOf(function));
    if (entry->second != spaceOf(function))
      entry->second = Space::InvalidTarget;
  }

  static bool isExplicitSpecialization(const FunctionDecl &function) {
    unsigned lists = function.getNumTemplateParameterLists();
    return lists && function.getTemplateParameterList(lists - 1)->empty() &&
           !function.getDescribedFunctionTemplate();
  }

  // Under --expt-relaxed-constexpr, either side may call the other's constexpr functions.
  void widenConstexpr(FunctionDecl &function) {
    if (!function.isConstexpr() ||
        function.hasAttr<CUDAHostAttr>() == function.hasAttr<CUDADeviceAttr>())
      return;
    oneSidedConstexprFunctions.insert(function.getLocation());
    if (widensConstexpr)
      addSpace(function, Space::HostDevice);
  }

  Verdict review(Level, const Diagnostic &diagnostic) override {
    if (diagnostic.getID() == diag::note_ovl_candidate_bad_target ||
        diagnostic.getID() == diag::note_previous_decl)
      leniency.constexprOnBothSides |=
          oneSidedConstexprFunctions.contains(diagnostic.getLocation());
    return Verdict::Keep;
  }

  void declare(FunctionDecl &function) override {
    widenConstexpr(function);
    bool isFirstInClass =
        function.getLexicalDeclContext()->isRecord() && !function.getFriendObjectKind();
    // nvcc ignores qualifiers on `= default`, and works out where the function can run.
    if (isFirstInClass && function.isDefaulted() && spaceOf(function) != Space::HostDevice) {
      function.dropAttr<CUDAHostAttr>();
      function.dropAttr<CUDADeviceAttr>();
    }
    if (spaceOf(function) != Space::Global) {
      Space inherited = templateSpace(function.getIdentifier());
      if (isExplicitSpecialization(function) &&
          (inherited == Space::Device || inherited == Space::HostDevice))
        addSpace(function, inherited);
      if (!isFirstInClass)
        mergeWithEarlierDeclaration(function);
    }
    if (function.getDescribedFunctionTemplate() && function.getIdentifier())
      noteTemplate(function);
  }

  /// The name before the parameters of the explicit instantiation in `tokens`. Null if it has
  /// attributes or is not of a function.
  static const IdentifierInfo *findUnqualifiedInstantiation(TokenWindow &tokens) {
    const IdentifierInfo *name = nullptr;
    int depth = 0;
    for (size_t index = 1;; index = tokens.skipBrackets(index)) {
      Token token = tokens[index];
      if (token.isOneOf(tok::semi, tok::eof, tok::l_brace, tok::kw___attribute))
        return nullptr;
      if (depth == 0 && token.is(tok::l_paren) && name)
        return name;
      if (depth == 0 && token.is(tok::identifier))
        name = token.getIdentifierInfo();
      depth += token.is(tok::less) - token.is(tok::greater) - (2 * token.is(tok::greatergreater)) -
               (3 * token.is(tok::greatergreatergreater));
    }
  }

  // `template int twice<int>(int);` need not repeat the template's qualifiers.
  void rewrite(TokenWindow &tokens) override {
    if (!tokens.startsWith(tok::kw_template) ||
        llvm::is_contained({tok::period, tok::arrow, tok::coloncolon}, tokens.previous) ||
        tokens[1].is(tok::less))
      return;
    Space space = templateSpace(findUnqualifiedInstantiation(tokens));
    auto addQualifier = [&](StringRef name) {
      Token open = tokens.punctuation(tok::l_paren, 0), close = tokens.punctuation(tok::r_paren, 0);
      tokens.insert(
          1, {tokens.word("__attribute__", 0), open, open, tokens.word(name, 0), close, close});
    };
    if (space == Space::Device || space == Space::HostDevice)
      addQualifier("device");
    if (space == Space::HostDevice)
      addQualifier("host");
  }
};

} // namespace

std::unique_ptr<Rule> createRedeclarationRule(const Parse &parse) {
  return std::make_unique<RedeclarationRule>(parse);
}

} // namespace redscale::dialect
