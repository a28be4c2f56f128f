// Binds the operands of a function's asm statements, and lowers their PTX in order. Registers and
// labels outside braces are shared by all statements of the function, as they are under ptxas.
#include "compiler/ptx/inline_ptx.h"
#include "compiler/ptx/instruction_lowering.h"
#include "compiler/support/allocas.h"
#include "compiler/support/error.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Transforms/Utils/Local.h"

#include <deque>

using namespace llvm;

namespace redscale::ptx {
namespace {

/// One of %0, %1 and so on. Outputs come first.
struct AsmOperand {
  Type *type;
  /// A tracking handle, because the value may be an earlier statement's result, which gets
  /// replaced.
  WeakTrackingVH initialValue;
  /// For "n" and "C": what stands in the PTX in place of a register.
  std::optional<std::string> text;
};

struct AsmStatement {
  CallInst *call = nullptr;
  SmallVector<AsmOperand> operands;
  size_t outputCount = 0;
  bool clobbersMemory = false;
  std::string text;
  std::vector<std::pair<Statement, Scope *>> statements;
  std::string error;
};

Expected<std::optional<std::string>> pastedText(StringRef constraint, Value *value) {
  if (constraint == "X") {
    StringRef text;
    if (!getConstantStringInfo(value, text))
      return fail("a \"C\" operand must be a constant array of char");
    return text.str();
  }
  if (auto *constant = dyn_cast<ConstantInt>(value);
      constant && (constraint == "n" || constraint == "i"))
    return toString(constant->getValue(), 10, /*Signed=*/constant->getBitWidth() >= 32);
  return std::nullopt;
}

Error bindOperands(AsmStatement &statement, const InlineAsm &assembly) {
  CallInst &call = *statement.call;
  unsigned argument = 0;
  for (const InlineAsm::ConstraintInfo &constraint : assembly.ParseConstraints()) {
    StringRef code = constraint.Codes.front();
    if (constraint.Type == InlineAsm::isClobber) {
      statement.clobbersMemory |= code == "{memory}";
    } else if (constraint.isIndirect) {
      return fail("the constraint \"" + code + "\" is not supported for this operand");
    } else if (constraint.Type == InlineAsm::isOutput) {
      Type *type = call.getType();
      if (type->isStructTy())
        type = type->getStructElementType(statement.outputCount);
      statement.operands.push_back({type, nullptr, std::nullopt});
      ++statement.outputCount;
    } else {
      Value *value = call.getArgOperand(argument++);
      if (unsigned output = 0; !code.getAsInteger(10, output))
        statement.operands[output].initialValue = value;
      auto text = pastedText(code, value);
      if (!text)
        return text.takeError();
      statement.operands.push_back({value->getType(), value, std::move(*text)});
    }
  }
  return Error::success();
}

/// Turns LLVM's template back into PTX, where operand N is the register %N.
std::string expandTemplate(StringRef rest, ArrayRef<AsmOperand> operands, size_t uniqueId) {
  std::string text;
  while (!rest.empty()) {
    // clang leaves %% as it is in a statement without operands.
    if (rest.starts_with("$$") || rest.starts_with("%%")) {
      text += rest.front();
      rest = rest.drop_front(2);
    } else if (rest.consume_front("${:uid}")) {
      text += utostr(uniqueId);
    } else if (rest.consume_front("$")) {
      bool isBraced = rest.consume_front("{");
      size_t index = 0;
      bool isOperand = !rest.consumeInteger(10, index) && index < operands.size();
      if (isBraced)
        rest = rest.split('}').second;
      text += isOperand ? operands[index].text.value_or("%" + utostr(index)) : "$";
    } else {
      text += rest.front();
      rest = rest.drop_front();
    }
  }
  return text;
}

/// A branch from one asm statement to another may skip the definition of a value in between.
void repairDominance(Function &function) {
  DominatorTree dominators(function);
  SmallVector<llvm::Instruction *> skipped;
  for (llvm::Instruction &value : instructions(function))
    if (any_of(value.uses(), [&](const Use &use) { return !dominators.dominates(&value, use); }))
      skipped.push_back(&value);
  for (llvm::Instruction *value : skipped)
    DemoteRegToStack(*value);
}

class FunctionLowering {
public:
  explicit FunctionLowering(Function &function)
      : function(function), scope(&scopes.emplace_back(function, nullptr)) {}

