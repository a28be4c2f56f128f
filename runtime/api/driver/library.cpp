// Libraries and their kernels.
#include "generated/driver_bodies.h"

#include "runtime/module/jit_options.h"
#include "runtime/module/library.h"

namespace redscale::driver {

Status impl::cuLibraryLoadData(CUlibrary &library, const void *image, CUjit_option *jitKeys,
                               void **jitValues, unsigned int jitCount, CUlibraryOption *keys,
                               void **values, unsigned int count) {
  return JitOptions{jitKeys, jitValues, jitCount}.run(
      [&] { return Library::load(image, std::nullopt, {keys, values, count}).storeIn(library); });
}

Status impl::cuLibraryLoadFromFile(CUlibrary &library, const char *path, CUjit_option *jitKeys,
                                   void **jitValues, unsigned int jitCount, CUlibraryOption *keys,
                                   void **values, unsigned int count) {
  return JitOptions{jitKeys, jitValues, jitCount}.run(
      [&] { return Library::loadFile(path, {keys, values, count}).storeIn(library); });
}

Status impl::cuLibraryUnload(Library &library) { return library.unload(); }

Status impl::cuLibraryGetKernel(CUkernel &kernel, Library &library, const char *name) {
  return storeHandle(library.kernel(name), kernel);
}

Status impl::cuLibraryGetKernelCount(unsigned int &count, Library &library) {
  return library.kernelCount().storeIn(count);
}

Status impl::cuLibraryEnumerateKernels(CUkernel *kernels, unsigned int room, Library &library) {
  return library.listKernels({kernels, room});
}

Status impl::cuLibraryGetModule(Context &current, CUmodule &module, Library &library) {
  return storeHandle(library.moduleIn(current), module);
}

Status impl::cuLibraryGetGlobal(Context &current, CUdeviceptr *address, size_t *size,
                                Library &library, const char *name) {
  return storeVariable(library.variable(name, current), address, size);
}

Status impl::cuLibraryGetManaged(Context &current, CUdeviceptr *address, size_t *size,
                                 Library &library, const char *name) {
  return storeVariable(library.managedVariable(name, current), address, size);
}

Status impl::cuKernelGetFunction(Context &current, CUfunction &function, CUkernel handle) {
  Found<Kernel> kernel = Kernel::find(handle);
  return kernel.ok() ? storeHandle((*kernel)->functionIn(current), function) : kernel.status();
}

Status impl::cuKernelGetLibrary(CUlibrary &library, CUkernel handle) {
  Found<Kernel> kernel = Kernel::find(handle);
  if (kernel.ok())
    library = (*kernel)->library->handle();
  return kernel.status();
}

Status impl::cuKernelGetName(const char *&name, CUkernel handle) {
  Found<Kernel> kernel = Kernel::find(handle);
  if (kernel.failed())
    return invalidValue(kernel.status().reason());
  name = (*kernel)->name.c_str();
  return success;
}

Status impl::cuKernelGetAttribute(int &value, CUfunction_attribute which, CUkernel handle,
                                  Device &device) {
  Found<KernelAttributes> kernel = Kernel::attributesOf(handle, device);
  return kernel.ok() ? (*kernel)->attribute(enumValue(which)).storeIn(value) : kernel.status();
}

Status impl::cuKernelSetAttribute(CUfunction_attribute which, int value, CUkernel handle,
                                  Device &device) {
  Found<KernelAttributes> kernel = Kernel::attributesOf(handle, device);
  return kernel.ok() ? (*kernel)->setAttribute(enumValue(which), value) : kernel.status();
}

Status impl::cuKernelSetCacheConfig(CUkernel handle, CUfunc_cache config, Device &device) {
  Found<KernelAttributes> kernel = Kernel::attributesOf(handle, device);
  return kernel.ok() ? ContextSettings::checkCacheConfig(enumValue(config)) : kernel.status();
}

Status impl::cuKernelGetParamInfo(Context &current, CUkernel handle, size_t index, size_t &offset,
                                  size_t *size) {
  Found<KernelAttributes> kernel = Kernel::attributesOf(handle, current.device);
  return kernel.ok() ? (*kernel)->parameter(index, offset, size) : kernel.status();
}

} // namespace redscale::driver
