// Loading a module from a file or from memory, and finding what is in it.
// RUN: %compile -fatbin %S/Inputs/kernels.cu -o %t.fatbin
// RUN: %compile -cubin %S/Inputs/kernels.cu -o %t.cubin
// RUN: %compile -std=c++17 %s -lcuda -o %t
// RUN: env MODULE=%t.fatbin %run %t | diff -u %S/loading.expected -
// RUN: env MODULE=%t.cubin %run %t | diff -u %S/loading.expected -
#include "Inputs/images.h"

static const char *path() { return modulePath(); }
static std::string image() { return readFile(path()); }

static int addBase(CUmodule module, int value) {
  CUfunction function = nullptr;
  int *out = deviceArray<int>(1);
  void *args[] = {&out, &value};
  NEED(cuModuleGetFunction(&function, module, "addBase"));
  NEED(cuLaunchKernel(function, 1, 1, 1, 1, 1, 1, 0, nullptr, args, nullptr));
  return fetch(out);
}

SCENARIO(sources) {
  CUmodule module = nullptr;
  CUmoduleLoadingMode mode{};
  NEED(cuInit(0));
  SEE(cuModuleGetLoadingMode(&mode));
  SEE(mode);
  SEE(cuModuleLoad(&module, path()));
  usePrimary();
  SEE(cuModuleLoad(&module, path()));
  SEE(addBase(module, 1));
  SEE(cuModuleLoadData(&module, image().data()));
  SEE(addBase(module, 2));
  char log[8] = "stale";
  CUjit_option options[] = {CU_JIT_ERROR_LOG_BUFFER, CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES};
  void *values[] = {log, reinterpret_cast<void *>(sizeof log)};
  SEE(cuModuleLoadDataEx(&module, image().data(), 2, options, values));
  SEE(log[0] == 0);
  SEE(values[1] == nullptr);
  SEE(addBase(module, 3));
  SEE(cuModuleLoadFatBinary(&module, image().data()));
  SEE(addBase(module, 4));
  SEE(cuModuleLoad(&module, "no such file"));
  SEE(cuModuleLoad(&module, nullptr));
  SEE(cuModuleLoadData(&module, nullptr));
  SEE(cuModuleLoadData(&module, "neither PTX nor a binary"));
  SEE(cuModuleUnload(nullptr));
}

SCENARIO(contents) {
  CUmodule module = nullptr, twin = nullptr, owner = nullptr;
  CUfunction function = nullptr, again = nullptr, all[2] = {};
  CUfunctionLoadingState state{};
  CUdeviceptr base = 0;
  size_t size = 0;
  unsigned count = 0;
  const char *name = nullptr;
  usePrimary();
  NEED(cuModuleLoad(&module, path()));
  NEED(cuModuleLoad(&twin, path()));
  SEE(cuModuleGetFunction(&function, module, "absent"));
  SEE(cuModuleGetFunction(&function, module, "base"));
  SEE(cuModuleGetFunction(&function, module, nullptr));
  SEE(cuModuleGetFunction(&function, nullptr, "setBase"));
  SEE(cuModuleGetFunction(&function, module, "setBase"));
  SEE(cuModuleGetFunction(&again, module, "setBase"));
  SEE(function == again);
  SEE(cuFuncGetName(&name, function));
  SEE(name);
  SEE(cuFuncGetModule(&owner, function));
  SEE(owner == module);
  SEE(cuFuncLoad(function));
  SEE(cuFuncIsLoaded(&state, function));
  SEE(state);
  SEE(cuModuleGetFunctionCount(&count, module));
  SEE(count);
  SEE(cuModuleEnumerateFunctions(all, 2, module));
  SEE((all[0] == function) != (all[1] == function));
  SEE(cuModuleGetGlobal(&base, &size, module, "absent"));
  SEE(cuModuleGetGlobal(&base, &size, module, "setBase"));
  SEE(cuModuleGetGlobal(nullptr, nullptr, module, "base"));
  SEE(cuModuleGetGlobal(nullptr, &size, module, "base"));
  SEE(size);
  SEE(cuModuleGetGlobal(&base, nullptr, module, "base"));
  SEE(cuMemsetD32(base, 100, 1));
  SEE(addBase(module, 1));
  SEE(addBase(twin, 1));
  SEE(cuModuleUnload(module));
  SEE(addBase(twin, 2));
}
