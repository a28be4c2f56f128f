// A function that lacks a return statement still returns. -fno-strict-return ensures that unless
// the result is a reference or has a destructor. Such a function gets what main has: an implicit
// result of zeros.
#include "compiler/dialect/rule.h"
#include "compiler/dialect/walk.h"

#include "clang/AST/Decl.h"
#include "clang/Analysis/CFG.h"

using namespace clang;

namespace redscale::dialect {
namespace {

class MissingReturnRule : public Rule {
  static bool needsResult(QualType type) {
    return type->isReferenceType() || type.isDestructedType();
  }

  static bool canFallOff(const FunctionDecl &function) {
    auto *body = dyn_cast<CompoundStmt>(function.getBody());
    if (!body || isa_and_nonnull<ReturnStmt>(body->body_back()))
      return false;
    std::unique_ptr<CFG> graph = CFG::buildCFG(&function, body, &function.getASTContext(), {});
    return graph && llvm::any_of(graph->getExit().preds(), [](const CFGBlock *last) {
             if (!last || last->hasNoReturnElement())
               return false;
             std::optional<CFGStmt> end =
                 last->empty() ? std::nullopt : last->back().getAs<CFGStmt>();
             return !end || !isa<ReturnStmt>(end->getStmt());
           });
  }

  void finish(Decl &declaration) override {
    forEachDeclaration(declaration, [](Decl &member) {
      auto *function = dyn_cast<FunctionDecl>(&member);
      if (function && function->doesThisDeclarationHaveABody() && function->getBody() &&
          needsResult(function->getReturnType()) && canFallOff(*function))
        function->setHasImplicitReturnZero(true);
    });
  }
};

} // namespace

std::unique_ptr<Rule> createMissingReturnRule(const Parse &) {
  return std::make_unique<MissingReturnRule>();
}

} // namespace redscale::dialect
