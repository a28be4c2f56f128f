// Visits the code in a declaration that is about to go to code generation.
#pragma once

#include "llvm/ADT/STLFunctionalExtras.h"

namespace clang {
class Decl;
class Stmt;
} // namespace clang

namespace redscale::dialect {

/// Visits the declaration and those within its namespaces and classes. Templates are left out,
/// since each instantiation arrives on its own.
void forEachDeclaration(clang::Decl &declaration, llvm::function_ref<void(clang::Decl &)> visit);

/// Visits every statement and expression of those declarations, each after its parts.
void forEachStatement(clang::Decl &declaration, llvm::function_ref<void(clang::Stmt &)> visit);

} // namespace redscale::dialect
