// Host code that names a device function, and the reverse.
#include "compiler/dialect/rule.h"

#include "clang/AST/ASTLambda.h"
#include "clang/AST/Mangle.h"
#include "clang/Basic/Cuda.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Pragma.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Sema/Sema.h"
#include "clang/Sema/SemaCUDA.h"

using namespace clang;

namespace redscale::dialect {
namespace {

using Space = CUDAFunctionTarget;

NamedDecl *declarationArgument(const Diagnostic &diagnostic, unsigned index) {
  if (index >= diagnostic.getNumArgs() ||
      diagnostic.getArgKind(index) != DiagnosticsEngine::ak_nameddecl)
    return nullptr;
  return reinterpret_cast<NamedDecl *>(diagnostic.getRawArg(index));
}

class FlagPragma : public PragmaHandler {
public:
  FlagPragma(StringRef name, bool &flag) : PragmaHandler(name), flag(flag) {}
  void HandlePragma(Preprocessor &, PragmaIntroducer, Token &) override { flag = true; }

private:
  bool &flag;
};

// nvcc lets a __host__ __device__ function call a function of one side only, with a warning if that
// is the host. Such a call compiles to a failed assertion (compiler/support/wrong_side.h).
class WrongSideCallRule : public Rule {
public:
  explicit WrongSideCallRule(const Parse &parse) : parse(parse), sema(parse.sema) {
    for (StringRef name : {"nv_exec_check_disable", "hd_warning_disable"})
      sema.PP.AddPragmaHandler(new FlagPragma(name, exemptsNextFunction));
  }

private:
  Parse parse;
  Sema &sema;
  bool exemptsNextFunction = false;
  /// By location, which instantiations share with their template.
  llvm::DenseSet<SourceLocation> exemptFunctions;

  void declare(FunctionDecl &function) override {
    if (std::exchange(exemptsNextFunction, false))
      exemptFunctions.insert(function.getLocation());
  }

  // If clang knows that it will emit a function, it reports a wrong-side call at once and discards
  // the call. Otherwise it defers the error to the end of the file and keeps the call, as we need.
  // Marking the body as skipped gives the second behaviour.
  void beginBody(FunctionDecl &function) override {
    if (function.isDependentContext() || sema.CUDA().IdentifyTarget(&function) != Space::HostDevice)
      return;
    function.setWillHaveBody(true);
    function.setHasSkippedBody(true);
  }

  void endBody(FunctionDecl &function) override {
    function.setHasSkippedBody(false);
    function.setWillHaveBody(false);
  }

  /// The __host__ __device__ function for which clang deferred this diagnostic, if there is one.
  const FunctionDecl *findCaller(const Diagnostic &diagnostic) {
    if (sema.getCurFunctionDecl(/*AllowLambda=*/true))
      return nullptr;
    for (const auto &[function, deferred] : sema.DeviceDeferredDiags)
      if (sema.CUDA().IdentifyTarget(function) == Space::HostDevice &&
          llvm::is_contained(llvm::make_first_range(deferred), diagnostic.getLocation()))
        return function;
    return nullptr;
  }

  /// To nvcc, a lambda without qualifiers runs only where the function around it does.
  bool runsOnOneSideOnly(const FunctionDecl *function) {
    while (isLambdaCallOperator(function) && SemaCUDA::isImplicitHostDeviceFunction(function)) {
      function = dyn_cast<FunctionDecl>(function->getParent()->getParent());
      if (!function)
        return true;
    }
    return sema.CUDA().IdentifyTarget(function) != Space::HostDevice;
  }

  void noteWrongSide(const FunctionDecl &function) {
    ASTNameGenerator names(sema.Context);
    parse.findings.wrongSideFunctions.insert(names.getName(&function));
    parse.findings.wrongSideFunctions.insert_range(names.getAllManglings(&function));
  }

  // The callee's body need not be valid on this side, so it is emptied.
  void dropBody(FunctionDecl &callee) {
    noteWrongSide(callee);
    if (FunctionDecl *definition = callee.getDefinition();
        definition && definition->doesThisDeclarationHaveABody())
      definition->setBody(
          CompoundStmt::Create(sema.Context, {}, {}, callee.getLocation(), callee.getLocation()));
    if (auto deferred = sema.DeviceDeferredDiags.find(&callee);
        deferred != sema.DeviceDeferredDiags.end())
      deferred->second.clear();
  }

  /// Such a function calls host functions only to build its exception, which needs no warning.
  bool isThrowingConstexpr(const FunctionDecl &caller) {
    return caller.isConstexpr() &&
           llvm::any_of(sema.DeviceDeferredDiags.find(&caller)->second,
                        [](const PartialDiagnosticAt &deferred) {
                          return deferred.second.getDiagID() == diag::err_cuda_device_exceptions;
                        });
  }

