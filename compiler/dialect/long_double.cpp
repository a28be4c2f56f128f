// Device code keeps a long double in the host's format, and computes with it as a double.
// retarget/lower_long_double.cpp does most of that.
#include "compiler/dialect/rule.h"
#include "compiler/dialect/walk.h"

#include "clang/Basic/Builtins.h"
#include "clang/Basic/TargetInfo.h"
#include "clang/Sema/Sema.h"

using namespace clang;

namespace redscale::dialect {
namespace {

// clang refuses a floating type of 16 bytes unless the target has this protected flag.
struct WideFloatSupport : TargetInfo {
  static void claim(const TargetInfo &target) {
    const_cast<TargetInfo &>(target).*&WideFloatSupport::HasFloat128 = true;
  }
};

class LongDoubleRule : public Rule {
public:
  explicit LongDoubleRule(const Parse &parse)
      : sema(parse.sema), isDevice(parse.language.CUDAIsDevice) {
    if (isDevice)
      WideFloatSupport::claim(sema.Context.getTargetInfo());
  }

private:
  Sema &sema;
  bool isDevice;

  // To nvcc it is a double, so programs print it with %f.
  void narrowArguments(CallExpr &call) const {
    for (unsigned index = 1; index < call.getNumArgs(); ++index)
      if (Expr *argument = call.getArg(index);
          argument->getType()->isSpecificBuiltinType(BuiltinType::LongDouble))
        call.setArg(index,
                    ImplicitCastExpr::Create(sema.Context, sema.Context.DoubleTy, CK_FloatingCast,
                                             argument, nullptr, VK_PRValue, {}));
  }

  void finish(Decl &declaration) override {
    if (isDevice)
      forEachStatement(declaration, [&](Stmt &statement) {
        if (auto *call = dyn_cast<CallExpr>(&statement);
            call && llvm::is_contained({Builtin::BIprintf, Builtin::BI__builtin_printf},
                                       call->getBuiltinCallee()))
          narrowArguments(*call);
      });
  }
};

} // namespace

std::unique_ptr<Rule> createLongDoubleRule(const Parse &parse) {
  return std::make_unique<LongDoubleRule>(parse);
}

} // namespace redscale::dialect
