#include "runtime/module/library.h"

#include "runtime/device/device.h"
#include "runtime/module/function_cache.h"

namespace redscale {
namespace {

constexpr Status gone = fail(CUDA_ERROR_INVALID_HANDLE, "the library has been unloaded");

/// Checks the options, and returns whether the caller has promised to keep the image alive.
Result<bool> readOptions(Library::Options options) {
  if (options.count && (!options.keys || !options.values))
    return invalidValue("the library options or their values are null");
  bool preserved = false;
  for (unsigned index = 0; index < options.count; ++index)
    switch (enumValue(options.keys[index])) {
    case CU_LIBRARY_BINARY_IS_PRESERVED:
      preserved = options.values[index];
      break;
    case CU_LIBRARY_HOST_UNIVERSAL_FUNCTION_AND_DATA_TABLE:
      return fail(CUDA_ERROR_NOT_SUPPORTED, "the device has no unified function pointers");
    default:
      return invalidValue("there is no such library option");
    }
  return preserved;
}

} // namespace

Result<CUlibrary> Library::load(const void *image, std::optional<size_t> size, Options options) {
  Result<bool> preserved = readOptions(options);
  if (preserved.failed())
    return preserved.status();
  auto library = std::make_shared<Library>(image, size, std::make_shared<ManagedVariables>());
  Found<DeviceCode> code = library->anyCode();
  if (code.failed())
    return code.status();
  library->size = (*code)->object.imageSize;
  if (size || !*preserved) {
    library->ownImage.assign(static_cast<const char *>(image), *library->size);
    library->image = library->ownImage.data();
  }
  return publish(library);
}

Result<CUlibrary> Library::loadFile(const char *path, Options options) {
  Result<std::string> image = readImageFile(path);
  return image.ok() ? load(image->c_str(), image->size(), options) : image.status();
}

Ref<Library> Library::ofProgram(const void *image, Ref<ManagedVariables> managed) {
  auto library = std::make_shared<Library>(image, std::nullopt, std::move(managed));
  publish(library);
  return library;
}

Status Library::unload() {
  if (Status status = unpublish(); status.failed())
    return status;
  std::unique_lock lock(mutex);
  unloaded = true;
  for (const auto &[name, kernel] : std::exchange(kernels, {}))
    (void)kernel->unpublish();
  auto loaded = std::exchange(modules, {});
  lock.unlock();
  functionCache::invalidateAll();

  Status status;
  for (auto [context, handle] : loaded)
    if (Found<Module> module = Module::find(handle); module.ok())
      if (Status outcome = (*module)->unload(); outcome.failed())
        status = outcome;
  return status;
}

Found<DeviceCode> Library::codeForLocked(const Device &device) {
  if (unloaded)
    return gone;
  if (auto known = code.find(&device); known != code.end())
    return known->second;
  Found<DeviceCode> read = DeviceCode::read(image, size, device.target.name);
  if (read.ok())
    code[&device] = *read;
  return read;
}

Found<DeviceCode> Library::codeFor(const Device &device) {
  std::lock_guard lock(mutex);
  return codeForLocked(device);
}

Found<DeviceCode> Library::anyCode() {
  std::lock_guard lock(mutex);
  if (!code.empty())
    return code.begin()->second;
  for (const Device *device : devices().first(devices().size() - 1))
    if (Found<DeviceCode> read = codeForLocked(*device);
        read.status().code() != CUDA_ERROR_NO_BINARY_FOR_GPU)
      return read;
  return codeForLocked(*devices().back());
}

Found<Module> Library::moduleIn(Context &context) {
  std::lock_guard lock(mutex);
  if (auto known = modules.find(context.owner().id); known != modules.end())
    return Module::find(known->second);
  std::erase_if(modules, [](const auto &entry) { return Module::find(entry.second).failed(); });
  Found<DeviceCode> source = codeForLocked(context.device);
  if (source.failed())
    return source.status();
  Found<Module> module = Module::load(context, *source, managed);
  if (module.ok()) {
    (*module)->belongsToLibrary = true;
    modules[context.owner().id] = (*module)->handle();
  }
  return module;
}

Found<Kernel> Library::kernel(std::string_view name) {
  Found<DeviceCode> source = anyCode();
  if (source.failed())
    return source.status();
  if (!(*source)->kernels.contains(name))
    return fail(CUDA_ERROR_NOT_FOUND, "the library has no kernel of this name");
  std::lock_guard lock(mutex);
  if (unloaded)
    return gone;
  Ref<Kernel> &kernel = kernels[std::string(name)];
  if (!kernel)
    Kernel::publish(kernel = std::make_shared<Kernel>(shared_from_this(), name));
  return kernel;
}

Result<unsigned> Library::kernelCount() {
  Found<DeviceCode> source = anyCode();
  return source.ok() ? Result<unsigned>((*source)->kernels.size()) : source.status();
}

Status Library::listKernels(std::span<CUkernel> room) {
  Found<DeviceCode> source = anyCode();
  if (source.failed())
    return source.status();
  auto next = room.begin();
  for (const auto &[name, attributes] : (*source)->kernels) {
    if (next == room.end())
      break;
    Found<Kernel> found = kernel(name);
    if (found.failed())
      return found.status();
    *next++ = (*found)->handle();
  }
  return success;
}

Result<Variable> Library::variable(std::string_view name, Context &context) {
  Found<Module> module = moduleIn(context);
  return module.ok() ? (*module)->variable(name) : module.status();
}

Result<Variable> Library::managedVariable(std::string_view name, Context &context) {
  if (Status status = moduleIn(context).status(); status.failed())
    return status;
  if (std::optional<Variable> found = managed->find(name))
    return *found;
  return fail(CUDA_ERROR_NOT_FOUND, "the library has no managed variable of this name");
}

Found<Function> Kernel::functionIn(Context &context) {
  Found<Module> module = library->moduleIn(context);
  if (module.failed())
    return module.status();
  Found<Function> function = (*module)->function(name);
  if (function.ok())
    (*function)->libraryKernel = handle();
  return function;
}

Found<KernelAttributes> Kernel::attributesOf(CUkernel handle, const Device &device) {
  Found<Kernel> kernel = find(handle);
  if (kernel.failed())
    return kernel.status();
  Found<DeviceCode> code = (*kernel)->library->codeFor(device);
  if (code.failed())
    return code.status();
  auto found = (*code)->kernels.find((*kernel)->name);
  if (found == (*code)->kernels.end())
    return fail(CUDA_ERROR_NOT_FOUND, "the kernel is not in the code for this device");
  return Ref<KernelAttributes>(*code, &found->second);
}

Result<CUfunction> functionOfKernel(CUfunction kernel, Context &context) {
  if (CUfunction known = functionCache::find(kernel, context))
    return known;
  return functionCache::insert(kernel, context, [&] { return findFunction(kernel, context); });
}

Found<Function> findFunction(CUfunction handle, Context &context) {
  if (handles::kindOf(addressOf(handle)) != handles::Kind::Kernel)
    return Function::find(handle);
  Found<Kernel> kernel = Kernel::find(reinterpret_cast<CUkernel>(handle));
  return kernel.ok() ? (*kernel)->functionIn(context) : kernel.status();
}

} // namespace redscale
