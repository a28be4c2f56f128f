#include "runtime/core/module.h"

#include "common/device_state.h"
#include "runtime/core/device.h"
#include "runtime/core/limits.h"
#include "runtime/hip/faults.h"
#include "runtime/hip/library.h"

namespace redscale {

LoadedCode::~LoadedCode() {
  if (module && hip::canRelease())
    hip::release(hip::api().hipModuleUnload(module));
}

Function::Function(Ref<LoadedCode> code, const std::string &name, const KernelInfo &info,
                   hip::Function kernel)
    : code(std::move(code)), name(name), info(info), kernel(kernel),
      dynamicSharedLimit(limits::sharedPerBlock -
                         std::min(info.sharedBytes, limits::sharedPerBlock)) {}

Result<int> Function::attribute(int which) const {
  switch (which) {
  case CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK:
    return int(info.maxThreads);
  case CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES:
    return int(info.sharedBytes);
  case CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES:
    return int(info.privateBytes);
  case CU_FUNC_ATTRIBUTE_NUM_REGS:
    return int(info.registers);
  case CU_FUNC_ATTRIBUTE_PTX_VERSION:
  case CU_FUNC_ATTRIBUTE_BINARY_VERSION:
    return int(code->object.cudaArch);
  case CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES:
    return int(dynamicSharedLimit);
  case CU_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT:
    return int(carveout);
  default:
    // The rest are about constant banks, cache modes and clusters, which no kernel here uses.
    if (unsigned(which) >= CU_FUNC_ATTRIBUTE_MAX)
      return invalidValue("there is no such function attribute");
    return 0;
  }
}

Status Function::setAttribute(int which, int value) {
  if (which == CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES) {
    if (value < 0 || info.sharedBytes + value > limits::sharedPerBlockOptIn)
      return invalidValue("a block can have 64 KiB of shared memory, static and dynamic together");
    dynamicSharedLimit = value;
    return success;
  }
  if (which == CU_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT) {
    if (value < CU_SHAREDMEM_CARVEOUT_DEFAULT || value > CU_SHAREDMEM_CARVEOUT_MAX_SHARED)
      return invalidValue("the carveout is a percentage, or -1");
    carveout = value;
    return success;
  }
  if (which >= CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_WIDTH && which < CU_FUNC_ATTRIBUTE_MAX)
    return fail(CUDA_ERROR_NOT_SUPPORTED, "RDNA has no thread block clusters");
  return invalidValue("this function attribute cannot be set");
}

Status Function::parameter(size_t index, size_t &offset, size_t *size) const {
  if (index >= info.parameters.size())
    return invalidValue("the kernel has no parameter with this index");
  offset = info.parameters[index].offset;
  setIfWanted(size, info.parameters[index].size);
  return success;
}

Found<Module> Module::load(Context &context, const void *image, std::optional<size_t> size) {
  Result<CodeObject> object = readCodeObject(image, size, context.device.target.name);
  if (!object)
    return object.status();
  auto code = std::make_shared<LoadedCode>(context.owner().shared_from_this(), std::move(*object));
  if (Status failed = context.device.select())
    return failed;
  hip::Module loaded = nullptr;
  if (Status failed = hip::check(hip::api().hipModuleLoadData(&loaded, code->object.bytes.data())))
    return failed;
  code->module = loaded;

  auto module = std::make_shared<Module>(code);
  if (Status failed = module->describeDevice())
    return failed;
  code->handle = publish(module);
  code->owner->own(module->number);
  return module;
}

Status Module::describeDevice() {
  auto wanted = code->object.variables.find(deviceStateSymbol);
  if (wanted == code->object.variables.end())
    return success;
  Result<uint32_t *> word = hip::faultWord();
  if (!word)
    return word.status();
  // With fused-off SMs the ids have gaps, so the limit counts every position that may be filled.
  auto [sms, engines, arrays, chipId] = code->owner->device.topology;
  unsigned round = engines * arrays;
  DeviceState state{addressOf(*word), engines, arrays, (sms + round - 1) / round * round, 0};
  return initialize(deviceStateSymbol, &state, std::min(sizeof state, wanted->second));
}

Status Module::initialize(std::string_view name, const void *value, size_t size) {
  Result<Variable> target = variable(name);
  if (!target)
    return target.status();
  // A HIP copy would need a queue, where it could be stuck behind the program's kernels.
  if (size > target->size ||
      hip::api().hsa_memory_copy(pointerTo(target->address), value, size) != HSA_STATUS_SUCCESS)
    return fail(CUDA_ERROR_SHARED_OBJECT_INIT_FAILED, "a module's variable could not be set");
  return success;
}

Module::~Module() {
  for (const auto &[name, function] : functions)
    handles::remove(function->number, code->owner->isClosed() ? handles::Ending::ContextDestroyed
                                                              : handles::Ending::Destroyed);
  for (const auto &[name, variable] : variables)
    addressSpace::take(variable.address, {Allocation::Kind::Variable});
}

Status Module::unload() {
  if (Status failed = checkGpuUsable())
    return failed;
  if (Status failed = code->owner->synchronize())
    return failed;
  code->owner->disown(number);
  return withdraw();
}

Found<Function> Module::function(std::string_view name) {
  auto described = code->object.kernels.find(name);
  if (described == code->object.kernels.end())
    return fail(CUDA_ERROR_NOT_FOUND, "the module has no kernel of this name");
  const auto &[ownName, info] = *described;
  std::lock_guard lock(mutex);
  if (auto known = functions.find(name); known != functions.end())
    return known->second;

  hip::Function kernel = nullptr;
  if (Status failed = code->owner->device.select())
    return failed;
  if (Status failed =
          hip::check(hip::api().hipModuleGetFunction(&kernel, code->module, ownName.c_str())))
    return failed;
  auto function = std::make_shared<Function>(code, ownName, info, kernel);
  Function::publish(function);
  return functions[ownName] = function;
}

Result<Variable> Module::variable(std::string_view name) {
  auto described = code->object.variables.find(name);
  if (described == code->object.variables.end())
    return code->object.kernels.contains(name)
               ? invalidValue("this is a kernel, not a variable")
               : fail(CUDA_ERROR_NOT_FOUND, "the module has no variable of this name");
  const std::string &ownName = described->first;
  std::lock_guard lock(mutex);
  if (auto known = variables.find(name); known != variables.end())
    return known->second;

  Context &owner = *code->owner;
  void *pointer = nullptr;
  size_t size = 0;
  if (Status failed = owner.device.select())
    return failed;
  if (Status failed =
          hip::check(hip::api().hipModuleGetGlobal(&pointer, &size, code->module, ownName.c_str())))
    return failed;
  // A variable of no bytes, or another name for a known one, needs no entry.
  if (size)
    (void)addressSpace::add(
        {Allocation::Kind::Variable, addressOf(pointer), size, owner.device, &owner});
  return variables[ownName] = {addressOf(pointer), size};
}

} // namespace redscale
