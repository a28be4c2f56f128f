#include "runtime/module/module.h"

#include "common/device_state.h"
#include "runtime/device/device.h"
#include "runtime/hip/faults.h"
#include "runtime/hip/library.h"
#include "runtime/hip/module_loading.h"

namespace redscale {

LoadedCode::~LoadedCode() {
  if (module && hip::canRelease())
    hip::release(hip::api().hipModuleUnload(module));
}

Found<Module> Module::load(Context &context, const void *image, std::optional<size_t> size) {
  Found<DeviceCode> source = DeviceCode::read(image, size, context.device.target.name);
  if (source.failed())
    return source.status();
  return load(context, std::move(*source), std::make_shared<ManagedVariables>());
}

Found<Module> Module::load(Context &context, Ref<DeviceCode> source,
                           Ref<ManagedVariables> managed) {
  auto code = std::make_shared<LoadedCode>(context.owner().shared_from_this(), std::move(source));
  if (Status status = context.device.select(); status.failed())
    return status;
  hip::Module loaded = nullptr;
  if (Status status = hip::check(hip::loadModule(loaded, code->object.bytes.data()));
      status.failed())
    return status.code() == CUDA_ERROR_OUT_OF_MEMORY || hip::fault().failed()
               ? status
               : fail(CUDA_ERROR_INVALID_IMAGE, "HIP refused the code object");
  code->module = loaded;

  auto module = std::make_shared<Module>(code, std::move(managed));
  if (Status status = module->describeDevice(); status.failed())
    return status;
  if (Status status = module->connectManagedVariables(); status.failed())
    return status;
  code->handle = publish(module);
  code->owner->own(module->number);
  return module;
}

Status Module::describeDevice() {
  auto wanted = code->object.variables.find(deviceStateSymbol);
  if (wanted == code->object.variables.end())
    return success;
  Result<uint32_t *> word = hip::faultWord();
  if (word.failed())
    return word.status();
  // SMs that are fused off leave gaps in the SM ids, so the limit on ids counts every position,
  // filled or not.
  auto [sms, engines, arrays, chipId] = code->owner->device.topology;
  unsigned round = engines * arrays;
  DeviceState state{addressOf(*word), engines, arrays, (sms + round - 1) / round * round, 0};
  return initialize(deviceStateSymbol, &state, std::min(sizeof state, wanted->second));
}

Status Module::connectManagedVariables() {
  if (Status status = managed->prepare(code->object, *code->owner); status.failed())
    return status;
  for (const auto &[name, variable] : managed->all())
    // If the pointer is not in the code object, no kernel uses the variable.
    if (code->object.variables.contains(name))
      if (Status status = initialize(name, &variable.address, sizeof(Address)); status.failed())
        return status;
  return success;
}

Status Module::initialize(std::string_view name, const void *value, size_t size) {
  Result<Variable> target = global(name);
  if (target.failed())
    return target.status();
  // A HIP copy would need a queue, where it could be stuck behind the program's kernels.
  if (size > target->size ||
      hip::api().hsa_memory_copy(pointerTo(target->address), value, size) != HSA_STATUS_SUCCESS)
    return fail(CUDA_ERROR_SHARED_OBJECT_INIT_FAILED, "a module's variable could not be set");
  return success;
}

Module::~Module() {
  for (const auto &[name, function] : functions)
    handles::remove(function->number, code->owner->isClosed()
                                          ? handles::RemovalReason::ContextDestroyed
                                          : handles::RemovalReason::Destroyed);
  for (const auto &[name, variable] : variables)
    addressSpace::take(variable.address, {Allocation::Kind::Variable});
}

Status Module::unload() {
  if (Status status = checkGpuUsable(); status.failed())
    return status;
  if (Status status = code->owner->finishWork(); status.failed())
    return status;
  code->owner->disown(number);
  return unpublish();
}

Found<Function> Module::function(std::string_view name) {
  auto described = code->source->kernels.find(name);
  if (described == code->source->kernels.end())
    return fail(CUDA_ERROR_NOT_FOUND, "the module has no kernel of this name");
  const auto &[ownName, attributes] = *described;
  std::lock_guard lock(mutex);
  if (auto known = functions.find(name); known != functions.end())
    return known->second;

  hip::Function kernel = nullptr;
  if (Status status = code->owner->device.select(); status.failed())
    return status;
  if (Status status =
          hip::check(hip::api().hipModuleGetFunction(&kernel, code->module, ownName.c_str()));
      status.failed())
    return status;
  if (attributes.info.hasDynamicStack)
    if (Status status = code->owner->device.stackSize.reserveFrame(attributes.info.privateBytes);
        status.failed())
      return status;
  auto function = std::make_shared<Function>(code, ownName, attributes, kernel);
  Function::publish(function);
  return functions[ownName] = function;
}

Result<Variable> Module::variable(std::string_view name) {
  std::optional<Variable> shared = managed->find(name);
  return shared ? *shared : global(name);
}

Result<Variable> Module::global(std::string_view name) {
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
  if (Status status = owner.device.select(); status.failed())
    return status;
  if (Status status =
          hip::check(hip::api().hipModuleGetGlobal(&pointer, &size, code->module, ownName.c_str()));
      status.failed())
    return status;
  // A variable of size 0 gets no entry. Adding an alias of a known variable fails, which does no
  // harm.
  if (size)
    (void)addressSpace::add(
        {Allocation::Kind::Variable, addressOf(pointer), size, owner.device, &owner});
  return variables[ownName] = {addressOf(pointer), size};
}

} // namespace redscale
