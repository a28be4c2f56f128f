// Libraries and their kernels, which belong to no context.
// RUN: %compile -fatbin %S/Inputs/library.cu -o %t.fatbin
// RUN: %compile -std=c++17 %s -lcuda -o %t
// RUN: env MODULE=%t.fatbin %run %t | diff -u %S/libraries.expected -
#include "Inputs/images.h"

constexpr auto dynamicShared = CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES;

static CUlibrary loadLibrary() {
  CUlibrary library = nullptr;
  NEED(cuInit(0));
  NEED(cuLibraryLoadFromFile(&library, modulePath(), nullptr, nullptr, 0, nullptr, nullptr, 0));
  return library;
}

static CUkernel kernelOf(CUlibrary library, const char *name) {
  CUkernel kernel = nullptr;
  NEED(cuLibraryGetKernel(&kernel, library, name));
  return kernel;
}

static CUfunction asFunction(CUkernel kernel) { return reinterpret_cast<CUfunction>(kernel); }

static CUresult launch(CUfunction function, int *out, int value, unsigned shared = 0,
                       CUstream stream = nullptr) {
  void *args[] = {&out, &value};
  return cuLaunchKernel(function, 1, 1, 1, 1, 1, 1, shared, stream, args, nullptr);
}

static int run(CUkernel kernel, int value, unsigned shared = 0) {
  int *out = deviceArray<int>(1);
  NEED(launch(asFunction(kernel), out, value, shared));
  return fetch(out);
}

static void addTotal(CUfunction function, char which, int amount) {
  void *args[] = {&which, &amount};
  NEED(cuLaunchKernel(function, 1, 1, 1, 1, 1, 1, 0, nullptr, args, nullptr));
  NEED(cuCtxSynchronize());
}

SCENARIO(loading) {
  CUlibrary library = nullptr;
  auto load = [&](const void *code, CUlibraryOption *options = nullptr, void **values = nullptr,
                  unsigned count = 0) {
    return cuLibraryLoadData(&library, code, nullptr, nullptr, 0, options, values, count);
  };
  std::string image = readFile(modulePath());
  SEE(load(image.data()));
  NEED(cuInit(0));
  SEE(load(nullptr));
  SEE(cuLibraryLoadFromFile(&library, "no such file", nullptr, nullptr, 0, nullptr, nullptr, 0));
  SEE(cuLibraryLoadFromFile(&library, nullptr, nullptr, nullptr, 0, nullptr, nullptr, 0));
  CUlibraryOption option = bogus<CUlibraryOption>();
  void *value = reinterpret_cast<void *>(1);
  SEE(load(image.data(), &option, &value, 1));
  option = CU_LIBRARY_BINARY_IS_PRESERVED;
  SEE(load(image.data(), &option, &value, 1));
  SEE(cuLibraryUnload(library));
  SEE(load(image.data()));
  SEE(primaryIsActive());
  image.assign(image.size(), 'x');
  usePrimary();
  SEE(run(kernelOf(library, "addBase"), 2));
  SEE(cuLibraryUnload(nullptr));
}

SCENARIO(contents) {
  CUlibrary library = loadLibrary(), owner = nullptr;
  CUkernel kernel = nullptr, all[4] = {};
  CUfunction function = nullptr, again = nullptr;
  CUmodule module = nullptr;
  CUdeviceptr base = 0;
  const char *name = nullptr;
  size_t offset = 0, size = 0;
  unsigned count = 0;
  SEE(cuLibraryGetKernel(&kernel, library, "absent"));
  SEE(cuLibraryGetKernel(&kernel, library, "base"));
  SEE(cuLibraryGetKernel(&kernel, library, nullptr));
  SEE(cuLibraryGetKernel(&kernel, nullptr, "addTotal"));
  SEE(cuLibraryGetKernel(&kernel, library, "addTotal"));
  SEE(kernel == kernelOf(library, "addTotal"));
  SEE(cuLibraryGetKernelCount(&count, library));
  SEE(count);
  SEE(cuLibraryEnumerateKernels(all, 4, library));
  SEE((all[0] == kernel) + (all[1] == kernel) + (all[2] == kernel));
  SEE(all[3] == nullptr);
  SEE(cuLibraryEnumerateKernels(all, 1, library));
  SEE(cuKernelGetName(&name, kernel));
  SEE(name);
  SEE(cuKernelGetName(&name, nullptr));
  SEE(cuKernelGetLibrary(&owner, kernel));
  SEE(owner == library);
  SEE(cuKernelGetFunction(&function, kernel));
  SEE(cuLibraryGetModule(&module, library));
  SEE(cuLibraryGetGlobal(&base, &size, library, "base"));

  usePrimary();
  SEE(cuKernelGetFunction(&function, kernel));
  SEE(cuKernelGetFunction(&function, nullptr));
  SEE(cuKernelGetParamInfo(kernel, 1, &offset, &size));
  SEE(offset);
  SEE(size);
  SEE(cuKernelGetParamInfo(kernel, 2, &offset, nullptr));
  SEE(cuLibraryGetModule(&module, library));
  SEE(cuModuleGetFunction(&again, module, "addTotal"));
  SEE(function == again);
  SEE(cuModuleUnload(module));
  SEE(cuFuncGetName(&name, asFunction(kernel)));
  SEE(cuLibraryGetGlobal(&base, &size, library, "absent"));
  SEE(cuLibraryGetGlobal(nullptr, nullptr, library, "base"));
  SEE(cuLibraryGetGlobal(&base, &size, library, "base"));
  SEE(size);
  NEED(cuMemsetD32(base, 100, 1));
  SEE(run(kernelOf(library, "addBase"), 1));
  SEE(cuLibraryUnload(library));
}

