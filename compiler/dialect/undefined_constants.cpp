// clang folds an operation on constants before any pass of ours sees it. Where C++ leaves the
// result undefined, the operation is replaced here by one that gives what the GPU does at run time.
#include "compiler/dialect/rule.h"
#include "compiler/dialect/walk.h"

#include "clang/AST/ASTContext.h"
#include "clang/Sema/Sema.h"

using namespace clang;
using llvm::APInt;
using llvm::APSInt;

namespace redscale::dialect {
namespace {

class UndefinedConstantRule : public Rule {
public:
  explicit UndefinedConstantRule(const Parse &parse)
      : context(parse.sema.Context), isDevice(parse.language.CUDAIsDevice) {}

private:
  ASTContext &context;
  bool isDevice;

  std::optional<APSInt> valueOf(const Expr &expression) const {
    Expr::EvalResult result;
    if (!expression.EvaluateAsInt(result, context))
      return std::nullopt;
    return result.Val.getInt();
  }

  Expr *literalFor(const Expr &expression, const APInt &value) const {
    return IntegerLiteral::Create(context, value, expression.getType(), expression.getExprLoc());
  }

  void replace(BinaryOperator &operation, BinaryOperatorKind opcode, const APInt &right) const {
    operation.setOpcode(opcode);
    operation.setRHS(literalFor(operation, right));
  }

  // This applies to the host side too, because GCC folds shifts in the same way. So both sides get
  // the same mask from (1u << 32) - 1.
  void defineShift(BinaryOperator &shift) const {
    std::optional<APSInt> given = valueOf(*shift.getRHS());
    unsigned width = context.getIntWidth(shift.getType());
    if (!given || given->ult(width))
      return;
    uint64_t count = given->extOrTrunc(32).getZExtValue();
    if (count < width || (shift.getOpcode() == BO_Shr && shift.getType()->isSignedIntegerType()))
      replace(shift, shift.getOpcode(), APInt(width, std::min<uint64_t>(count, width - 1)));
    else
      replace(shift, BO_And, APInt::getZero(width));
  }

  void defineDivision(BinaryOperator &division) const {
    std::optional<APSInt> divisor = valueOf(*division.getRHS());
    if (!divisor || !(divisor->isZero() || (divisor->isSigned() && divisor->isAllOnes())))
      return;
    std::optional<APSInt> dividend = valueOf(*division.getLHS());
    if (!dividend)
      return;
    unsigned width = dividend->getBitWidth();
    if (divisor->isZero())
      replace(division, BO_Or,
              APInt::getLowBitsSet(width, width == 64 && dividend->isIntN(32) ? 32 : width));
    else if (dividend->isMinSignedValue())
      replace(division, division.getOpcode(), APInt(width, 1));
  }

  void defineCast(CastExpr &cast) const {
    llvm::APFloat real(0.0);
    if (!cast.getType()->isBuiltinType() || !cast.getSubExpr()->EvaluateAsFloat(real, context))
      return;
    unsigned width = context.getIntWidth(cast.getType());
    APSInt integer(std::max(width, 32U), cast.getType()->isUnsignedIntegerType());
    bool isExact = false;
    real.convertToInteger(integer, llvm::APFloat::rmTowardZero, &isExact);
    if (real.isNaN() && (width > 32 || context.getTypeSize(cast.getSubExpr()->getType()) > 32))
      integer = APInt::getSignMask(integer.getBitWidth());
    cast.setSubExpr(literalFor(cast, integer.trunc(width)));
    cast.setCastKind(CK_NoOp);
  }

  // clang remembers the value that it has folded an initialiser to, undefined or not. That value is
  // discarded here. If the undefined operation is inside a constexpr function, the initialiser is
  // evaluated at run time.
  void forgetValue(VarDecl &variable) const {
    if (!variable.getType().isConstQualified() || !variable.hasInit() ||
        variable.getInit()->isValueDependent() || variable.hasConstantInitialization())
      return;
    Expr::EvalResult result;
    EvaluatedStmt &evaluation = *variable.ensureEvaluatedStmt();
    evaluation.Evaluated = APValue();
    evaluation.WasEvaluated = variable.hasLocalStorage() && variable.getType()->isIntegerType() &&
                              variable.getInit()->EvaluateAsRValue(result, context) &&
                              result.HasUndefinedBehavior;
  }

  void define(Stmt &statement) const {
    if (auto *declarations = dyn_cast<DeclStmt>(&statement))
      for (Decl *declaration : declarations->decls())
        if (auto *variable = dyn_cast<VarDecl>(declaration))
          forgetValue(*variable);
    auto *expression = dyn_cast<Expr>(&statement);
    if (!isa<BinaryOperator, CastExpr>(statement) || expression->isInstantiationDependent() ||
        !expression->getType()->isIntegerType())
      return;
    if (auto *operation = dyn_cast<BinaryOperator>(expression)) {
      if (operation->isShiftOp())
        defineShift(*operation);
      else if (isDevice && llvm::is_contained({BO_Div, BO_Rem}, operation->getOpcode()))
        defineDivision(*operation);
    } else if (isDevice && cast<CastExpr>(expression)->getCastKind() == CK_FloatingToIntegral) {
      defineCast(*cast<CastExpr>(expression));
    }
  }

  void finish(Decl &declaration) override {
    forEachStatement(declaration, [&](Stmt &statement) { define(statement); });
    forEachDeclaration(declaration, [&](Decl &member) {
      if (auto *variable = dyn_cast<VarDecl>(&member))
        forgetValue(*variable);
    });
  }
};

} // namespace

std::unique_ptr<Rule> createUndefinedConstantRule(const Parse &parse) {
  return std::make_unique<UndefinedConstantRule>(parse);
}

} // namespace redscale::dialect
