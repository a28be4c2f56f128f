#include "runtime/module/texture_reference.h"

#include "runtime/device/device.h"

#include <algorithm>

namespace redscale {
namespace {

template <class T> void publishIn(Context &context, const Ref<T> &reference) {

  context.owner().own(__builtin_bit_cast(uint64_t, T::publish(reference)));
}

template <class T>
auto findIn(Module &module, const std::string &symbol)
    -> Result<decltype(std::declval<T>().handle())> {
  Result<Variable> variable = module.variable(symbol);
  if (variable.failed())
    return fail(CUDA_ERROR_NOT_FOUND, "the module has no such reference");
  Found<Module> shared = Module::find(module.handle());
  if (shared.failed())
    return shared.status();

  static std::mutex mutex;
  static auto &known = *new std::map<std::pair<CUmodule, std::string>, Ref<T>>;
  std::lock_guard lock(mutex);
  std::erase_if(known, [](const auto &entry) {
    if (!entry.second->outlivedModule())
      return false;
    handles::remove(__builtin_bit_cast(uint64_t, entry.second->handle()),
                    handles::RemovalReason::Destroyed);
    return true;
  });
  auto [entry, isNew] =
      known.try_emplace({module.handle(), symbol}, std::make_shared<T>(*shared, *variable));
  if (isNew)
    publishIn(*module.code->owner, entry->second);
  return entry->second->handle();
}

/// Builds a reference's descriptor. Programs change the settings one at a time, so some
/// intermediate states are invalid. Those read as zeros.
texture::Descriptor describe(Reference::State state) {
  TextureSettings &settings = state.settings;
  Result<ArrayFormat> format = ArrayFormat::find(state.format, state.channels);
  texture::Descriptor descriptor{};
  if (format.ok() && !settings.isSurface)
    settings.format = *format;
  if (format.ok() && state.isBound)
    (void)settings.describe().storeIn(descriptor);
  descriptor.holder =
      settings.isSurface ? texture::Holder::SurfaceReference : texture::Holder::TextureReference;
  return descriptor;
}

} // namespace

Reference::Reference(std::weak_ptr<Module> module, Variable variable, bool isSurface)
    : module(std::move(module)), variable(variable) {
  current.settings.isSurface = isSurface;
  std::ranges::fill(current.settings.sampler.addressMode, CU_TR_ADDRESS_MODE_CLAMP);
}

Reference::State Reference::state() const {
  std::lock_guard lock(mutex);
  return current;
}

Status Reference::change(llvm::function_ref<Status(State &)> edit) {
  Ref<Module> loaded = module.lock();
  if (!loaded && variable.address)
    return fail(CUDA_ERROR_INVALID_HANDLE, "the reference's module is unloaded");
  std::lock_guard lock(mutex);
  State next = current;
  if (Status status = edit(next); status.failed())
    return status;
  if (Ref<ArrayMemory> memory = next.settings.arrayMemory(); memory && memory->isDeferred)
    return fail(CUDA_ERROR_NOT_SUPPORTED,
                "an array with deferred mapping needs an object, not a reference");
  texture::Descriptor descriptor = describe(next);
  if (loaded && descriptor != written) {
    if (Status status = loaded->code->owner->synchronize(); status.failed())
      return status;
    if (Status status = writeDescriptor(variable.address, descriptor, variable.size);
        status.failed())
      return status;
    written = descriptor;
  }
  current = next;
  return success;
}

Result<CUtexref> TextureReference::create(Context &context) {
  auto reference = std::make_shared<TextureReference>(std::weak_ptr<Module>(), Variable{});
  publishIn(context, reference);
  return reference->handle();
}

Result<CUtexref> TextureReference::in(Module &module, std::string_view name) {
  return findIn<TextureReference>(module, texture::textureReferencePrefix + std::string(name));
}

Status TextureReference::destroy() { return variable.address ? success : unpublish(); }

Result<CUsurfref> SurfaceReference::in(Module &module, std::string_view name) {
  return findIn<SurfaceReference>(module, texture::surfaceReferencePrefix + std::string(name));
}

} // namespace redscale
