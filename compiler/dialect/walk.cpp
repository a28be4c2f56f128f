#include "compiler/dialect/walk.h"

#include "clang/AST/DeclCXX.h"
#include "clang/AST/DeclFriend.h"
#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace redscale::dialect {

void forEachDeclaration(Decl &declaration, llvm::function_ref<void(Decl &)> visit) {
  if (auto *befriending = dyn_cast<FriendDecl>(&declaration)) {
    if (NamedDecl *named = befriending->getFriendDecl())
      forEachDeclaration(*named, visit);
    return;
  }
  if (declaration.isTemplated() || declaration.isInvalidDecl())
    return;
  visit(declaration);
  if (auto *context = dyn_cast<DeclContext>(&declaration))
    for (Decl *member : context->noload_decls())
      if (isa<RecordDecl>(member) || !context->isFunctionOrMethod())
        forEachDeclaration(*member, visit);
}

// A long chain of operators is as deep as it is long, so this does not recurse.
static void walk(Stmt *root, llvm::function_ref<void(Stmt &)> visit) {
  SmallVector<Stmt *, 64> pending = {root}, found;
  while (!pending.empty()) {
    Stmt *statement = pending.pop_back_val();
    if (!statement)
      continue;
    found.push_back(statement);
    if (auto *argument = dyn_cast<CXXDefaultArgExpr>(statement))
      pending.push_back(argument->getExpr());
    else if (auto *initializer = dyn_cast<CXXDefaultInitExpr>(statement))
      pending.push_back(initializer->getExpr());
    else if (auto *lambda = dyn_cast<LambdaExpr>(statement))
      llvm::append_range(pending, lambda->capture_inits());
    else
      llvm::append_range(pending, statement->children());
  }
  for (Stmt *statement : llvm::reverse(found))
    visit(*statement);
}

void forEachStatement(Decl &declaration, llvm::function_ref<void(Stmt &)> visit) {
  forEachDeclaration(declaration, [&](Decl &member) {
    if (auto *constructor = dyn_cast<CXXConstructorDecl>(&member))
      for (CXXCtorInitializer *initializer : constructor->inits())
        walk(initializer->getInit(), visit);
    if (auto *variable = dyn_cast<VarDecl>(&member))
      walk(variable->getInit(), visit);
    else if (auto *function = dyn_cast<FunctionDecl>(&member);
             function && function->doesThisDeclarationHaveABody())
      walk(function->getBody(), visit);
  });
}

} // namespace redscale::dialect
