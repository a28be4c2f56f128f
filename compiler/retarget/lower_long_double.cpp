// A long double has the host's x87 format in memory, so that both sides agree on layouts and
// values. The GPU computes with it as a double, as NVIDIA's do, and otherwise moves it as a 128-bit
// integer.
#include "compiler/retarget/passes.h"
#include "compiler/support/markers.h"

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/ValueMapper.h"

using namespace llvm;

namespace redscale::passes {
namespace {

constexpr StringLiteral toDoubleName = "__redscale_from_x87", fromDoubleName = "__redscale_to_x87";

/// Puts i128 in the place of x86_fp80, which has the same size and alignment.
class IntegerRemapper final : public ValueMapTypeRemapper, public ValueMaterializer {
public:
  Type *remapType(Type *type) override {
    if (type->isX86_FP80Ty())
      return Type::getInt128Ty(type->getContext());
    if (!isa<StructType, ArrayType, FunctionType>(type))
      return type;
    if (Type *known = types.lookup(type))
      return known;
    Type *rebuilt = rebuild(type);
    return types[type] = rebuilt;
  }

  Value *materialize(Value *value) override {
    if (!isa<ConstantFP>(value) || !value->getType()->isX86_FP80Ty())
      return nullptr;
    return ConstantInt::get(value->getContext(),
                            cast<ConstantFP>(value)->getValue().bitcastToAPInt().zext(128));
  }

private:
  DenseMap<Type *, Type *> types;

