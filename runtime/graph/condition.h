// The value that steers a conditional node.
#pragma once

#include "runtime/graph/operation.h"

namespace redscale {

/// A word that kernels write and the host reads. Its address is the program's handle.
class Condition {
public:
  static Found<Condition> create(Context &context, unsigned initial, unsigned flags);

  Condition(Ref<Context> context, uint64_t *word, std::optional<unsigned> initial);
  Condition(const Condition &) = delete;
  ~Condition();

  [[nodiscard]] CUgraphConditionalHandle handle() const;
  [[nodiscard]] unsigned value() const;

  /// For the start of a launch: assigns the default value, if there is one.
  Status reset(Stream &stream) const;

  const Ref<Context> context;
  /// Whether a node has it. The lock on graphs guards this.
  bool isUsed = false;

private:
  uint64_t *const word;
  const std::optional<unsigned> initial;
};

class ConditionalOperation : public Operation {
public:
  static Status check(const CUDA_CONDITIONAL_NODE_PARAMS &parameters, const Condition &condition);

  ConditionalOperation(const CUgraphNodeParams &parameters, Ref<Condition> condition);

  [[nodiscard]] CUgraphExecUpdateResult canReplace(const Operation &old) const override;

  /// The body to run now, if there is one.
  [[nodiscard]] std::optional<size_t> chooseBody() const;
  [[nodiscard]] bool repeats() const {
    return described.conditional.type == CU_GRAPH_COND_TYPE_WHILE;
  }

  const Ref<Condition> condition;
};

} // namespace redscale