SCENARIO(contexts) {
  CUlibrary library = loadLibrary();
  CUkernel kernel = kernelOf(library, "addBase");
  CUdeviceptr base = 0;
  CUcontext other = nullptr;
  CUstream stream = nullptr;
  SEE(launch(asFunction(kernel), nullptr, 0));
  CUcontext primary = usePrimary();
  NEED(cuLibraryGetGlobal(&base, nullptr, library, "base"));
  NEED(cuMemsetD32(base, 100, 1));
  NEED(cuCtxCreate(&other, 0, 0));
  SEE(run(kernel, 1));
  int *out = pinnedArray<int>(1);
  NEED(cuStreamCreate(&stream, 0));
  NEED(cuCtxSetCurrent(primary));
  SEE(run(kernel, 2));
  SEE(launch(asFunction(kernel), out, 3, 0, stream));
  NEED(cuStreamSynchronize(stream));
  SEE(*out);
  NEED(cuCtxDestroy(other));
  NEED(cudaDeviceReset());
  usePrimary();
  SEE(run(kernel, 4));
  SEE(cuLibraryUnload(library));
}

SCENARIO(managed) {
  CUlibrary library = loadLibrary();
  CUdeviceptr totals = 0, same = 0, zeroed = 0;
  CUcontext other = nullptr;
  size_t size = 0;
  unsigned isManaged = 0;
  usePrimary();
  SEE(cuLibraryGetManaged(&totals, &size, library, "base"));
  SEE(cuLibraryGetManaged(nullptr, nullptr, library, "totals"));
  SEE(cuLibraryGetManaged(&zeroed, &size, library, "zeroed"));
  SEE(size);
  SEE(cuLibraryGetManaged(&totals, &size, library, "totals"));
  SEE(size);
  SEE(cuLibraryGetGlobal(&same, &size, library, "totals"));
  SEE(cuPointerGetAttribute(&isManaged, CU_POINTER_ATTRIBUTE_IS_MANAGED, totals));
  SEE(isManaged);
  SEE(cuMemFree(totals));
  CUfunction add = asFunction(kernelOf(library, "addTotal"));
  addTotal(add, 1, 10);
  NEED(cuCtxCreate(&other, 0, 0));
  addTotal(add, 1, 100);
  SEE(reinterpret_cast<int *>(totals)[1]);
  SEE(reinterpret_cast<int *>(totals)[2]);
  SEE(reinterpret_cast<double *>(zeroed)[999]);

  // A module has managed variables of its own.
  CUmodule module = nullptr;
  NEED(cuModuleLoad(&module, modulePath()));
  NEED(cuModuleGetFunction(&add, module, "addTotal"));
  SEE(cuModuleGetGlobal(&same, &size, module, "totals"));
  SEE(size);
  addTotal(add, 1, 5);
  SEE(reinterpret_cast<int *>(same)[1]);
  SEE(reinterpret_cast<int *>(totals)[1]);
}

