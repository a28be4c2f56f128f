// To nvcc, __assert_fail or printf is one __host__ __device__ function, which programs declare
// again: libcu++ and PyTorch do under NDEBUG. Here each is a pair of overloads, one for each side,
// and clang rejects a __host__ __device__ declaration in addition to such a pair.
#include "compiler/dialect/rule.h"

#include "clang/Basic/SourceManager.h"
#include "clang/Sema/Sema.h"

using namespace clang;

namespace redscale::dialect {
namespace {

class LibraryRedeclarationRule : public Rule {
public:
  explicit LibraryRedeclarationRule(const Parse &parse) : sema(parse.sema) {}

private:
  Sema &sema;
  llvm::SmallPtrSet<FunctionDecl *, 4> changed;

  bool redeclaresPair(FunctionDecl &function) const {
    bool hasHost = false, hasDevice = false;
    for (NamedDecl *found : sema.Context.getTranslationUnitDecl()->lookup(function.getDeclName())) {
      auto *other = dyn_cast<FunctionDecl>(found);
      if (!other || (other->hasAttr<CUDAHostAttr>() && other->hasAttr<CUDADeviceAttr>()) ||
          !sema.getSourceManager().isInSystemHeader(other->getFirstDecl()->getLocation()) ||
          sema.IsOverload(&function, other, /*UseMemberUsingDeclRules=*/false,
                          /*ConsiderCudaAttrs=*/false))
        continue;
      if (other->hasAttr<CUDADeviceAttr>())
        hasDevice = true;
      else
        hasHost |= other->isExternC();
    }
    return hasHost && hasDevice;
  }

  void declare(FunctionDecl &function) override {
    const DeclContext *context = function.getDeclContext()->getRedeclContext();
    bool isHidingPair =
        function.isLocalExternDecl() || function.getLexicalDeclContext()->isFunctionOrMethod()
            ? context->isTranslationUnit() || context->isFunctionOrMethod()
            : context->isNamespace() && function.isInExternCContext();
    bool isBoth = function.hasAttr<CUDAHostAttr>() && function.hasAttr<CUDADeviceAttr>();
    if (!(isHidingPair || (isBoth && context->isTranslationUnit())) ||
        function.getDescribedFunctionTemplate() || !redeclaresPair(function))
      return;
    changed.insert(&function);
    if (!isHidingPair)
      return function.dropAttr<CUDADeviceAttr>();
    if (!function.hasAttr<CUDAHostAttr>())
      function.addAttr(CUDAHostAttr::Create(sema.Context));
    if (!function.hasAttr<CUDADeviceAttr>())
      function.addAttr(CUDADeviceAttr::Create(sema.Context));
  }

  void beginBody(FunctionDecl &function) override {
    if (changed.contains(&function) && !function.hasAttr<CUDADeviceAttr>())
      sema.Diag(function.getLocation(),
                sema.getDiagnostics().getCustomDiagID(
                    Level::Error, "%0 is in the C library, and cannot be defined for both sides "
                                  "at once: give it a __host__ and a __device__ definition"))
          << &function;
  }
};

} // namespace

std::unique_ptr<Rule> createLibraryRedeclarationRule(const Parse &parse) {
  return std::make_unique<LibraryRedeclarationRule>(parse);
}

} // namespace redscale::dialect
