// For nvptx, clang passes a class to `...` as its separate fields, though va_arg expects the whole
// object, with its alignment and its padding. The argument becomes a struct with one field here: an
// array of the same size and alignment.
#include "compiler/dialect/rule.h"
#include "compiler/dialect/walk.h"

#include "clang/AST/ExprCXX.h"
#include "clang/Sema/Sema.h"

using namespace clang;

namespace redscale::dialect {
namespace {

class VariadicArgumentRule : public Rule {
public:
  explicit VariadicArgumentRule(const Parse &parse)
      : context(parse.sema.Context), isDevice(parse.language.CUDAIsDevice) {}

private:
  ASTContext &context;
  bool isDevice;

  QualType wordsFor(QualType type) const {
    unsigned bits = std::min(context.getTypeAlign(type), 128U);
    QualType array = context.getConstantArrayType(
        context.getIntTypeForBitwidth(bits, /*Signed=*/false),
        llvm::APInt(64, context.getTypeSize(type) / bits), nullptr, ArraySizeModifier::Normal, 0);
    RecordDecl *record = context.buildImplicitRecord("__redscale_words");
    record->startDefinition();
    auto *field = FieldDecl::Create(context, record, {}, {}, &context.Idents.get("words"), array,
                                    nullptr, nullptr, /*Mutable=*/false, ICIS_NoInit);
    field->setAccess(AS_public);
    record->addDecl(field);
    record->completeDefinition();
    return context.getCanonicalTagType(record);
  }

  Expr *asWords(Expr &argument) const {
    QualType type = wordsFor(argument.getType());
    auto *object = new (context) MaterializeTemporaryExpr(argument.getType(), &argument, false);
    return new (context) BuiltinBitCastExpr(type, VK_PRValue, CK_LValueToRValueBitCast, object,
                                            context.getTrivialTypeSourceInfo(type),
                                            argument.getBeginLoc(), argument.getEndLoc());
  }

  // A call of a constexpr function may yet be evaluated, and it cannot use va_arg.
  static const FunctionProtoType *prototypeOf(const CallExpr &call) {
    if (const FunctionDecl *callee = call.getDirectCallee())
      return callee->isConstexpr() || callee->getBuiltinID() || isa<CXXOperatorCallExpr>(call)
                 ? nullptr
                 : callee->getType()->getAs<FunctionProtoType>();
    QualType pointee = call.getCallee()->getType()->getPointeeType();
    return pointee.isNull() ? nullptr : pointee->getAs<FunctionProtoType>();
  }

  void passWhole(CallExpr &call) const {
    const FunctionProtoType *prototype = prototypeOf(call);
    if (!prototype || !prototype->isVariadic())
      return;
    for (unsigned index = prototype->getNumParams(); index < call.getNumArgs(); ++index)
      if (Expr *argument = call.getArg(index);
          argument->isPRValue() && argument->getType()->isRecordType() &&
          !argument->isInstantiationDependent() && !isa<BuiltinBitCastExpr>(argument) &&
          argument->getType().isTriviallyCopyableType(context))
        call.setArg(index, asWords(*argument));
  }

  void finish(Decl &declaration) override {
    if (isDevice)
      forEachStatement(declaration, [&](Stmt &statement) {
        if (auto *call = dyn_cast<CallExpr>(&statement))
          passWhole(*call);
      });
  }
};

} // namespace

std::unique_ptr<Rule> createVariadicArgumentRule(const Parse &parse) {
  return std::make_unique<VariadicArgumentRule>(parse);
}

} // namespace redscale::dialect
