#include "compiler/ptx/instruction_lowering.h"
#include "compiler/support/error.h"

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace llvm;

namespace redscale::ptx {

using Kind = Operand::Kind;
using Role = OperandPattern::Role;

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

Value *callBuiltin(IRBuilderBase &ir, const Twine &name, Type *result,
                   ArrayRef<Value *> arguments) {
  auto parameters = map_to_vector(arguments, [](Value *value) { return value->getType(); });
  FunctionCallee callee = ir.GetInsertBlock()->getModule()->getOrInsertFunction(
      ("__redscale_" + name).str(), FunctionType::get(result, parameters, false));
  CallInst *call = ir.CreateCall(callee, arguments);
  call->setConvergent();
  call->addFnAttr(Attribute::AlwaysInline);
  return call;
}

static Type *valueType(LLVMContext &context, const OperandPattern &pattern,
                       const Operands &operands) {
  if (pattern.type == "selected")
    return Type::getInt32Ty(context);
  if (!pattern.type.empty())
    return findType(context, pattern.type == "first" ? operands.typeName(0) : pattern.type);
  Type *type = findType(context, operands.typeName());
  unsigned count = operands.vectorLength();
  return count == 1 ? type : Type::getIntNTy(context, count * type->getPrimitiveSizeInBits());
}

// PTX ISA, "Floating-Point Constants": a literal is converted to the instruction's precision.
static Value *floatConstant(IRBuilderBase &ir, const Operand &operand, Type *type) {
  APFloat value = operand.isSinglePrecision
                      ? APFloat(APFloat::IEEEsingle(), APInt(32, operand.bits))
                      : APFloat(APFloat::IEEEdouble(), APInt(64, operand.bits));
  Type *precision = type->getPrimitiveSizeInBits() == 64 ? ir.getDoubleTy() : ir.getFloatTy();
  return reinterpret(ir, ir.CreateFPCast(ConstantFP::get(ir.getContext(), value), precision), type);
}

AllocaInst *InstructionLowering::findRegister(StringRef name) {
  size_t index = 0;
  if (name.starts_with("%") && !name.drop_front().getAsInteger(10, index))
    return index < asmOperands.size() ? asmOperands[index] : nullptr;
  return scope.findRegister(name);
}

Expected<Value *> InstructionLowering::readName(StringRef name) {
  if (AllocaInst *slot = findRegister(name))
    return ir.CreateLoad(slot->getAllocatedType(), slot);
  if (Value *special = readSpecialRegister(ir, name))
    return special;
  // A variable's name stands for its address.
  if (Value *variable = scope.findVariable(name))
    return variable;
  return fail("'" + name + "' is neither a declared register nor a supported special register");
}

Expected<Type *> InstructionLowering::elementType(const Operand &vector, Type *whole) {
  size_t bits = whole->getPrimitiveSizeInBits(), count = vector.elements.size();
  if (bits % (8 * count) != 0)
    return fail(Twine(bits) + " bits do not divide into " + Twine(count) + " elements");
  return ir.getIntNTy(bits / count);
}

Expected<Value *> InstructionLowering::readValue(const Operand &operand, Type *type) {
  switch (operand.kind) {
  case Kind::Name: {
    Expected<Value *> value = readName(operand.name);
    if (!value)
      return value;
    if (operand.negated && !(*value)->getType()->isIntegerTy(1))
      return fail("'!' needs a predicate, and '" + operand.name + "' is not one");
    return reinterpret(ir, operand.negated ? ir.CreateNot(*value) : *value, type);
  }
  case Kind::Integer:
    if (type->isFloatingPointTy())
      return ConstantFP::get(type, static_cast<double>(static_cast<int64_t>(operand.bits)));
    if (type->isIntegerTy(1))
      return ir.getInt1(operand.bits != 0);
    return ir.CreateSExtOrTrunc(ir.getInt64(operand.bits), type);
  case Kind::Float:
    return floatConstant(ir, operand, type);
  case Kind::Vector: {
    Expected<Type *> element = elementType(operand, type);
    if (!element)
      return element.takeError();
    Value *vector = PoisonValue::get(FixedVectorType::get(*element, operand.elements.size()));
    for (auto [index, part] : enumerate(operand.elements)) {
      Expected<Value *> value = readValue(part, *element);
      if (!value)
        return value;
      vector = ir.CreateInsertElement(vector, *value, index);
    }
    return ir.CreateBitCast(vector, type);
  }
  case Kind::Address:
  case Kind::Pair:
    break;
  }
  return fail("expected a register or a constant");
}

Expected<Value *> InstructionLowering::readAddress(const Operand &operand, unsigned space) {
  if (operand.kind != Kind::Address)
    return fail("expected an address in brackets");
  Type *pointer = ir.getPtrTy(space);
  if (operand.name.empty())
    return reinterpret(ir, ir.getInt64(operand.bits), pointer);
  Expected<Value *> base = readName(operand.name);
  if (!base)
    return base;
  // A pointer stays a pointer, so that the optimiser still knows where it came from.
  Value *address =
      (*base)->getType()->isPointerTy()
          ? ir.CreateAddrSpaceCast(ir.CreateAddrSpaceCast(*base, ir.getPtrTy()), pointer)
          : reinterpret(ir, *base, pointer);
  return ir.CreatePtrAdd(address, ir.getInt64(operand.bits));
}

Expected<Value *> InstructionLowering::readLabel(const Operand &operand) {
  if (BasicBlock *block = scope.findLabel(operand.name))
    return block;
  return fail("the label '" + operand.name + "' is not defined");
}

Error InstructionLowering::write(const Operand &operand, Value *value) {
  if (operand.kind == Kind::Vector) {
    if (value->getType()->isPointerTy())
      value = ir.CreatePtrToInt(value, ir.getInt64Ty());
    Expected<Type *> element = elementType(operand, value->getType());
    if (!element)
      return element.takeError();
    Value *vector =
        ir.CreateBitCast(value, FixedVectorType::get(*element, operand.elements.size()));
    for (auto [index, part] : enumerate(operand.elements))
      if (Error error = write(part, ir.CreateExtractElement(vector, index)))
        return error;
    return Error::success();
  }
  if (operand.kind != Kind::Name || operand.negated)
    return fail("the destination must be a register");
  if (operand.name == "_")
    return Error::success();
  AllocaInst *slot = findRegister(operand.name);
  if (!slot)
    return fail("the destination '" + operand.name + "' is not a declared register");
  ir.CreateStore(reinterpret(ir, value, slot->getAllocatedType()), slot);
  return Error::success();
}

Error InstructionLowering::lowerUnguarded(const Instruction &instruction) {
  Expected<const OpcodeForm &> form = findOpcode(instruction);
  if (!form)
    return form.takeError();

  Operands operands(target, scope);
  operands.modifiers = instruction.modifiers;
  for (StringRef modifier : instruction.modifiers)
    if (findType(ir.getContext(), modifier))
      operands.types.push_back(modifier);

  std::vector<Operand> written = instruction.operands;
  for (auto [operand, pattern] : zip(written, form->operands))
    if (pattern.type == "selected")
      std::tie(operand.name, operands.selectors.emplace_back()) = operand.name.split('.');

  const Operand *destination = nullptr, *predicate = nullptr;
  for (auto [index, pattern] : enumerate(form->operands)) {
    if (index >= instruction.operands.size()) {
      operands.sources.push_back(nullptr);
      continue;
    }
    const Operand &operand = written[index];
    if (pattern.role == Role::DestinationPair && operand.kind == Kind::Pair) {
      destination = &operand.elements[0];
      predicate = &operand.elements[1];
      continue;
    }
    if (pattern.role == Role::Destination || pattern.role == Role::DestinationPair) {
      destination = &operand;
      continue;
    }
    unsigned space = addressSpace(pattern.type.empty() ? operands.modifiers : pattern.type);
    Expected<Value *> source =
        pattern.role == Role::Address ? readAddress(operand, space)
        : pattern.role == Role::Label
            ? readLabel(operand)
            : readValue(operand, valueType(ir.getContext(), pattern, operands));
    if (!source)
      return source.takeError();
    operands.sources.push_back(*source);
  }

  Results results = form->opcode->lower(ir, operands);
  if (predicate)
    if (Error error = write(*predicate, results.predicate))
      return error;
  return destination ? write(*destination, results.value) : Error::success();
}

Error InstructionLowering::lower(const Instruction &instruction) {
  if (!instruction.guard)
    return lowerUnguarded(instruction);
  Expected<Value *> guard = readValue(*instruction.guard, ir.getInt1Ty());
  if (!guard)
    return guard.takeError();
  BasicBlock *guarded = newBlock(ir, "guarded"), *next = newBlock(ir, "next");
  ir.CreateCondBr(*guard, guarded, next);
  ir.SetInsertPoint(guarded);
  Error error = lowerUnguarded(instruction);
  ir.CreateBr(next);
  ir.SetInsertPoint(next);
  return error;
}

} // namespace redscale::ptx
