// A kernel node's launch, with its own copy of the arguments.
#pragma once

#include "runtime/graph/operation.h"
#include "runtime/module/launch.h"

namespace redscale {

class KernelOperation : public Operation {
public:
  static Found<const Operation> make(const CUDA_KERNEL_NODE_PARAMS_v3 &parameters,
                                     const LaunchAttributes &attributes);

  /// The launch must have been checked. If `packed` is set, queries return the arguments as one
  /// buffer, as the program gave them.
  KernelOperation(Ref<Function> function, const Ref<Context> &context, const Launch &launch,
                  bool packed);

  Status enqueue(Stream &stream) const override { return launch.enqueue(*function, stream); }
  [[nodiscard]] CUgraphExecUpdateResult canReplace(const Operation &old) const override;

  [[nodiscard]] const LaunchAttributes &attributes() const { return launch.attributes; }
  Found<const Operation> with(const LaunchAttributes &attributes) const;

  const Ref<Function> function;

private:
  Launch launch;
  std::vector<std::byte> bytes;
  size_t byteCount = 0;
  std::vector<void *> arguments;
  void *extra[5] = {};
};

Status getKernelAttribute(const LaunchAttributes &attributes, int which,
                          CUlaunchAttributeValue &value);
Status setKernelAttribute(LaunchAttributes &attributes, int which,
                          const CUlaunchAttributeValue &value);

} // namespace redscale
