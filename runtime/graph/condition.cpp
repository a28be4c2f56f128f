#include "runtime/graph/condition.h"

#include "runtime/device/pinned_words.h"
#include "runtime/hip/library.h"
#include "runtime/memory/address_space.h"

namespace redscale {
namespace {

PinnedWords &words() {
  static auto *all = new PinnedWords;
  return *all;
}

} // namespace

Found<Condition> Condition::create(Context &context, unsigned initial, unsigned flags) {
  if (flags & ~CU_GRAPH_COND_ASSIGN_DEFAULT)
    return invalidValue("unknown flags");
  Result<uint64_t *> word = words().acquire(context.device);
  if (word.failed())
    return word.status();
  return std::make_shared<Condition>(context.shared_from_this(), *word,
                                     flags ? std::optional(initial) : std::nullopt);
}

Condition::Condition(Ref<Context> context, uint64_t *word, std::optional<unsigned> initial)
    : context(std::move(context)), word(word), initial(initial) {
  std::atomic_ref(*word).store(0);
}

Condition::~Condition() { words().release(word); }

CUgraphConditionalHandle Condition::handle() const { return addressOf(word); }

unsigned Condition::value() const { return std::atomic_ref(*word).load(); }

Status Condition::reset(Stream &stream) const {
  if (!initial)
    return success;
  return stream.submit([this](hip::Stream queue) {
    return hip::api().hipStreamWriteValue32(queue, word, *initial, 0);
  });
}

Status ConditionalOperation::check(const CUDA_CONDITIONAL_NODE_PARAMS &parameters,
                                   const Condition &condition) {
  // Indexed by the type of conditional: if, while, switch.
  constexpr unsigned maxBodies[] = {2, 1, 1U << 20};
  unsigned type = enumValue(parameters.type);
  if (type >= std::size(maxBodies) || !parameters.size || parameters.size > maxBodies[type])
    return invalidValue("the type of conditional is unknown, or cannot have that many bodies");
  if (condition.isUsed)
    return invalidValue("another node has this conditional handle");
  if (parameters.ctx && parameters.ctx != condition.context->handle())
    return invalidValue("the conditional handle was made for another context");
  return success;
}

ConditionalOperation::ConditionalOperation(const CUgraphNodeParams &parameters,
                                           Ref<Condition> given)
    : Operation(parameters, given->context), condition(std::move(given)) {
  described.conditional.ctx = context->handle();
}

CUgraphExecUpdateResult ConditionalOperation::canReplace(const Operation &old) const {
  const CUDA_CONDITIONAL_NODE_PARAMS &now = described.conditional;
  const CUDA_CONDITIONAL_NODE_PARAMS &was = old.parameters().conditional;
  return now.type == was.type && now.size == was.size && context == old.context
             ? CU_GRAPH_EXEC_UPDATE_SUCCESS
             : CU_GRAPH_EXEC_UPDATE_ERROR_NOT_SUPPORTED;
}

std::optional<size_t> ConditionalOperation::chooseBody() const {
  size_t value = condition->value();
  size_t body = described.conditional.type == CU_GRAPH_COND_TYPE_SWITCH ? value : !value;
  return body < described.conditional.size ? std::optional(body) : std::nullopt;
}

} // namespace redscale
