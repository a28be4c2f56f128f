// The host finds a kernel by its mangled name, which holds the number of each lambda among its
// template arguments, and of the lambdas around that one. clang counts all the lambdas of a
// function, so one that only one side sees would shift the rest. Those marked __device__, and those
// around them, are numbered separately here. Other lambdas keep the numbers that GCC gives them
// too.
#include "compiler/dialect/rule.h"

#include "clang/AST/Attr.h"
#include "clang/AST/DeclCXX.h"

#include <map>

using namespace clang;

namespace redscale::dialect {
namespace {

/// Our numbers start here, above the number of lambdas in any function.
constexpr unsigned seriesLength = 100000;

class LambdaNumberRule : public Rule {
  /// A lambda's context, followed by its parameter types. Only lambdas of the same kind need
  /// numbers to tell them apart.
  using Kind = std::vector<const void *>;

  std::map<Kind, unsigned> counts;
  /// Ordinals go by location, so an instantiation has the same ones as its template, whatever
  /// `if constexpr` discards.
  llvm::DenseMap<SourceLocation, unsigned> ordinals;
  /// A pack expansion repeats a lambda, and types that differ in a template may become the same.
  std::map<std::pair<Kind, unsigned>, unsigned> repeats;

  static Kind kindOf(const CXXRecordDecl &lambda) {
    const Decl *owner = lambda.getLambdaContextDecl();
    Kind kind = {owner
                     ? owner
                     : cast<Decl>(lambda.getDeclContext()->getRedeclContext())->getCanonicalDecl()};
    for (const ParmVarDecl *parameter : lambda.getLambdaCallOperator()->parameters())
      kind.push_back(parameter->getType().getCanonicalType().getTypePtr());
    return kind;
  }

  void renumber(CXXRecordDecl &lambda) {
    CXXRecordDecl::LambdaNumbering numbering = lambda.getLambdaNumbering();
    if (numbering.ManglingNumber >= seriesLength || !lambda.getLambdaCallOperator())
      return;
    Kind kind = kindOf(lambda);
    auto [ordinal, isNew] = ordinals.try_emplace(lambda.getLocation());
    if (isNew)
      ordinal->second = counts[kind]++;
    if (numbering.ManglingNumber == 0)
      return;
    numbering.ManglingNumber = ++repeats[{kind, ordinal->second}] * seriesLength + ordinal->second;
    lambda.setLambdaNumbering(numbering);
  }

  void endLambda(CXXRecordDecl &lambda) override {
    const CXXMethodDecl *call = lambda.getLambdaCallOperator();
    const auto *device = call ? call->getAttr<CUDADeviceAttr>() : nullptr;
    if (!device || device->isImplicit())
      return;
    for (DeclContext *context = &lambda; context; context = context->getParent())
      if (auto *record = dyn_cast<CXXRecordDecl>(context); record && record->isLambda())
        renumber(*record);
  }
};

} // namespace

std::unique_ptr<Rule> createLambdaNumberRule(const Parse &) {
  return std::make_unique<LambdaNumberRule>();
}

} // namespace redscale::dialect