  bool isExempt(const FunctionDecl &caller) {
    const FunctionDecl *pattern = caller.getTemplateInstantiationPattern();
    return exemptFunctions.contains(caller.getLocation()) ||
           exemptFunctions.contains(caller.getFirstDecl()->getLocation()) ||
           (pattern && exemptFunctions.contains(pattern->getFirstDecl()->getLocation())) ||
           sema.getSourceManager().isInSystemHeader(caller.getLocation());
  }

  Verdict review(Level, const Diagnostic &diagnostic) override {
    auto callerOnBothSides = [&] {
      const FunctionDecl *caller = findCaller(diagnostic);
      return caller && !runsOnOneSideOnly(caller) ? caller : nullptr;
    };
    switch (diagnostic.getID()) {
    case diag::err_ref_bad_target:
      if (const FunctionDecl *caller = callerOnBothSides())
        return reviewCall(*caller, diagnostic);
      break;
    case diag::err_cuda_host_shared:
      if (callerOnBothSides())
        return Verdict::Drop;
      break;
    // A constexpr function throws to reject its arguments.
    case diag::err_cuda_device_exceptions:
      if (const FunctionDecl *caller = callerOnBothSides(); caller && caller->isConstexpr()) {
        parse.findings.wrongSideFunctions.insert("__cxa_allocate_exception");
        return Verdict::Drop;
      }
      break;
    // PTX in a device function whose definition omits the qualifier.
    case diag::err_asm_invalid_input_constraint:
    case diag::err_asm_invalid_output_constraint:
      if (const FunctionDecl *caller = callerOnBothSides();
          caller && !parse.language.CUDAIsDevice) {
        noteWrongSide(*caller);
        return Verdict::Drop;
      }
      break;
    default:
      break;
    }
    return Verdict::Keep;
  }

  Verdict reviewCall(const FunctionDecl &caller, const Diagnostic &diagnostic) {
    auto *callee = dyn_cast_or_null<FunctionDecl>(declarationArgument(diagnostic, 2));
    if (!callee || callee->hasAttr<CUDAGlobalAttr>())
      return Verdict::Keep;
    dropBody(*callee);
    if (!parse.language.CUDAIsDevice || isExempt(caller) || isThrowingConstexpr(caller))
      return Verdict::Drop;
    return parse.options.rejectCrossSpaceCalls ? Verdict::Keep : Verdict::Warn;
  }

  StringRef advise(const Diagnostic &diagnostic) override {
    if (diagnostic.getID() == diag::err_cuda_device_kernel_launch_require_rdc)
      return "that will not help: AMD's GPUs have no dynamic parallelism; launch the kernel from "
             "the host";
    if (diagnostic.getID() != diag::err_ref_bad_target)
      return "";
    const auto *callee = dyn_cast_or_null<FunctionDecl>(declarationArgument(diagnostic, 2));
    if (!callee || sema.CUDA().IdentifyTarget(callee) != Space::Device)
      return "";
    return "host code cannot take the address of a __device__ function; keep the address in a "
           "__device__ variable, or pass the function as a template argument";
  }
};

// decltype(deviceFunction()) in a host function, and the reverse. clang's overload resolution rules
// out the other side, unless the caller is __host__ __device__. So the caller is marked as that
// while it is parsed. A call that is evaluated is still an error, since WrongSideCallRule looks
// later.
class UnevaluatedCallRule : public Rule {
public:
  explicit UnevaluatedCallRule(const Parse &parse)
      : sema(parse.sema), relaxations(parse.findings.relaxations),
        isActive(relaxations.namesOtherSide) {}

private:
  Sema &sema;
  Relaxations &relaxations;
  bool isActive;
  llvm::DenseMap<const FunctionDecl *, AttrVec> savedAttributes;
  /// For each deduction under way, whether it marked its template as __host__ __device__.
  SmallVector<bool> deductions;

  void makeHostDevice(FunctionDecl &function) {
    function.dropAttrs<CUDAGlobalAttr, CUDAHostAttr, CUDADeviceAttr>();
    function.addAttr(CUDAHostAttr::CreateImplicit(sema.Context));
    function.addAttr(CUDADeviceAttr::CreateImplicit(sema.Context));
  }

  bool markHostDevice(FunctionDecl &function) {
    if (!isActive || sema.CUDA().IdentifyTarget(&function) == Space::HostDevice)
      return false;
    savedAttributes[&function] = function.hasAttrs() ? function.getAttrs() : AttrVec();
    makeHostDevice(function);
    return true;
  }

