#include "compiler/ptx/scope.h"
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

AllocaInst *createSlot(Function &function, Type *type) {
  BasicBlock &entry = function.getEntryBlock();
  return IRBuilder<>(&entry, entry.begin()).CreateAlloca(type);
}

Error Scope::declare(const RegisterDeclaration &declaration) {
  Type *type = findType(function.getContext(), declaration.type);
  if (!type)
    return fail("registers of type '." + declaration.type + "' are not supported");
  bool isNew = declaration.count
                   ? ranges.try_emplace(declaration.name, type, *declaration.count).second
                   : registers.try_emplace(declaration.name, createSlot(function, type)).second;
  if (!isNew)
    return fail("the register '" + declaration.name + "' is declared twice");
  return Error::success();
}

Error Scope::declare(const VariableDeclaration &declaration) {
  constexpr uint64_t maxCount = 1 << 20, maxAlignment = 4096;
  Type *element = findType(function.getContext(), declaration.type);
  if (!element || declaration.count == 0 || declaration.count > maxCount ||
      !isPowerOf2_64(declaration.alignment) || declaration.alignment > maxAlignment)
    return fail("the variable '" + declaration.name +
                "' has an unsupported type, size or alignment");
  Value *&variable = variables[declaration.name];
  if (variable)
    return fail("the variable '" + declaration.name + "' is declared twice");

  Type *type = ArrayType::get(element, declaration.count);
  Align alignment =
      std::max(Align(declaration.alignment), function.getDataLayout().getABITypeAlign(element));
  if (declaration.space == "local") {
    AllocaInst *slot = createSlot(function, type);
    slot->setAlignment(alignment);
    variable = slot;
    return Error::success();
  }
  auto *shared = new GlobalVariable(*function.getParent(), type, /*isConstant=*/false,
                                    GlobalValue::InternalLinkage, UndefValue::get(type),
                                    "ptx." + declaration.name, nullptr, GlobalValue::NotThreadLocal,
                                    AMDGPUAS::LOCAL_ADDRESS);
  shared->setAlignment(alignment);
  variable = shared;
  return Error::success();
}

Value *Scope::findVariable(StringRef name) const {
  if (Value *variable = variables.lookup(name))
    return variable;
  return enclosing ? enclosing->findVariable(name) : function.getParent()->getNamedGlobal(name);
}

Error Scope::declare(const Label &label) {
  BasicBlock *&block = labels[label.name];
  if (block)
    return fail("the label '" + label.name + "' is defined twice");
  block = BasicBlock::Create(function.getContext(), label.name, &function);
  return Error::success();
}

AllocaInst *Scope::findRegister(StringRef name) {
  StringRef prefix = name.rtrim("0123456789");
  uint64_t number = 0;
  bool isNumbered = !name.drop_front(prefix.size()).getAsInteger(10, number);
  for (Scope *scope = this; scope; scope = scope->enclosing) {
    if (AllocaInst *slot = scope->registers.lookup(name))
      return slot;
    auto range = scope->ranges.find(prefix);
    if (isNumbered && range != scope->ranges.end() && number < range->second.count)
      return scope->registers[name] = createSlot(function, range->second.type);
  }
  return nullptr;
}

AllocaInst *Scope::carryFlag() {
  if (enclosing)
    return enclosing->carryFlag();
  if (!carry)
    carry = createSlot(function, Type::getInt1Ty(function.getContext()));
  return carry;
}

BasicBlock *Scope::findLabel(StringRef name) const {
  for (const Scope *scope = this; scope; scope = scope->enclosing)
    if (BasicBlock *block = scope->labels.lookup(name))
      return block;
  return nullptr;
}

} // namespace redscale::ptx
