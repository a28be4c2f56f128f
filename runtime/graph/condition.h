// Conditional graph nodes, and the value that decides which of their bodies runs.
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

  /// Assigns the default value, if the condition has one. It is called at the start of each launch.
  Status reset(Stream &stream) const;

  const Ref<Context> context;
  /// Whether a conditional node uses this condition. The graph lock guards it.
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

  /// Reads the condition, and returns the index of the body to run, if any.
  [[nodiscard]] std::optional<size_t> chooseBody() const;
  [[nodiscard]] bool repeats() const {
    return described.conditional.type == CU_GRAPH_COND_TYPE_WHILE;
  }

  const Ref<Condition> condition;
};

} // namespace redscale