  void restoreSpace(FunctionDecl &function) {
    auto saved = savedAttributes.find(&function);
    if (saved == savedAttributes.end())
      return;
    function.dropAttrs<CUDAHostAttr, CUDADeviceAttr>();
    for (Attr *attribute : saved->second)
      if (isa<CUDAGlobalAttr, CUDAHostAttr, CUDADeviceAttr>(attribute))
        function.addAttr(attribute);
    savedAttributes.erase(saved);
  }

  void beginBody(FunctionDecl &function) override { markHostDevice(function); }
  void endBody(FunctionDecl &function) override { restoreSpace(function); }

  void beginDeduction(FunctionDecl &pattern) override {
    widenTypeTrait(pattern);
    deductions.push_back(markHostDevice(pattern));
  }

  void endDeduction(FunctionDecl &pattern) override {
    if (deductions.pop_back_val())
      restoreSpace(pattern);
  }

  // Type traits such as std::invoke_result test a call in the signature of a template that is never
  // called. A failure there gives a wrong answer and no error that could turn on a relaxation, so
  // this is always done.
  void widenTypeTrait(FunctionDecl &pattern) {
    const auto *method = dyn_cast<CXXMethodDecl>(&pattern);
    bool isProbe = method ? method->isStatic() && !pattern.isDefined() &&
                                !pattern.getTemplateInstantiationPattern()
                          : pattern.isInStdNamespace() && pattern.getIdentifier() &&
                                pattern.getName().ends_with("declval");
    if (isProbe && sema.CUDA().IdentifyTarget(&pattern) == Space::Host &&
        sema.getSourceManager().isInSystemHeader(pattern.getLocation()))
      makeHostDevice(pattern);
  }

  Verdict review(Level, const Diagnostic &diagnostic) override {
    if (diagnostic.getID() == diag::note_ovl_candidate_bad_target && sema.isUnevaluatedContext())
      relaxations.namesOtherSide = true;
    // clang does not keep the reason why nothing matched in a signature.
    if (diagnostic.getID() == diag::note_ovl_candidate_substitution_failure) {
      SmallString<128> text;
      diagnostic.FormatDiagnostic(text);
      relaxations.namesOtherSide |= text.str().contains("no matching function");
    }
    return Verdict::Keep;
  }
};

// clang parses every function on both sides. Under nvcc the host compiler never sees a kernel's
// body, so -Xcompiler -Wall,-Werror says nothing about it.
class OtherSideWarningRule : public Rule {
public:
  explicit OtherSideWarningRule(const Parse &parse) : sema(parse.sema) {}

private:
  Sema &sema;
  /// Flow analysis warns just after clang has left the function.
  const FunctionDecl *latest = nullptr;

  void beginBody(FunctionDecl &function) override { latest = &function; }

  bool isOfOtherSide(const Decl *declaration) {
    const auto *function = dyn_cast_or_null<FunctionDecl>(declaration);
    if (!function)
      return false;
    Space space = sema.CUDA().IdentifyTarget(function);
    return space != Space::HostDevice && (space == Space::Host) == sema.getLangOpts().CUDAIsDevice;
  }

  bool isWithinLatest(SourceLocation location) {
    return latest && location.isValid() && latest->getSourceRange().isValid() &&
           sema.getSourceManager().isPointWithin(location, latest->getBeginLoc(),
                                                 latest->getEndLoc());
  }

  Verdict review(Level level, const Diagnostic &diagnostic) override {
    const DiagnosticIDs &ids = *sema.getDiagnostics().getDiagnosticIDs();
    unsigned id = diagnostic.getID();
    // The preprocessor's warnings are kept, because their line may be active on only one side.
    if (level < Level::Warning || id < diag::DIAG_START_SEMA || !ids.isWarningOrExtension(id) ||
        ids.isDefaultMappingAsError(id))
      return Verdict::Keep;
    bool isElsewhere =
        isOfOtherSide(sema.getCurFunctionDecl(/*AllowLambda=*/true)) ||
        isOfOtherSide(sema.getCurFunctionDecl(/*AllowLambda=*/false)) ||
        (isOfOtherSide(latest) && isWithinLatest(diagnostic.getLocation())) ||
        (id == diag::warn_unused_function && isOfOtherSide(declarationArgument(diagnostic, 0)));
    return isElsewhere ? Verdict::Drop : Verdict::Keep;
  }
};

} // namespace

std::unique_ptr<Rule> createWrongSideCallRule(const Parse &parse) {
  return std::make_unique<WrongSideCallRule>(parse);
}

std::unique_ptr<Rule> createUnevaluatedCallRule(const Parse &parse) {
  return std::make_unique<UnevaluatedCallRule>(parse);
}

std::unique_ptr<Rule> createOtherSideWarningRule(const Parse &parse) {
  return std::make_unique<OtherSideWarningRule>(parse);
}

} // namespace redscale::dialect
