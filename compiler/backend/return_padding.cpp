// For nvptx, clang returns a union as a value of one of its members' types, which drops the bytes
// that are padding in that member. Linking loses track of which types are unions, so every returned
// struct gets its padding back, as further results. The optimiser drops those that nothing reads.
#include "compiler/backend/passes.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace redscale::backend {
namespace {

/// The padding of a struct, in pieces that are each an integer.
class Padding {
public:
  Padding(Type *type, const DataLayout &layout) : layout(layout), types({type}) {
    if (auto *record = dyn_cast<StructType>(type); record && !record->isLiteral()) {
      addValue(record, 0);
      padTo(layout.getTypeAllocSize(record));
    }
  }

  bool isEmpty() const { return offsets.empty(); }

  /// The same function type, but returning the struct followed by the pieces of padding.
  FunctionType *widen(FunctionType *type) const {
    return FunctionType::get(StructType::get(type->getContext(), types), type->params(),
                             type->isVarArg());
  }

  Value *load(IRBuilderBase &ir, Value *result, Value *address) const {
    for (auto [index, offset] : enumerate(offsets))
      result = ir.CreateInsertValue(
          result, ir.CreateAlignedLoad(types[index + 1], at(ir, address, offset), Align(1)),
          index + 1);
    return result;
  }

  void store(IRBuilderBase &ir, Value *result, Value *address) const {
    for (auto [index, offset] : enumerate(offsets))
      ir.CreateAlignedStore(ir.CreateExtractValue(result, index + 1), at(ir, address, offset),
                            Align(1));
  }

private:
  const DataLayout &layout;
  SmallVector<Type *> types;
  SmallVector<uint64_t> offsets;
  uint64_t end = 0;

  static Value *at(IRBuilderBase &ir, Value *address, uint64_t offset) {
    return ir.CreateConstInBoundsGEP1_64(ir.getInt8Ty(), address, offset);
  }

  void padTo(uint64_t offset) {
    while (end < offset) {
      uint64_t size = MinAlign(end, bit_floor(std::min<uint64_t>(offset - end, 4)));
      offsets.push_back(end);
      types.push_back(IntegerType::get(types.front()->getContext(), size * 8));
      end += size;
    }
  }

  void addValue(Type *type, uint64_t offset) {
    if (auto *record = dyn_cast<StructType>(type)) {
      for (auto [index, field] : enumerate(record->elements()))
        addValue(field, offset + layout.getStructLayout(record)->getElementOffset(index));
    } else if (auto *array = dyn_cast<ArrayType>(type)) {
      Type *element = array->getElementType();
      for (uint64_t index = 0; index < array->getNumElements(); ++index)
        addValue(element, offset + (index * layout.getTypeAllocSize(element)));
    } else {
      padTo(offset);
      end = offset + layout.getTypeStoreSize(type);
    }
  }
};

// clang stores a call's result whole, or field by field.
StoreInst *findStoreAtStart(Value &result) {
  for (User *user : result.users()) {
    if (auto *store = dyn_cast<StoreInst>(user))
      return store;
    if (auto *field = dyn_cast<ExtractValueInst>(user); field && field->getIndices().front() == 0)
      if (StoreInst *store = findStoreAtStart(*field))
        return store;
  }
  return nullptr;
}

// A store of a struct leaves its padding undefined, so the padding is stored after them all.
Instruction *findLastStore(Value &result, Instruction *last) {
  for (User *user : result.users()) {
    if (auto *store = dyn_cast<StoreInst>(user);
        store && store->getParent() == last->getParent() && last->comesBefore(store))
      last = store;
    else if (isa<ExtractValueInst>(user))
      last = findLastStore(*user, last);
  }
  return last;
}

void widenCall(CallInst &call, const Padding &padding) {
  IRBuilder<> ir(&call);
  SmallVector<OperandBundleDef> bundles;
  call.getOperandBundlesAsDefs(bundles);
  CallInst *wide = ir.CreateCall(padding.widen(call.getFunctionType()), call.getCalledOperand(),
                                 SmallVector<Value *>(call.args()), bundles);
  wide->setAttributes(call.getAttributes());
  wide->setCallingConv(call.getCallingConv());
  wide->copyMetadata(call);
  Value *value = ir.CreateExtractValue(wide, 0);
  if (StoreInst *store = findStoreAtStart(call)) {
    ir.SetInsertPoint(findLastStore(call, store)->getNextNode());
    padding.store(ir, wide, store->getPointerOperand());
  }
  call.replaceAllUsesWith(value);
  call.eraseFromParent();
}

// clang loads the result from memory, except in a thunk, which passes on that of a call.
void widenReturn(ReturnInst &exit, const Padding &padding) {
  Value *value = exit.getReturnValue();
  Type *type = exit.getFunction()->getReturnType();
  if (auto *field = dyn_cast<ExtractValueInst>(value);
      field && field->getAggregateOperand()->getType() == type)
    return exit.setOperand(0, field->getAggregateOperand());
  auto *load = dyn_cast<LoadInst>(value);
  IRBuilder<> ir(load ? load->getNextNode() : &exit);
  Value *result = ir.CreateInsertValue(UndefValue::get(type), value, 0);
  exit.setOperand(0, load ? padding.load(ir, result, load->getPointerOperand()) : result);
}

void widenFunction(Function &old, const Padding &padding) {
  Function *function = Function::Create(padding.widen(old.getFunctionType()), old.getLinkage());
  old.getParent()->getFunctionList().insert(old.getIterator(), function);
  function->copyAttributesFrom(&old);
  function->setComdat(old.getComdat());
  function->copyMetadata(&old, 0);
  function->takeName(&old);
  function->splice(function->begin(), &old);
  for (auto [before, after] : zip(old.args(), function->args()))
    before.replaceAllUsesWith(&after);
  for (BasicBlock &block : *function)
    if (auto *exit = dyn_cast<ReturnInst>(block.getTerminator()))
      widenReturn(*exit, padding);
  old.replaceAllUsesWith(function);
  old.eraseFromParent();
}

} // namespace

Error returnPadding(const Program &program) {
  Module &module = program.module;
  DenseMap<Type *, Padding> paddings;
  auto paddingOf = [&](Type *type) -> const Padding * {
    if (!type->isStructTy())
      return nullptr;
    Padding &padding = paddings.try_emplace(type, type, module.getDataLayout()).first->second;
    return padding.isEmpty() ? nullptr : &padding;
  };
  for (Function &function : make_early_inc_range(module)) {
    for (Instruction &instruction : make_early_inc_range(instructions(function))) {
      auto *call = dyn_cast<CallInst>(&instruction);
      // A function without a body is in a device library, and keeps its type.
      if (!call || call->isInlineAsm() ||
          (call->getCalledFunction() && call->getCalledFunction()->isDeclaration()))
        continue;
      if (const Padding *padding = paddingOf(call->getType()))
        widenCall(*call, *padding);
    }
    if (const Padding *padding = paddingOf(function.getReturnType());
        padding && !function.isDeclaration())
      widenFunction(function, *padding);
  }
  return Error::success();
}

} // namespace redscale::backend
