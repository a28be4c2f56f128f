// PTX ISA, "call" and "Stack Manipulation Instructions". A `.param` variable is a stack slot, from
// which the call takes what the callee's own type asks for.
#include "compiler/ptx/instruction_lowering.h"
#include "compiler/support/error.h"

#include "llvm/IR/Module.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace llvm;

namespace redscale::ptx {
namespace {

class CallLowering {
public:
  CallLowering(IRBuilderBase &ir, const Operands &operands)
      : ir(ir), layout(ir.GetInsertBlock()->getDataLayout()), instruction(operands.instruction()),
        results(operands.written(0)->elements), callee(*operands.written(1)),
        arguments(operands.written(2)->elements), shape(operands.written(3)) {}

  Error run() {
    Expected<FunctionType *> type = findCalleeType();
    if (!type)
      return type.takeError();
    if (arguments.size() != (*type)->getNumParams() ||
        results.size() != !(*type)->getReturnType()->isVoidTy())
      return fail("the call of '" + callee.name + "' has the wrong number of arguments or results");
    Expected<Value *> address = read(callee, ir.getPtrTy());
    if (!address)
      return address.takeError();
    SmallVector<Value *> values;
    for (auto [index, argument] : enumerate(arguments)) {
      Expected<Value *> value = readArgument(argument, (*type)->getParamType(index), index);
      if (!value)
        return value.takeError();
      values.push_back(*value);
    }
    CallInst *call = ir.CreateCall(*type, *address, values);
    if (model)
      call->setAttributes(model->getAttributes().removeFnAttributes(ir.getContext()));
    call->setConvergent();
    return results.empty() ? Error::success() : writeResult(results[0], call);
  }

private:
  IRBuilderBase &ir;
  const DataLayout &layout;
  InstructionLowering &instruction;
  ArrayRef<Operand> results;
  const Operand &callee;
  ArrayRef<Operand> arguments;
  /// The prototype or the list of targets of an indirect call.
  const Operand *shape;
  /// The callee, or one of its type.
  Function *model = nullptr;

  Expected<FunctionType *> findCalleeType() {
    StringRef name = shape ? shape->name : callee.name;
    if (FunctionType *prototype = shape ? instruction.scope.findPrototype(name) : nullptr)
      return prototype;
    ArrayRef<std::string> targets = instruction.scope.findTargets(name);
    Value *named = instruction.scope.findVariable(targets.empty() ? name : targets[0]).address;
    // A table of functions is a list of targets too.
    if (auto *table = dyn_cast_or_null<GlobalVariable>(named);
        table && shape && table->hasInitializer())
      if (auto *first =
              dyn_cast_or_null<PtrToIntOperator>(table->getInitializer()->getAggregateElement(0U)))
        named = first->getPointerOperand();
    model = dyn_cast_or_null<Function>(named);
    if (!model || model->getCallingConv() != CallingConv::C)
      return fail(
          "'" + name + "' is not " +
          (shape ? "a prototype or a list of functions" : "a device function of this file"));
    return model->getFunctionType();
  }

  /// Null if the operand is not a `.param` variable.
  AllocaInst *findSlot(const Operand &operand) const {
    return dyn_cast_or_null<AllocaInst>(instruction.scope.findVariable(operand.name).address);
  }

  Error checkRoom(const Operand &operand, const AllocaInst &slot, Type *type) const {
    if (layout.getTypeStoreSize(type) > *slot.getAllocationSize(layout))
      return fail("'" + operand.name + "' is too small for what the function takes or gives");
    return Error::success();
  }

  Expected<Value *> read(const Operand &operand, Type *type) {
    if (type->isAggregateType())
      return fail("a struct must be in a '.param' variable");
    Expected<Value *> value =
        instruction.readValue(operand, type->isPointerTy() ? ir.getInt64Ty() : type);
    if (!value)
      return value;
    // A function stays a function, so that the call is a direct one.
    if (auto *cast = dyn_cast<PtrToIntOperator>(*value);
        cast && cast->getPointerOperandType() == type)
      return cast->getPointerOperand();
    return reinterpret(ir, *value, type);
  }

  Expected<Value *> readArgument(const Operand &operand, Type *type, unsigned index) {
    AllocaInst *slot = findSlot(operand);
    Type *copied = model ? model->getParamByValType(index) : nullptr;
    if (!slot)
      return read(operand, copied ? ArrayType::get(copied, 1) : type);
    // In a prototype only a struct has become a pointer.
    bool isStruct = copied || (!model && type->isPointerTy());
    if (Error error = checkRoom(operand, *slot, copied ? copied : isStruct ? ir.getInt8Ty() : type))
      return error;
    return isStruct ? ir.CreateAddrSpaceCast(slot, type)
                    : ir.CreateAlignedLoad(type, slot, slot->getAlign());
  }

  Error writeResult(const Operand &operand, CallInst *call) {
    Value *value = call;
    AllocaInst *slot = findSlot(operand);
    bool isExtended = call->hasRetAttr(Attribute::SExt) || call->hasRetAttr(Attribute::ZExt);
    if (isExtended && value->getType()->getIntegerBitWidth() < 32)
      value = ir.CreateIntCast(value, ir.getInt32Ty(), call->hasRetAttr(Attribute::SExt));
    if (!slot)
      return value->getType()->isAggregateType() ? fail("a struct must be in a '.param' variable")
                                                 : instruction.write(operand, value);
    if (Error error = checkRoom(operand, *slot, value->getType()))
      return error;
    ir.CreateAlignedStore(value, slot, slot->getAlign());
    return Error::success();
  }
};

} // namespace

static Results lowerCall(IRBuilderBase &ir, const Operands &operands) {
  if (Error error = CallLowering(ir, operands).run())
    refuse(ir, toString(std::move(error)));
  return {};
}

static Results lowerAlloca(IRBuilderBase &ir, const Operands &operands) {
  constexpr uint64_t leastAlignment = 8, maxAlignment = 1 << 23;
  auto *wanted = dyn_cast<ConstantInt>(operands.source(1) ? operands.source(1) : ir.getInt32(1));
  if (!wanted || !wanted->getValue().isPowerOf2() || wanted->getValue().ugt(maxAlignment)) {
    refuse(ir, "the alignment of 'alloca' must be a constant power of two, up to 2^23");
    return {};
  }
  AllocaInst *memory =
      ir.CreateAlloca(ir.getInt8Ty(), ir.CreateTrunc(operands.source(0), ir.getInt32Ty()));
  memory->setAlignment(Align(std::max(leastAlignment, wanted->getZExtValue())));
  return memory;
}

static Results lowerStackSave(IRBuilderBase &ir, const Operands &) { return ir.CreateStackSave(); }

static Results lowerStackRestore(IRBuilderBase &ir, const Operands &operands) {
  ir.CreateStackRestore(
      reinterpret(ir, operands.source(0), ir.getPtrTy(AMDGPUAS::PRIVATE_ADDRESS)));
  return {};
}

ArrayRef<Opcode> callOpcodes() {
  static constexpr Opcode opcodes[] = {
      {"call.[uni] (results):raw, callee:raw, (arguments):raw, prototype:raw?", lowerCall},
      {"alloca.{u32,u64} d, size, alignment:u32?", lowerAlloca},
      {"stacksave.{u32,u64} d", lowerStackSave},
      {"stackrestore.{u32,u64} a", lowerStackRestore},
  };
  return opcodes;
}

} // namespace redscale::ptx
