#include "compiler/ptx/instruction_lowering.h"
#include "compiler/support/error.h"
#include "compiler/support/markers.h"

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/StringSaver.h"

using namespace llvm;

namespace redscale::ptx {

using Kind = Operand::Kind;
using Role = OperandPattern::Role;

void refuse(IRBuilderBase &ir, const Twine &message) {
  emitDeferredError(ir, "in inline PTX: " + message);
}

Operands::Operands(InstructionLowering &lowering, const Instruction &instruction)
    : lowering(lowering), text(instruction.operands), modifiers(instruction.modifiers) {
  copy_if(modifiers, std::back_inserter(types), isTypeName);
}

AllocaInst *Operands::carryFlag() const { return lowering.scope.carryFlag(); }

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

static bool isSelected(const OperandPattern &pattern) {
  return pattern.type == "selected" || pattern.type == "negatable";
}

static Type *valueType(LLVMContext &context, const OperandPattern &pattern,
                       const Operands &operands) {
  if (isSelected(pattern))
    return Type::getInt32Ty(context);
  if (pattern.type == "b256")
    return Type::getIntNTy(context, 256);
  if (!pattern.type.empty())
    return findType(context, pattern.type == "first" ? operands.typeName(0) : pattern.type);
  Type *type = findType(context, operands.typeName());
  unsigned count = operands.vectorLength();
  return count == 1 ? type : Type::getIntNTy(context, count * type->getPrimitiveSizeInBits());
}

AllocaInst *InstructionLowering::findRegister(StringRef name) {
  size_t index = 0;
  if (name.starts_with("%") && !name.drop_front().getAsInteger(10, index))
    return index < asmOperands.size() ? asmOperands[index] : nullptr;
  return scope.findRegister(name);
}

/// Empty unless the operand is a vector, in braces or by its name.
std::vector<Operand> InstructionLowering::partsOf(const Operand &operand) {
  if (operand.kind == Kind::Vector)
    return operand.elements;
  bool isSpecial = is_contained<StringRef>({"%tid", "%ntid", "%ctaid", "%nctaid"}, operand.name);
  unsigned length = isSpecial ? 4 : scope.vectorLength(operand.name);
  if (operand.kind != Kind::Name || length == 1)
    return {};
  std::vector<Operand> parts(length, operand);
  for (auto [index, part] : enumerate(parts))
    part.name = StringSaver(names).save(operand.name + elementSuffix(index));
  return parts;
}

Expected<Value *> InstructionLowering::readName(StringRef name) {
  if (AllocaInst *slot = findRegister(name))
    return ir.CreateLoad(slot->getAllocatedType(), slot);
  if (Value *special = readSpecialRegister(ir, name))
    return special;
  // A variable's name stands for its address.
  if (Value *variable = scope.findVariable(name).address)
    return variable;
  return fail("'" + name + "' is neither a declared register nor a supported special register");
}

/// The address that `name[index]` or `name + offset` stands for.
Expected<Value *> InstructionLowering::readPlace(const Operand &operand) {
  auto [address, elementBytes] = scope.findVariable(operand.name);
  if (!address)
    return fail("'" + operand.name + "' is not a variable, so it cannot have an offset");
  if (operand.kind == Kind::Name)
    return ir.CreatePtrAdd(address, ir.getInt64(operand.bits));
  const Operand &subscript = operand.elements[0];
  Value *index = ir.getInt64(subscript.bits);
  if (!subscript.name.empty()) {
    Expected<Value *> base = readName(subscript.name);
    if (!base)
      return base;
    index = ir.CreateAdd(reinterpret(ir, *base, ir.getInt64Ty()), index);
  }
  return ir.CreatePtrAdd(address, ir.CreateMul(index, ir.getInt64(elementBytes)));
}

Expected<FixedVectorType *> InstructionLowering::divide(Type *whole, size_t count) {
  size_t bits = whole->getPrimitiveSizeInBits();
  if (bits == 0 || bits % (8 * count) != 0 || bits / count > 64)
    return fail(Twine(bits) + " bits do not divide into " + Twine(count) + " elements");
  return FixedVectorType::get(ir.getIntNTy(bits / count), count);
}

Expected<Value *> InstructionLowering::readVector(ArrayRef<Operand> parts, Type *type) {
  Expected<FixedVectorType *> elements = divide(type, parts.size());
  if (!elements)
    return elements.takeError();
  Value *vector = Constant::getNullValue(*elements);
  for (auto [index, part] : enumerate(parts)) {
    if (part.name == "_")
      continue;
    Expected<Value *> value = readValue(part, (*elements)->getElementType());
    if (!value)
      return value;
    vector = ir.CreateInsertElement(vector, *value, index);
  }
  return ir.CreateBitCast(vector, type);
}

Expected<Value *> InstructionLowering::readValue(const Operand &operand, Type *type) {
  if (operand.kind == Kind::Integer || operand.kind == Kind::Float)
    return literal(operand, type);
  if (std::vector<Operand> parts = partsOf(operand); !parts.empty())
    return readVector(parts, type);
  if (operand.kind != Kind::Name && operand.kind != Kind::Element)
    return fail("expected a register or a constant");
  if (operand.hasMinus)
    return fail("'" + operand.name + "' cannot have a minus sign here");
  Expected<Value *> value =
      operand.kind == Kind::Name && !operand.bits ? readName(operand.name) : readPlace(operand);
  if (!value)
    return value;
  if (operand.negated && !(*value)->getType()->isIntegerTy(1))
    return fail("'!' needs a predicate, and '" + operand.name + "' is not one");
  return reinterpret(ir, operand.negated ? ir.CreateNot(*value) : *value, type);
}

Expected<Value *> InstructionLowering::readAddress(const Operand &operand, unsigned space) {
  if (operand.kind != Kind::Address && operand.kind != Kind::Element)
    return fail("expected an address in brackets");
  Type *pointer = ir.getPtrTy(space);
  if (operand.name.empty())
    return reinterpret(ir, ir.getInt64(operand.bits), pointer);
  Expected<Value *> base =
      operand.kind == Kind::Element ? readPlace(operand) : readName(operand.name);
  if (!base)
    return base;
  // A pointer stays a pointer, so that the optimiser still knows where it came from.
  Value *address =
      (*base)->getType()->isPointerTy()
          ? ir.CreateAddrSpaceCast(ir.CreateAddrSpaceCast(*base, ir.getPtrTy()), pointer)
          : reinterpret(ir, *base, pointer);
  return ir.CreatePtrAdd(address, ir.getInt64(operand.bits));
}

Error InstructionLowering::write(const Operand &operand, Value *value) {
  if (std::vector<Operand> parts = partsOf(operand); !parts.empty()) {
    if (value->getType()->isPointerTy())
      value = ir.CreatePtrToInt(value, ir.getInt64Ty());
    Expected<FixedVectorType *> elements = divide(value->getType(), parts.size());
    if (!elements)
      return elements.takeError();
    Value *vector = ir.CreateBitCast(value, *elements);
    for (auto [index, part] : enumerate(parts))
      if (Error error = write(part, ir.CreateExtractElement(vector, index)))
        return error;
    return Error::success();
  }
  if (operand.kind != Kind::Name || operand.negated || operand.hasMinus || operand.bits)
    return fail("the destination must be a register");
  if (operand.name == "_")
    return Error::success();
  AllocaInst *slot = findRegister(operand.name);
  if (!slot)
    return fail("the destination '" + operand.name + "' is not a declared register");
  ir.CreateStore(reinterpret(ir, value, slot->getAllocatedType()), slot);
  return Error::success();
}

/// A selector suffix or a minus sign on the operand is left for the row's lowering to apply.
static Operand undecorated(Operand operand, const OperandPattern &pattern) {
  if (isSelected(pattern))
    operand.name = operand.name.split('.').first;
  operand.hasMinus &= pattern.type != "negatable";
  return operand;
}

Expected<Value *> InstructionLowering::readSource(const Operand &operand,
                                                  const OperandPattern &pattern,
                                                  const Operands &operands) {
  if (pattern.role == Role::Address)
    return readAddress(operand,
                       addressSpace(pattern.type.empty() ? operands.modifiers : pattern.type));
  if (pattern.role == Role::Value)
    return readValue(undecorated(operand, pattern), valueType(ir.getContext(), pattern, operands));
  if (BasicBlock *block = scope.findLabel(operand.name))
    return block;
  return fail("the label '" + operand.name + "' is not defined");
}

Error InstructionLowering::lowerUnguarded(const Instruction &instruction) {
  Expected<const OpcodeForm &> form = findOpcode(instruction);
  if (!form)
    return form.takeError();

  Operands operands(*this, instruction);
  std::optional<Operand> destination, predicate;
  for (auto [index, pattern] : enumerate(form->operands)) {
    const Operand *operand = operands.written(index);
    if (pattern.role == Role::Raw)
      continue;
    if (!operand) {
      operands.sources.push_back(nullptr);
    } else if (pattern.role == Role::DestinationPair && operand->kind == Kind::Pair) {
      destination = operand->elements[0];
      predicate = operand->elements[1];
    } else if (pattern.role == Role::Destination || pattern.role == Role::DestinationPair) {
      destination = undecorated(*operand, pattern);
    } else {
      Expected<Value *> source = readSource(*operand, pattern, operands);
      if (!source)
        return source.takeError();
      operands.sources.push_back(*source);
    }
  }

  Results results = form->opcode->lower(ir, operands);
  if (predicate)
    if (Error error = write(*predicate, results.predicate))
      return error;
  // A lowering that refuses its operands has no result.
  return destination && results.value ? write(*destination, results.value) : Error::success();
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
