#include "compiler/ptx/scope.h"
#include "compiler/ptx/references.h"
#include "compiler/support/error.h"

#include "llvm/ADT/StringSwitch.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace llvm;

namespace redscale::ptx {

Type *findType(LLVMContext &context, StringRef name) {
  if (name == "f32")
    return Type::getFloatTy(context);
  if (name == "f64")
    return Type::getDoubleTy(context);
  // The small floats are kept as their bits.
  unsigned bits = StringSwitch<unsigned>(name)
                      .Case("pred", 1)
                      .Cases({"b8", "u8", "s8"}, 8)
                      .Cases({"b16", "u16", "s16", "f16", "bf16"}, 16)
                      .Cases({"b32", "u32", "s32", "f16x2", "bf16x2"}, 32)
                      .Cases({"b64", "u64", "s64"}, 64)
                      .Case("b128", 128)
                      .Default(0);
  return bits ? Type::getIntNTy(context, bits) : nullptr;
}

Value *reinterpret(IRBuilderBase &ir, Value *value, Type *type) {
  if (value->getType() == type)
    return value;
  const DataLayout &layout = ir.GetInsertBlock()->getDataLayout();
  auto asInteger = [&](Type *any) { return ir.getIntNTy(layout.getTypeSizeInBits(any)); };
  Value *bits = ir.CreateBitOrPointerCast(value, asInteger(value->getType()));
  return ir.CreateBitOrPointerCast(ir.CreateZExtOrTrunc(bits, asInteger(type)), type);
}

// PTX ISA, "Floating-Point Constants": a literal is converted to the instruction's precision.
Constant *literal(const Operand &number, Type *type) {
  unsigned width = type->getPrimitiveSizeInBits();
  APInt bits(number.isSinglePrecision ? 32 : 64, number.bits);
  if (number.kind == Operand::Kind::Float) {
    APFloat value(number.isSinglePrecision ? APFloat::IEEEsingle() : APFloat::IEEEdouble(), bits);
    bool isInexact = false;
    if (width != bits.getBitWidth())
      value.convert(width == 64 ? APFloat::IEEEdouble() : APFloat::IEEEsingle(),
                    APFloat::rmNearestTiesToEven, &isInexact);
    bits = value.bitcastToAPInt().zextOrTrunc(width);
  } else if (type->isFloatingPointTy()) {
    return ConstantFP::get(type, bits.signedRoundToDouble());
  } else {
    bits = width == 1 ? APInt(1, number.bits != 0) : bits.sextOrTrunc(width);
  }
  return ConstantExpr::getBitCast(ConstantInt::get(type->getContext(), bits), type);
}

AllocaInst *createSlot(Function &function, Type *type) {
  BasicBlock &entry = function.getEntryBlock();
  return IRBuilder<>(&entry, entry.begin()).CreateAlloca(type);
}

unsigned addressSpace(ArrayRef<StringRef> modifiers) {
  constexpr std::pair<StringLiteral, unsigned> spaces[] = {{"global", AMDGPUAS::GLOBAL_ADDRESS},
                                                           {"shared", AMDGPUAS::LOCAL_ADDRESS},
                                                           {"shared::cta", AMDGPUAS::LOCAL_ADDRESS},
                                                           {"local", AMDGPUAS::PRIVATE_ADDRESS},
                                                           {"const", AMDGPUAS::CONSTANT_ADDRESS}};
  for (auto [name, space] : spaces)
    if (is_contained(modifiers, name))
      return space;
  return AMDGPUAS::FLAT_ADDRESS;
}

Error Scope::declare(const Declaration &declaration) {
  Type *type = findType(function.getContext(), declaration.type);
  if (!declaration.initialValues.empty() && declaration.space != "global" &&
      declaration.space != "const")
    return fail("'" + declaration.name + "' cannot have an initial value in '." +
                declaration.space + "'");
  if (declaration.type == "texref" || declaration.type == "surfref")
    return declareReference(*function.getParent(), declaration);
  return declaration.space == "reg" ? declareRegisters(declaration, type)
                                    : declareVariable(declaration, type);
}

Error Scope::declareRegisters(const Declaration &declaration, Type *type) {
  if (!type)
    return fail("registers of type '." + declaration.type + "' are not supported");
  if (declaration.isArray)
    return fail("the register '" + declaration.name + "' cannot be an array");
  Registers registers{type, unsigned(declaration.vectorLength), declaration.range.value_or(0)};
  if (!(declaration.range ? ranges : singles).try_emplace(declaration.name, registers).second)
    return fail("the register '" + declaration.name + "' is declared twice");
  return Error::success();
}

Expected<Constant *> Scope::initialValue(const Declaration &declaration, ArrayType *type) const {
  if (declaration.space == "shared")
    return UndefValue::get(type);
  Type *element = type->getElementType();
  std::vector<Constant *> values(declaration.count, Constant::getNullValue(element));
  for (const auto &[index, operand] : declaration.initialValues) {
    if (operand.kind == Operand::Kind::Integer || operand.kind == Operand::Kind::Float) {
      values[index] = literal(operand, element);
      continue;
    }
    auto *named = dyn_cast_or_null<GlobalValue>(findVariable(operand.name).address);
    if (operand.kind != Operand::Kind::Name || !named || !element->isIntegerTy(64) ||
        named->getAddressSpace() == AMDGPUAS::LOCAL_ADDRESS)
      return fail("an initial value of '" + declaration.name + "' is not a constant of its type");
    values[index] = ConstantExpr::getPtrToInt(
        ConstantExpr::getGetElementPtr(Type::getInt8Ty(function.getContext()), named,
                                       ConstantInt::get(element, operand.bits)),
        element);
  }
  return ConstantArray::get(type, values);
}

Error Scope::declareVariable(const Declaration &declaration, Type *element) {
  constexpr uint64_t maxAlignment = 4096;
  if (!element || element->isIntegerTy(1) || declaration.range || declaration.count == 0 ||
      declaration.count > maxElements || !isPowerOf2_64(declaration.alignment) ||
      declaration.alignment > maxAlignment)
    return fail("the variable '" + declaration.name +
                "' has an unsupported type, size or alignment");
  if (variables.contains(declaration.name))
    return fail("the variable '" + declaration.name + "' is declared twice");

  auto *type = ArrayType::get(element, declaration.count);
  uint64_t elementBytes = element->getPrimitiveSizeInBits() / 8 * declaration.vectorLength;
  Align alignment(std::max(declaration.alignment, elementBytes));
  if (declaration.space == "local" || declaration.space == "param") {
    AllocaInst *slot = createSlot(function, type);
    slot->setAlignment(alignment);
    variables[declaration.name] = {slot, elementBytes};
    return Error::success();
  }
  Expected<Constant *> value = initialValue(declaration, type);
  if (!value)
    return value.takeError();
  bool isConstant = declaration.space == "const";
  auto *global =
      new GlobalVariable(*function.getParent(), type, isConstant, GlobalValue::InternalLinkage,
                         *value, "ptx." + declaration.name, nullptr, GlobalValue::NotThreadLocal,
                         addressSpace(declaration.space), /*isExternallyInitialized=*/isConstant);
  global->setAlignment(alignment);
  variables[declaration.name] = {global, elementBytes};
  return Error::success();
}

// NVIDIA's compiler declares the program's arrays as bytes.
Scope::Variable Scope::findVariable(StringRef name) const {
  if (auto variable = variables.find(name); variable != variables.end())
    return variable->second;
  if (enclosing)
    return enclosing->findVariable(name);
  if (GlobalVariable *reference = findReference(*function.getParent(), name))
    return {reference, 1};
  return {name.contains('.') ? nullptr : function.getParent()->getNamedValue(name), 1};
}

Error Scope::declare(const Label &label) {
  BasicBlock *&block = labels[label.name];
  if (block)
    return fail("the label '" + label.name + "' is defined twice");
  block = BasicBlock::Create(function.getContext(), label.name, &function);
  return Error::success();
}

Error Scope::declare(const TargetList &list) {
  if (!targetLists.try_emplace(list.name, list.targets).second)
    return fail("the list '" + list.name + "' is defined twice");
  return Error::success();
}

ArrayRef<std::string> Scope::findTargets(StringRef name) const {
  if (auto list = targetLists.find(name); list != targetLists.end())
    return list->second;
  return enclosing ? enclosing->findTargets(name) : ArrayRef<std::string>();
}

// A struct is passed by its address. It comes back in a register for each member, and the bytes of
// a prototype do not say where those are.
Error Scope::declare(const Prototype &prototype) {
  LLVMContext &context = function.getContext();
  SmallVector<Type *> types;
  for (const Declaration &each : concat<const Declaration>(prototype.parameters, prototype.results))
    types.push_back(each.isArray ? PointerType::get(context, 0) : findType(context, each.type));
  if (is_contained(types, nullptr) || prototype.results.size() > 1 ||
      (!prototype.results.empty() && prototype.results[0].isArray))
    return fail("the prototype '" + prototype.name +
                "' has an unknown type, or a result that is not one scalar");
  Type *result = prototype.results.empty() ? Type::getVoidTy(context) : types.pop_back_val();
  if (!prototypes.try_emplace(prototype.name, FunctionType::get(result, types, false)).second)
    return fail("the prototype '" + prototype.name + "' is defined twice");
  return Error::success();
}

std::pair<Scope *, const Scope::Registers *> Scope::findDeclaration(StringRef name) {
  StringRef prefix = name.rtrim("0123456789");
  uint64_t number = 0;
  bool isNumbered = !name.drop_front(prefix.size()).getAsInteger(10, number);
  for (Scope *scope = this; scope; scope = scope->enclosing) {
    if (auto single = scope->singles.find(name); single != scope->singles.end())
      return {scope, &single->second};
    auto range = scope->ranges.find(prefix);
    if (isNumbered && range != scope->ranges.end() && number < range->second.range)
      return {scope, &range->second};
  }
  return {};
}

AllocaInst *Scope::findRegister(StringRef name) {
  auto [whole, part] = name.split('.');
  auto [scope, registers] = findDeclaration(whole);
  if (!scope)
    return nullptr;
  // The elements .x, .y, .z and .w are also called .r, .g, .b and .a.
  size_t index = part.size() == 1 ? StringRef("xrygzbwa").find(part.front()) / 2 : StringRef::npos;
  if (registers->vectorLength == 1 ? whole != name : index >= registers->vectorLength)
    return nullptr;
  AllocaInst *&slot =
      scope->slots[whole == name ? name.str() : (whole + elementSuffix(index)).str()];
  if (!slot)
    slot = createSlot(function, registers->type);
  return slot;
}

unsigned Scope::vectorLength(StringRef name) {
  const Registers *registers = findDeclaration(name).second;
  return registers ? registers->vectorLength : 1;
}

AllocaInst *Scope::carryFlag() {
  if (enclosing)
    return enclosing->carryFlag();
  if (!carry)
    carry = createSlot(function, Type::getInt1Ty(function.getContext()));
  return carry;
}

} // namespace redscale::ptx
