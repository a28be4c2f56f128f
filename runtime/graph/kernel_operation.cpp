#include "runtime/graph/kernel_operation.h"

#include "runtime/context/context_stack.h"
#include "runtime/module/library.h"

#include <algorithm>

namespace redscale {
namespace {

constexpr Status unknownAttribute = invalidValue("a kernel node has no such attribute");

Found<const Operation> checked(const Ref<Function> &function, const Ref<Context> &context,
                               const Launch &launch, bool packed) {
  if (Status status = launch.check(*function, *context); status.failed())
    return status;
  return Found<const Operation>(
      std::make_shared<KernelOperation>(function, context, launch, packed));
}

} // namespace

Found<const Operation> KernelOperation::make(const CUDA_KERNEL_NODE_PARAMS_v3 &p,
                                             const LaunchAttributes &attributes) {
  // A function belongs to a context. The given or current context is used only if it is that one or
  // one of its green contexts.
  Found<Context> context = p.ctx ? Context::find(p.ctx) : contextStack::current();
  CUfunction handle = p.func ? p.func : reinterpret_cast<CUfunction>(p.kern);
  Found<Function> function = context.ok() ? findFunction(handle, **context)
                             : p.func     ? Function::find(handle)
                                          : context.status();
  if (function.failed())
    return function.status();
  if (context.failed() || &(*context)->owner() != (*function)->code->owner.get())
    context = (*function)->code->owner;

  Launch launch{{p.gridDimX, p.gridDimY, p.gridDimZ},
                {p.blockDimX, p.blockDimY, p.blockDimZ},
                p.sharedMemBytes,
                p.kernelParams,
                attributes};
  Launch::Pointers unpacked;
  if (Status status = launch.unpack(p.extra, **function, unpacked); status.failed())
    return status;
  return checked(*function, *context, launch, p.extra && !p.kernelParams);
}

KernelOperation::KernelOperation(Ref<Function> kernel, const Ref<Context> &context,
                                 const Launch &given, bool packed)
    : Operation(nodeParameters(CU_GRAPH_NODE_TYPE_KERNEL), context), function(std::move(kernel)),
      launch(given) {
  for (auto [offset, size] : function->info.parameters)
    byteCount = std::max(byteCount, offset + size);
  bytes.resize(byteCount);
  for (auto [offset, size] : function->info.parameters) {
    std::memcpy(bytes.data() + offset, given.arguments[arguments.size()], size);
    arguments.push_back(bytes.data() + offset);
  }
  launch.arguments = arguments.data();
  std::ranges::copy(std::initializer_list<void *>{CU_LAUNCH_PARAM_BUFFER_POINTER, bytes.data(),
                                                  CU_LAUNCH_PARAM_BUFFER_SIZE, &byteCount},
                    extra);
  described.kernel = {function->handle(),
                      launch.grid.x,
                      launch.grid.y,
                      launch.grid.z,
                      launch.block.x,
                      launch.block.y,
                      launch.block.z,
                      unsigned(launch.sharedBytes),
                      packed ? nullptr : launch.arguments,
                      packed ? extra : nullptr,
                      function->libraryKernel,
                      context->handle()};
}

CUgraphExecUpdateResult KernelOperation::canReplace(const Operation &old) const {
  if (context != old.context)
    return CU_GRAPH_EXEC_UPDATE_ERROR_UNSUPPORTED_FUNCTION_CHANGE;
  if (attributes().cooperative !=
      static_cast<const KernelOperation &>(old).attributes().cooperative)
    return CU_GRAPH_EXEC_UPDATE_ERROR_ATTRIBUTES_CHANGED;
  return CU_GRAPH_EXEC_UPDATE_SUCCESS;
}

Found<const Operation> KernelOperation::with(const LaunchAttributes &attributes) const {
  Launch changed = launch;
  changed.attributes = attributes;
  return checked(function, context, changed, described.kernel.extra);
}

Status getKernelAttribute(const LaunchAttributes &attributes, int which,
                          CUlaunchAttributeValue &value) {
  switch (which) {
  case CU_LAUNCH_ATTRIBUTE_COOPERATIVE:
    value.cooperative = attributes.cooperative;
    return success;
  case CU_LAUNCH_ATTRIBUTE_PRIORITY:
    value.priority = attributes.priority.value_or(0);
    return success;
  case CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN:
    value.memSyncDomain = __builtin_bit_cast(CUlaunchMemSyncDomain, attributes.syncDomain);
    return success;
  case CU_LAUNCH_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE:
    value.clusterSchedulingPolicyPreference =
        __builtin_bit_cast(CUclusterSchedulingPolicy, attributes.clusterPolicy);
    return success;
  case CU_LAUNCH_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT:
    value.sharedMemCarveout = attributes.carveout;
    return success;
  case CU_LAUNCH_ATTRIBUTE_ACCESS_POLICY_WINDOW:
  case CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION:
  case CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP:
  case CU_LAUNCH_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE:
    value = {};
    return success;
  default:
    return unknownAttribute;
  }
}

Status setKernelAttribute(LaunchAttributes &attributes, int which,
                          const CUlaunchAttributeValue &value) {
  CUlaunchAttributeValue ignored{};
  if (Status status = getKernelAttribute(attributes, which, ignored); status.failed())
    return status;
  if (which == CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN &&
      unsigned(enumValue(value.memSyncDomain)) > CU_LAUNCH_MEM_SYNC_DOMAIN_REMOTE)
    return invalidValue("there is no such memory synchronisation domain");
  if (which == CU_LAUNCH_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT &&
      value.sharedMemCarveout > CU_SHAREDMEM_CARVEOUT_MAX_SHARED &&
      int(value.sharedMemCarveout) != CU_SHAREDMEM_CARVEOUT_DEFAULT)
    return invalidValue("the carveout is a percentage, or -1");
  if (which == CU_LAUNCH_ATTRIBUTE_ACCESS_POLICY_WINDOW && value.accessPolicyWindow.num_bytes)
    return invalidValue("the device's largest access policy window is 0 bytes");
  return attributes.set(which, value);
}

} // namespace redscale