SCENARIO(attributes) {
  CUkernel kernel = kernelOf(loadLibrary(), "useShared");
  CUfunction function = nullptr;
  int value = 0;
  SEE(cuKernelGetAttribute(&value, dynamicShared, kernel, 0));
  SEE(value);
  SEE(cuKernelGetAttribute(&value, dynamicShared, kernel, 77));
  SEE(cuKernelGetAttribute(&value, bogus<CUfunction_attribute>(), kernel, 0));
  SEE(cuKernelSetAttribute(CU_FUNC_ATTRIBUTE_NUM_REGS, 8, kernel, 0));
  SEE(cuKernelSetAttribute(dynamicShared, 1 << 20, kernel, 0));
  SEE(cuKernelSetCacheConfig(kernel, CU_FUNC_CACHE_PREFER_L1, 0));
  SEE(cuKernelSetCacheConfig(kernel, bogus<CUfunc_cache>(), 0));
  usePrimary();
  int *out = deviceArray<int>(1);
  SEE(launch(asFunction(kernel), out, 0, 60000));
  SEE(cuKernelSetAttribute(dynamicShared, 60000, kernel, 0));
  SEE(run(kernel, 14999, 60000));
  SEE(cuOccupancyMaxActiveBlocksPerMultiprocessor(&value, asFunction(kernel), 32, 60000));
  SEE(value > 0);

  // What is set on the function of one context outranks what is set on the kernel.
  NEED(cuKernelGetFunction(&function, kernel));
  NEED(cuFuncGetAttribute(&value, dynamicShared, function));
  SEE(value);
  NEED(cuFuncSetAttribute(function, dynamicShared, 1000));
  NEED(cuKernelSetAttribute(dynamicShared, 2000, kernel, 0));
  NEED(cuFuncGetAttribute(&value, dynamicShared, function));
  SEE(value);
  NEED(cuKernelGetAttribute(&value, dynamicShared, kernel, 0));
  SEE(value);
}

__global__ void storeSeven(int *out) { *out = 7; }

SCENARIO(runtimeApi) {
  cudaLibrary_t library = nullptr;
  cudaKernel_t kernel = nullptr, all[3] = {};
  cudaFuncAttributes attributes{};
  void *pointer = nullptr;
  size_t size = 0;
  unsigned count = 0;
  SEE(cudaLibraryLoadFromFile(&library, "no such file", nullptr, nullptr, 0, nullptr, nullptr, 0));
  SEE(cudaLibraryLoadFromFile(&library, modulePath(), nullptr, nullptr, 0, nullptr, nullptr, 0));
  SEE(cudaLibraryUnload(library));
  SEE(cudaLibraryLoadData(&library, readFile(modulePath()).data(), nullptr, nullptr, 0, nullptr,
                          nullptr, 0));
  SEE(cudaLibraryGetKernelCount(&count, library));
  SEE(count);
  SEE(cudaLibraryGetKernel(&kernel, library, "absent"));
  SEE(cudaLibraryGetKernel(&kernel, library, "useShared"));
  SEE(cudaLibraryEnumerateKernels(all, 3, library));
  SEE((all[0] == kernel) + (all[1] == kernel) + (all[2] == kernel));
  SEE(cudaLibraryGetGlobal(&pointer, &size, library, "base"));
  SEE(fetch(static_cast<int *>(pointer)));
  SEE(cudaLibraryGetManaged(&pointer, &size, library, "totals"));
  SEE(static_cast<int *>(pointer)[2]);
  SEE(cudaKernelSetAttributeForDevice(kernel, cudaFuncAttributeMaxDynamicSharedMemorySize, 50000,
                                      0));
  SEE(cudaFuncGetAttributes(&attributes, reinterpret_cast<const void *>(kernel)));
  SEE(attributes.maxDynamicSharedSizeBytes);
  int *out = deviceArray<int>(1), last = 12499;
  void *args[] = {&out, &last};
  SEE(cudaLaunchKernel(reinterpret_cast<const void *>(kernel), 1, 1, args, 50000));
  SEE(fetch(out));
}

SCENARIO(programsOwnKernels) {
  cudaKernel_t kernel = nullptr, again = nullptr;
  CUfunction function = nullptr, same = nullptr;
  CUlibrary library = nullptr;
  const char *name = nullptr;
  SEE(cudaGetKernel(&kernel, bogus<const void *>()));
  SEE(cudaGetKernel(&kernel, static_cast<const void *>(nullptr)));
  SEE(cudaGetKernel(&kernel, storeSeven));
  NEED(cudaGetKernel(&again, storeSeven));
  SEE(kernel == again);
  SEE(cuKernelGetName(&name, kernel));
  SEE(name);
  int *out = deviceArray<int>(1);
  NEED(cuKernelGetFunction(&function, kernel));
  NEED(cudaGetFuncBySymbol(&same, reinterpret_cast<const void *>(storeSeven)));
  SEE(function == same);
  SEE(launch(asFunction(kernel), out, 0));
  SEE(fetch(out));
  SEE(cuKernelGetLibrary(&library, kernel));
}
