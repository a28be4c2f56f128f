// Libraries and their kernels.
#include "generated/cudart_bodies.h"

#include "runtime/module/jit_options.h"
#include "runtime/module/library.h"

namespace redscale::cudart {
namespace {

// The two APIs give these options the same numbers.
JitOptions jitOptions(cudaJitOption *keys, void **values, unsigned count) {
  return {reinterpret_cast<CUjit_option *>(keys), values, count};
}

Library::Options libraryOptions(cudaLibraryOption *keys, void **values, unsigned count) {
  return {reinterpret_cast<CUlibraryOption *>(keys), values, count};
}

} // namespace

Status impl::cudaLibraryLoadData(cudaLibrary_t &library, const void *image, cudaJitOption *jitKeys,
                                 void **jitValues, unsigned int jitCount, cudaLibraryOption *keys,
                                 void **values, unsigned int count) {
  return jitOptions(jitKeys, jitValues, jitCount).run([&] {
    return Library::load(image, std::nullopt, libraryOptions(keys, values, count)).storeIn(library);
  });
}

Status impl::cudaLibraryLoadFromFile(cudaLibrary_t &library, const char *path,
                                     cudaJitOption *jitKeys, void **jitValues,
                                     unsigned int jitCount, cudaLibraryOption *keys, void **values,
                                     unsigned int count) {
  return jitOptions(jitKeys, jitValues, jitCount).run([&] {
    return Library::loadFile(path, libraryOptions(keys, values, count)).storeIn(library);
  });
}

Status impl::cudaLibraryUnload(Library &library) { return library.unload(); }

Status impl::cudaLibraryGetKernel(cudaKernel_t &kernel, Library &library, const char *name) {
  return storeHandle(library.kernel(name), kernel);
}

Status impl::cudaLibraryGetKernelCount(unsigned int &count, Library &library) {
  return library.kernelCount().storeIn(count);
}

Status impl::cudaLibraryEnumerateKernels(cudaKernel_t *kernels, unsigned int room,
                                         Library &library) {
  return library.listKernels({kernels, room});
}

Status impl::cudaLibraryGetGlobal(Context &current, void **address, size_t *size, Library &library,
                                  const char *name) {
  return storeVariable(library.variable(name, current), address, size);
}

Status impl::cudaLibraryGetManaged(Context &current, void **address, size_t *size, Library &library,
                                   const char *name) {
  return storeVariable(library.managedVariable(name, current), address, size);
}

Status impl::cudaKernelSetAttributeForDevice(cudaKernel_t handle, cudaFuncAttribute which,
                                             int value, Device &device) {
  Found<KernelAttributes> kernel = Kernel::attributesOf(handle, device);
  return kernel.ok() ? (*kernel)->setAttribute(enumValue(which), value) : kernel.status();
}

Status impl::cudaGetKernel(Context &, cudaKernel_t &kernel, const void *stub) {
  return storeHandle(findLibraryKernel(stub), kernel);
}

} // namespace redscale::cudart
