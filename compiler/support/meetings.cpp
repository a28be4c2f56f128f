#include "compiler/support/meetings.h"

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace redscale {

constexpr StringLiteral partyAttribute = "redscale-party";
constexpr StringLiteral partyNames[] = {"lanes", "aligned", "block"};

// The side effect keeps a call whose result is unused, since other lanes may be waiting for it.
static Function *declare(IRBuilderBase &ir, const Twine &name, FunctionType *type,
                         MemoryEffects effects) {
  auto *function = cast<Function>(
      ir.GetInsertBlock()->getModule()->getOrInsertFunction(name.str(), type).getCallee());
  for (Attribute::AttrKind kind : {Attribute::Convergent, Attribute::NoCallback, Attribute::NoFree,
                                   Attribute::NoUnwind, Attribute::WillReturn})
    function->addFnAttr(kind);
  function->setMemoryEffects(effects);
  return function;
}

CallInst *emitMeeting(IRBuilderBase &ir, Party party, const Twine &operation, Type *result,
                      Value *mask, ArrayRef<Value *> operands) {
  SmallVector<Value *> arguments = {mask};
  append_range(arguments, operands);
  auto parameters = map_to_vector(arguments, [](Value *value) { return value->getType(); });
  Function *marker =
      declare(ir, meetingPrefix + operation, FunctionType::get(result, parameters, false),
              result->isVoidTy() || party == Party::Block ? MemoryEffects::unknown()
                                                          : MemoryEffects::inaccessibleMemOnly());
  marker->addFnAttr(partyAttribute, partyNames[unsigned(party)]);
  return ir.CreateCall(marker, arguments);
}

Value *emitActiveLanes(IRBuilderBase &ir) {
  return ir.CreateCall(declare(ir, activeLanesMarker, FunctionType::get(ir.getInt32Ty(), false),
                               MemoryEffects::inaccessibleMemOnly()));
}

bool isActiveLanes(const Value *value) {
  const auto *call = dyn_cast<CallInst>(value);
  return call && call->getCalledOperand()->getName() == activeLanesMarker;
}

std::optional<Meeting> Meeting::of(Value *value) {
  auto *call = dyn_cast<CallInst>(value);
  Function *callee = call ? call->getCalledFunction() : nullptr;
  if (callee && callee->getName().starts_with(meetingPrefix))
    return Meeting{call};
  return std::nullopt;
}

Party Meeting::party() const {
  StringRef name = call->getCalledFunction()->getFnAttribute(partyAttribute).getValueAsString();
  return Party(find(partyNames, name) - std::begin(partyNames));
}

StringRef Meeting::operation() const {
  return call->getCalledFunction()->getName().drop_front(meetingPrefix.size());
}

} // namespace redscale
