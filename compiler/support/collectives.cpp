#include "compiler/support/collectives.h"

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace redscale {

constexpr StringLiteral participantsAttribute = "redscale-party";
constexpr StringLiteral participantNames[] = {"lanes", "aligned", "block"};

// Every marker has a side effect, so that the optimiser keeps a call whose result is unused. Other
// lanes may be waiting for that call.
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

CallInst *emitCollective(IRBuilderBase &ir, Participants participants, const Twine &operation,
                         Type *result, Value *mask, ArrayRef<Value *> operands) {
  SmallVector<Value *> arguments = {mask};
  append_range(arguments, operands);
  auto parameters = map_to_vector(arguments, [](Value *value) { return value->getType(); });
  Function *marker =
      declare(ir, collectivePrefix + operation, FunctionType::get(result, parameters, false),
              result->isVoidTy() || participants == Participants::Block
                  ? MemoryEffects::unknown()
                  : MemoryEffects::inaccessibleMemOnly());
  marker->addFnAttr(participantsAttribute, participantNames[unsigned(participants)]);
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

std::optional<Collective> Collective::of(Value *value) {
  auto *call = dyn_cast<CallInst>(value);
  Function *callee = call ? call->getCalledFunction() : nullptr;
  if (callee && callee->getName().starts_with(collectivePrefix))
    return Collective{call};
  return std::nullopt;
}

Participants Collective::participants() const {
  StringRef name =
      call->getCalledFunction()->getFnAttribute(participantsAttribute).getValueAsString();
  return Participants(find(participantNames, name) - std::begin(participantNames));
}

StringRef Collective::operation() const {
  return call->getCalledFunction()->getName().drop_front(collectivePrefix.size());
}

} // namespace redscale
