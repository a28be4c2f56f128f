// __shared__, __managed__ and static __device__ variables.
#include "compiler/dialect/rule.h"
#include "compiler/support/managed.h"

#include "clang/AST/ExprCXX.h"
#include "clang/Basic/Cuda.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Sema/Sema.h"
#include "clang/Sema/SemaCUDA.h"

using namespace clang;

namespace redscale::dialect {
namespace {

// nvcc allows a __shared__ variable in a function to have a constructor, which it never runs. The
// qualifier is removed so that clang takes it for a plain static variable, and is restored before
// code generation.
class SharedVariableRule : public Rule {
public:
  explicit SharedVariableRule(const Parse &parse)
      : sema(parse.sema), relaxations(parse.findings.relaxations),
        isActive(relaxations.localConstructors) {}

private:
  Sema &sema;
  Relaxations &relaxations;
  bool isActive;
  /// By location, which instantiations share with their template.
  llvm::DenseSet<SourceLocation> unqualified;

  // clang expects the host to construct a plain static variable.
  void declare(FunctionDecl &function) override {
    if (isActive && isa<CXXConstructorDecl>(function) && function.getMinRequiredArguments() == 0 &&
        function.hasAttr<CUDADeviceAttr>() && !function.hasAttr<CUDAHostAttr>())
      function.addAttr(CUDAHostAttr::Create(sema.Context));
  }

  void declare(VarDecl &variable) override {
    if (!isActive || !variable.hasAttr<CUDASharedAttr>() || !variable.isLocalVarDecl() ||
        variable.hasExternalStorage())
      return;
    QualType type = sema.Context.getBaseElementType(variable.getType());
    if (!type->isDependentType() && !type->isRecordType())
      return;
    variable.dropAttr<CUDASharedAttr>();
    variable.setStorageClass(SC_Static);
    unqualified.insert(variable.getLocation());
  }

  void requalify(VarDecl &variable) {
    variable.addAttr(CUDASharedAttr::Create(sema.Context));
    if (!variable.hasInit())
      return;
    const auto *construction = dyn_cast<CXXConstructExpr>(variable.getInit()->IgnoreImplicit());
    if (!construction || construction->getParenOrBraceRange().isValid() ||
        variable.getInitStyle() == VarDecl::CInit)
      sema.Diag(variable.getLocation(), diag::err_shared_var_init);
    else if (sema.getLangOpts().CUDAIsDevice &&
             !sema.getSourceManager().isInSystemHeader(variable.getLocation()) &&
             !sema.CUDA().isEmptyConstructor(variable.getLocation(),
                                             construction->getConstructor()))
      sema.Diag(variable.getLocation(),
                sema.getDiagnostics().getCustomDiagID(
                    Level::Warning, "the constructor of __shared__ variable %0 is not run"))
          << &variable;
  }

  void finish(Decl &declaration) override {
    if (unqualified.empty())
      return;
    auto *variable = dyn_cast<VarDecl>(&declaration);
    if (variable && variable->isStaticLocal() && unqualified.contains(variable->getLocation()) &&
        !variable->hasAttr<CUDASharedAttr>())
      requalify(*variable);
    if (auto *context = dyn_cast<DeclContext>(&declaration);
        context && !context->isDependentContext())
      for (Decl *member : context->noload_decls())
        finish(*member);
  }

  Verdict review(Level, const Diagnostic &diagnostic) override {
    const FunctionDecl *function = sema.getCurFunctionDecl(/*AllowLambda=*/true);
    if (function && sema.CUDA().IdentifyTarget(function) != CUDAFunctionTarget::Host &&
        (diagnostic.getID() == diag::err_shared_var_init ||
         diagnostic.getID() == diag::err_ref_bad_target_global_initializer))
      relaxations.localConstructors = true;
    // `extern __shared__` may be of any type. clang's only response is to leave the qualifier off.
    if (diagnostic.getID() != diag::err_cuda_extern_shared)
      return Verdict::Keep;
    reinterpret_cast<NamedDecl *>(diagnostic.getRawArg(0))
        ->addAttr(CUDASharedAttr::Create(sema.Context));
    return Verdict::Drop;
  }
};

// The host allocates every managed variable, so both sides must emit it even if only kernels use
// it.
class ManagedVariableRule : public Rule {
public:
  explicit ManagedVariableRule(const Parse &parse) : context(parse.sema.Context) {}

private:
  ASTContext &context;

  void declare(VarDecl &variable) override {
    const auto *section = variable.getAttr<SectionAttr>();
    if (!section || section->getName() != managedSection || variable.hasExternalStorage())
      return;
    // The host cannot name a device function's static variable, so device memory will do.
    if (variable.isLocalVarDecl())
      return variable.dropAttr<SectionAttr>();
    variable.addAttr(UsedAttr::CreateImplicit(context));
    if (!variable.isTemplated())
      context.CUDADeviceVarODRUsedByHost.insert(&variable);
  }
};

// With -rdc, clang renames a static device variable once it sees host code use it, and kernels that
// it has already emitted keep the old name. So every such variable counts as used from the start.
class StaticVariableRule : public Rule {
public:
  explicit StaticVariableRule(const Parse &parse) : context(parse.sema.Context) {}

private:
  ASTContext &context;

  void declare(VarDecl &variable) override {
    if (context.getLangOpts().GPURelocatableDeviceCode &&
        (variable.hasAttr<CUDADeviceAttr>() || variable.hasAttr<CUDAConstantAttr>()) &&
        !variable.hasAttr<CUDASharedAttr>() &&
        variable.getDeclContext()->getRedeclContext()->isFileContext() && !variable.isTemplated() &&
        !variable.hasExternalStorage() &&
        (variable.getStorageClass() == SC_Static || variable.isInAnonymousNamespace() ||
         variable.getType().isConstant(context)))
      context.CUDADeviceVarODRUsedByHost.insert(&variable);
  }
};

} // namespace

std::unique_ptr<Rule> createStaticVariableRule(const Parse &parse) {
  return std::make_unique<StaticVariableRule>(parse);
}

std::unique_ptr<Rule> createSharedVariableRule(const Parse &parse) {
  return std::make_unique<SharedVariableRule>(parse);
}

std::unique_ptr<Rule> createManagedVariableRule(const Parse &parse) {
  return std::make_unique<ManagedVariableRule>(parse);
}

} // namespace redscale::dialect
