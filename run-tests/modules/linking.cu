// Linking relocatable device code at run time.
// RUN: %compile -rdc=true -fatbin %S/Inputs/caller.cu -o %t.caller.fatbin
// RUN: %compile -dc %S/Inputs/callee.cu -o %t.callee.o
// RUN: rm -f %t.callee.a && ar rc %t.callee.a %t.callee.o
// RUN: %compile -fatbin %S/Inputs/kernels.cu -o %t.whole.fatbin
// RUN: %compile -std=c++17 %s -lcuda -o %t
// RUN: rm -rf %t.dir && mkdir %t.dir
// RUN: env MODULE=%t. TMPDIR=%t.dir %run %t | diff -u %S/linking.expected -
// RUN: ls %t.dir | not grep redscale
#include "Inputs/images.h"

static std::string input(const char *name) { return modulePath() + std::string(name); }

struct Link {
  CUlinkState state = nullptr;
  char errors[1024] = "stale";
  CUjit_option options[2] = {CU_JIT_ERROR_LOG_BUFFER, CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES};
  void *values[2] = {errors, reinterpret_cast<void *>(sizeof errors)};
  void *image = nullptr;
  size_t size = 0;

  Link() { NEED(cuLinkCreate(2, options, values, &state)); }

  [[nodiscard]] CUresult file(CUjitInputType type, const char *name) const {
    return cuLinkAddFile(state, type, input(name).c_str(), 0, nullptr, nullptr);
  }
  [[nodiscard]] CUresult data(CUjitInputType type, std::string bytes) const {
    return cuLinkAddData(state, type, bytes.data(), bytes.size(), "data", 0, nullptr, nullptr);
  }
  CUresult complete() { return cuLinkComplete(state, &image, &size); }

  int run(const char *kernel) const {
    CUmodule module = nullptr;
    CUfunction function = nullptr;
    int *out = deviceArray<int>(1);
    void *args[] = {&out};
    NEED(cuModuleLoadData(&module, std::string(static_cast<char *>(image), size).data()));
    NEED(cuModuleGetFunction(&function, module, kernel));
    NEED(cuLaunchKernel(function, 1, 1, 1, 1, 1, 1, 0, nullptr, args, nullptr));
    return fetch(out);
  }
};

SCENARIO(kindsOfInput) {
  usePrimary();
  Link files, data;
  SEE(files.file(CU_JIT_INPUT_FATBINARY, "caller.fatbin"));
  SEE(files.file(CU_JIT_INPUT_OBJECT, "callee.o"));
  SEE(files.complete());
  SEE(files.errors[0] == 0);
  SEE(files.run("compute"));
  SEE(cuLinkDestroy(files.state));

  SEE(data.data(CU_JIT_INPUT_FATBINARY, readFile(input("caller.fatbin"))));
  SEE(data.data(CU_JIT_INPUT_LIBRARY, readFile(input("callee.a"))));
  SEE(data.complete());
  SEE(data.run("compute"));
}

SCENARIO(mistakes) {
  CUlinkState state = nullptr;
  NEED(cuInit(0));
  SEE(cuLinkCreate(0, nullptr, nullptr, &state));
  usePrimary();
  SEE(cuLinkCreate(1, nullptr, nullptr, &state));
  SEE(cuLinkDestroy(nullptr));
  SEE(Link().file(CU_JIT_INPUT_FATBINARY, "absent"));
  SEE(Link().file(bogus<CUjitInputType>(), "callee.o"));
  SEE(Link().data(CU_JIT_INPUT_FATBINARY, "not a fat binary at all, though it is long enough"));
  SEE(Link().file(CU_JIT_INPUT_FATBINARY, "whole.fatbin"));
  SEE(Link().complete());
  SEE(Link().data(CU_JIT_INPUT_CUBIN, ""));

  Link unresolved;
  NEED(unresolved.file(CU_JIT_INPUT_FATBINARY, "caller.fatbin"));
  SEE(unresolved.complete());
  SEE(std::strstr(unresolved.errors, "twice") || std::strstr(unresolved.errors, "scale"));
  SEE(cuLinkDestroy(unresolved.state));
}
