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
      : sema(parse.sema), relaxations(parse.findings.relaxations),
        widensConstexpr(relaxations.constexprOnBothSides) {
    for (const UnqualifiedInstantiation &instantiation : relaxations.unqualifiedInstantiations)
      if (instantiation.isOnDeviceSide == sema.getLangOpts().CUDAIsDevice)
        instantiationsToQualify[SourceLocation::getFromRawEncoding(instantiation.name)] =
            instantiation.isHostToo;
  }

private:
  Sema &sema;
  Relaxations &relaxations;
  bool widensConstexpr;
  llvm::DenseSet<SourceLocation> oneSidedConstexprFunctions;
  llvm::DenseMap<SourceLocation, const FunctionDecl *> templatesByLocation;
  /// By the location of its name: whether each needs __host__ as well as __device__.
  llvm::DenseMap<SourceLocation, bool> instantiationsToQualify;
  /// Set by an explicit instantiation's error, and valid while its notes are being reviewed.
  SourceLocation unmatchedInstantiation;

  Space spaceOf(const FunctionDecl &function) { return sema.CUDA().IdentifyTarget(&function); }

  bool isInSystemHeader(const Decl &declaration) {
    return sema.getSourceManager().isInSystemHeader(declaration.getLocation());
  }

  /// The space of all the templates that `function` might specialize; InvalidTarget if they differ.
  /// clang picks among them only after it has compared spaces.
  Space templateSpace(const FunctionDecl &function) {
    std::optional<Space> common;
    for (NamedDecl *found :
         function.getDeclContext()->getRedeclContext()->lookup(function.getDeclName()))
      if (auto *pattern = dyn_cast<FunctionTemplateDecl>(found)) {
        Space space =
            sema.CUDA().IdentifyTarget(pattern->getTemplatedDecl(), /*IgnoreImplicitHDAttr=*/true);
        common = !common || common == space ? space : Space::InvalidTarget;
      }
    return common.value_or(Space::InvalidTarget);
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
    // clang is about to make a constexpr function without qualifiers __host__ __device__ itself.
    if (function.isConstexpr() && !function.hasAttr<CUDADeviceAttr>() &&
        !function.hasAttr<CUDAHostAttr>() && SemaCUDA::isImplicitHostDeviceFunction(earlier))
      return;
    addSpace(function, Space::HostDevice);
    for (FunctionDecl *declaration : earlier->redecls())
      addSpace(*declaration, Space::HostDevice);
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

  Verdict review(Level level, const Diagnostic &diagnostic) override {
    noteUnqualifiedInstantiation(level, diagnostic);
    if (diagnostic.getID() == diag::note_ovl_candidate_bad_target ||
        diagnostic.getID() == diag::note_previous_decl)
      relaxations.constexprOnBothSides |=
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
      Space inherited =
          isExplicitSpecialization(function) ? templateSpace(function) : Space::InvalidTarget;
      if (inherited == Space::Device || inherited == Space::HostDevice)
        addSpace(function, inherited);
      if (!isFirstInClass)
        mergeWithEarlierDeclaration(function);
    }
    if (function.getDescribedFunctionTemplate())
      templatesByLocation[function.getLocation()] = &function;
  }

  // `template int twice<int>(int);` need not repeat the template's qualifiers.
  void noteUnqualifiedInstantiation(Level level, const Diagnostic &diagnostic) {
    if (level != Level::Note)
      unmatchedInstantiation = diagnostic.getID() == diag::err_explicit_instantiation_not_known
                                   ? diagnostic.getLocation()
                                   : SourceLocation();
    if (unmatchedInstantiation.isInvalid() ||
        diagnostic.getID() != diag::note_cuda_ovl_candidate_target_mismatch)
      return;
    const FunctionDecl *pattern = templatesByLocation.lookup(diagnostic.getLocation());
    if (!pattern || !pattern->hasAttr<CUDADeviceAttr>())
      return;
    UnqualifiedInstantiation instantiation{static_cast<bool>(sema.getLangOpts().CUDAIsDevice),
                                           unmatchedInstantiation.getRawEncoding(),
                                           pattern->hasAttr<CUDAHostAttr>()};
    if (!llvm::is_contained(relaxations.unqualifiedInstantiations, instantiation))
      relaxations.unqualifiedInstantiations.push_back(instantiation);
  }

  void rewrite(TokenWindow &tokens) override {
    if (instantiationsToQualify.empty() || !tokens.startsWith(tok::kw_template))
      return;
    auto addQualifier = [&](StringRef name) {
      Token open = tokens.punctuation(tok::l_paren, 0), close = tokens.punctuation(tok::r_paren, 0);
      tokens.insert(
          1, {tokens.word("__attribute__", 0), open, open, tokens.word(name, 0), close, close});
    };
    for (size_t index = 1; !tokens[index].isOneOf(tok::semi, tok::l_brace, tok::r_brace, tok::eof);
         ++index) {
      auto found = instantiationsToQualify.find(tokens[index].getLocation());
      if (found == instantiationsToQualify.end())
        continue;
      addQualifier("device");
      if (found->second)
        addQualifier("host");
      instantiationsToQualify.erase(found);
      return;
    }
  }
};

} // namespace

std::unique_ptr<Rule> createRedeclarationRule(const Parse &parse) {
  return std::make_unique<RedeclarationRule>(parse);
}

} // namespace redscale::dialect