  void run(ArrayRef<CallInst *> calls) {
    hoistStaticAllocas(function);
    // Everything is declared before anything is lowered, since a branch may go forwards.
    for (CallInst *call : calls) {
      AsmStatement &statement = asmStatements.emplace_back();
      statement.call = call;
      if (Error error = read(statement))
        statement.error = toString(std::move(error));
    }
    for (AsmStatement &statement : asmStatements)
      lower(statement);
    if (hasLabels)
      repairDominance(function);
  }

private:
  Function &function;
  std::deque<AsmStatement> asmStatements;
  std::deque<Scope> scopes;
  Scope *scope;
  bool hasLabels = false;

  Error declare(const Statement &statement) {
    if (const auto *declaration = std::get_if<Declaration>(&statement))
      return scope->declare(*declaration);
    if (const auto *list = std::get_if<TargetList>(&statement))
      return scope->declare(*list);
    if (const auto *prototype = std::get_if<Prototype>(&statement))
      return scope->declare(*prototype);
    if (const auto *label = std::get_if<Label>(&statement)) {
      hasLabels = true;
      return scope->declare(*label);
    }
    if (std::holds_alternative<OpenScope>(statement)) {
      if (scope->depth() == maxNesting)
        return fail("the braces are nested too deeply");
      scope = &scopes.emplace_back(function, scope);
    }
    if (std::holds_alternative<CloseScope>(statement)) {
      if (!scope->parent())
        return fail("'}' has no matching '{'");
      scope = scope->parent();
    }
    return Error::success();
  }

  Error read(AsmStatement &statement) {
    const auto &assembly = *cast<InlineAsm>(statement.call->getCalledOperand());
    if (Error error = bindOperands(statement, assembly))
      return error;
    statement.text =
        expandTemplate(assembly.getAsmString(), statement.operands, asmStatements.size());
    auto parsed = parse(statement.text);
    if (!parsed)
      return parsed.takeError();
    for (Statement &part : *parsed) {
      if (Error error = declare(part))
        return error;
      statement.statements.emplace_back(std::move(part), scope);
    }
    return Error::success();
  }

  void lowerStatements(IRBuilderBase &ir, const AsmStatement &statement,
                       ArrayRef<AllocaInst *> slots) {
    for (const auto &[part, partScope] : statement.statements) {
      if (const auto *label = std::get_if<Label>(&part)) {
        BasicBlock *block = partScope->findLabel(label->name);
        ir.CreateBr(block);
        ir.SetInsertPoint(block);
      } else if (const auto *instruction = std::get_if<Instruction>(&part)) {
        if (Error error = InstructionLowering(ir, *partScope, slots).lower(*instruction))
          refuse(ir, toString(std::move(error)));
      }
    }
  }

  static Value *readOutputs(IRBuilderBase &ir, Type *type, ArrayRef<AllocaInst *> outputs) {
    Value *result = Constant::getNullValue(type);
    for (auto [index, slot] : enumerate(outputs)) {
      Value *value = ir.CreateLoad(slot->getAllocatedType(), slot);
      result = type->isStructTy() ? ir.CreateInsertValue(result, value, index) : value;
    }
    return result;
  }

  void lower(const AsmStatement &statement) {
    CallInst *call = statement.call;
    BasicBlock *before = call->getParent(), *after = before->splitBasicBlock(call);
    before->getTerminator()->eraseFromParent();
    IRBuilder<> ir(before);
    ir.SetCurrentDebugLocation(call->getDebugLoc());

    if (!statement.error.empty())
      refuse(ir, statement.error);
    SmallVector<AllocaInst *> slots;
    for (const AsmOperand &operand : statement.operands) {
      slots.push_back(createSlot(function, operand.type));
      if (operand.initialValue)
        ir.CreateStore(reinterpret(ir, operand.initialValue, operand.type), slots.back());
    }
    // An empty statement is a compiler barrier, so it must stay. Other statements need no barrier,
    // because each instruction has its own effects on memory.
    if (statement.clobbersMemory && statement.statements.empty())
      ir.CreateFence(AtomicOrdering::SequentiallyConsistent, SyncScope::SingleThread);
    lowerStatements(ir, statement, slots);

    if (!call->getType()->isVoidTy())
      call->replaceAllUsesWith(
          readOutputs(ir, call->getType(), ArrayRef(slots).take_front(statement.outputCount)));
    ir.CreateBr(after);
    call->eraseFromParent();
  }
};

} // namespace

void lowerInlinePtx(Function &function) {
  SmallVector<CallInst *> calls;
  for (llvm::Instruction &instruction : instructions(function))
    if (auto *call = dyn_cast<CallInst>(&instruction); call && call->isInlineAsm())
      calls.push_back(call);
  if (!calls.empty())
    FunctionLowering(function).run(calls);
}

} // namespace redscale::ptx