  Type *rebuild(Type *type) {
    auto parts = map_to_vector(type->subtypes(), [&](Type *part) { return remapType(part); });
    if (ArrayRef(parts) == type->subtypes())
      return type;
    if (auto *function = dyn_cast<FunctionType>(type))
      return FunctionType::get(parts.front(), ArrayRef(parts).drop_front(), function->isVarArg());
    if (auto *record = dyn_cast<StructType>(type))
      return record->isLiteral() ? StructType::get(type->getContext(), parts, record->isPacked())
                                 : StructType::create(parts, record->getName(), record->isPacked());
    return ArrayType::get(parts.front(), type->getArrayNumElements());
  }
};

bool computesWith(const Instruction &instruction, Type::TypeID id) {
  auto has = [id](const Value *value) { return value->getType()->getTypeID() == id; };
  return isa<BinaryOperator, UnaryOperator, FCmpInst, CastInst, IntrinsicInst>(instruction) &&
         !isa<BitCastInst>(instruction) &&
         (has(&instruction) || any_of(instruction.operand_values(), has));
}

Value *convert(IRBuilderBase &ir, StringRef name, Value *value, Type *type) {
  Module &module = *ir.GetInsertBlock()->getModule();
  return ir.CreateCall(module.getOrInsertFunction(name, type, value->getType()), value);
}

Value *toDouble(IRBuilderBase &ir, Value *value) {
  if (!value->getType()->isX86_FP80Ty())
    return value;
  if (isa<Constant>(value))
    return ir.CreateFPTrunc(value, ir.getDoubleTy());
  if (auto *call = dyn_cast<CallInst>(value);
      call && call->getCalledOperand()->getName() == fromDoubleName)
    return call->getArgOperand(0);
  return convert(ir, toDoubleName, value, ir.getDoubleTy());
}

void computeInDouble(Instruction &instruction) {
  IRBuilder<> ir(&instruction);
  Type *type = instruction.getType(), *narrow = type->isX86_FP80Ty() ? ir.getDoubleTy() : type;
  auto operands = map_to_vector(instruction.operand_values(),
                                [&](Value *operand) { return toDouble(ir, operand); });
  Value *result = nullptr;
  if (auto *call = dyn_cast<IntrinsicInst>(&instruction)) {
    result = ir.CreateIntrinsic(narrow, call->getIntrinsicID(), ArrayRef(operands).drop_back());
  } else if (isa<FPExtInst, FPTruncInst>(instruction)) {
    result = ir.CreateFPCast(operands.front(), narrow);
  } else {
    Instruction *copy = instruction.clone();
    copy->mutateType(narrow);
    for (auto [index, operand] : enumerate(operands))
      copy->setOperand(index, operand);
    result = ir.Insert(copy);
  }
  instruction.replaceAllUsesWith(narrow == type ? result
                                                : convert(ir, fromDoubleName, result, type));
  instruction.eraseFromParent();
}

void retype(Function &old, IntegerRemapper &integers) {
  auto *type = cast<FunctionType>(integers.remapType(old.getFunctionType()));
  for (Argument &parameter : old.args())
    for (Attribute::AttrKind kind : {Attribute::ByVal, Attribute::StructRet})
      if (parameter.hasAttribute(kind))
        parameter.addAttr(
            Attribute::get(old.getContext(), kind,
                           integers.remapType(parameter.getAttribute(kind).getValueAsType())));
  if (type == old.getFunctionType())
    return;
  if (old.isIntrinsic())
    return old.eraseFromParent();
  Function *function = Function::Create(type, old.getLinkage());
  old.getParent()->getFunctionList().insert(old.getIterator(), function);
  function->copyAttributesFrom(&old);
  function->setComdat(old.getComdat());
  function->copyMetadata(&old, 0);
  function->takeName(&old);
  function->splice(function->begin(), &old);
  for (auto [before, after] : zip(old.args(), function->args())) {
    before.mutateType(after.getType());
    before.replaceAllUsesWith(&after);
  }
  old.replaceAllUsesWith(function);
  old.eraseFromParent();
}

void replaceWithIntegers(Module &module, IntegerRemapper &integers) {
  for (Function &function : make_early_inc_range(module))
    retype(function, integers);
  ValueToValueMapTy values;
  ValueMapper mapper(values, RF_NoModuleLevelChanges | RF_IgnoreMissingLocals, &integers,
                     &integers);
  for (GlobalVariable &variable : module.globals())
    if (variable.hasInitializer())
      variable.replaceInitializer(mapper.mapConstant(*variable.getInitializer()));
  for (Function &function : module)
    for (Instruction &instruction : make_early_inc_range(instructions(function))) {
      bool isOfBits = isa<BitCastInst>(instruction) && (instruction.getType()->isIntegerTy(80) ||
                                                        instruction.getType()->isX86_FP80Ty());
      mapper.remapInstruction(instruction);
      if (!isOfBits)
        continue;
      instruction.replaceAllUsesWith(
          IRBuilder<>(&instruction)
              .CreateZExtOrTrunc(instruction.getOperand(0), instruction.getType()));
      instruction.eraseFromParent();
    }
}

bool mentionsLongDouble(const Module &module, IntegerRemapper &integers) {
  auto changes = [&](Type *type) { return integers.remapType(type) != type; };
  for (const Function &function : module)
    for (const Instruction &instruction : instructions(function))
      if (changes(instruction.getType()) ||
          (isa<StoreInst>(instruction) && changes(instruction.getOperand(0)->getType())) ||
          (isa<CallInst>(instruction) && changes(cast<CallInst>(instruction).getFunctionType())))
        return true;
  return any_of(module.getIdentifiedStructTypes(), changes) ||
         any_of(module.global_values(),
                [&](const GlobalValue &value) { return changes(value.getValueType()); });
}

// dialect/long_double.cpp has to enable __float128 in order to get long double, so it is rejected
// here.
void refuseFloat128(Instruction &instruction) {
  IRBuilder<> ir(&instruction);
  emitDeferredError(ir, "arithmetic on __float128 is not supported in device code");
  instruction.replaceAllUsesWith(Constant::getNullValue(instruction.getType()));
  instruction.eraseFromParent();
}

} // namespace

Error lowerLongDouble(const Unit &unit) {
  for (Function &function : unit.module)
    for (Instruction &instruction : make_early_inc_range(instructions(function))) {
      if (computesWith(instruction, Type::FP128TyID))
        refuseFloat128(instruction);
      else if (computesWith(instruction, Type::X86_FP80TyID))
        computeInDouble(instruction);
    }
  if (IntegerRemapper integers; mentionsLongDouble(unit.module, integers))
    replaceWithIntegers(unit.module, integers);
  return Error::success();
}

} // namespace redscale::passes
