// Runs the kernels of a code object, whichever compiler made it, and checks their results.
#pragma once

#include <cuda.h>
#include <vector_types.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <random>
#include <type_traits>
#include <vector>

inline void require(CUresult result) {
  if (result == CUDA_SUCCESS)
    return;
  const char *text = nullptr;
  cuGetErrorString(result, &text);
  std::fprintf(stderr, "%s\n", text);
  std::exit(1);
}

// A random sequence that is the same in every run and with every C++ library.
inline unsigned randomWord() {
  static std::mt19937 engine; // NOLINT(*-random-generator-seed)
  return engine();
}

// Random values from `low` up to, but not including, `high`.
template <class T> std::vector<T> randoms(size_t count, double low, double high) {
  std::vector<T> values(count);
  for (T &value : values)
    value = T(low + (high - low) * std::ldexp(randomWord(), -32));
  return values;
}

class Launcher {
public:
  explicit Launcher(const char *path) {
    CUcontext context = nullptr;
    require(cuInit(0));
    require(cuDevicePrimaryCtxRetain(&context, 0));
    require(cuCtxSetCurrent(context));
    require(cuModuleLoad(&module, path));
  }

  // A vector is copied to the device and back, and the kernel gets a pointer.
  template <class... Arguments>
  void run(const char *name, dim3 grid, dim3 block, unsigned sharedBytes,
           Arguments &&...arguments) {
    kernel = name;
    launch(grid, block, sharedBytes, Argument<std::decay_t<Arguments>>(arguments)...);
  }

  // The tolerance is relative, or absolute below 1.
  void expect(double actual, double expected, double tolerance = 0) const {
    if (std::abs(actual - expected) <= tolerance * std::max(1.0, std::abs(expected)))
      return;
    std::fprintf(stderr, "%s gave %.17g where %.17g is right\n", kernel, actual, expected);
    std::exit(1);
  }

private:
  template <class T> struct Argument {
    explicit Argument(T value) : value(value) {}
    void fetch() {}

    T value;
  };

  template <class T> struct Argument<std::vector<T>> {
    explicit Argument(std::vector<T> &host) : host(host) {
      require(cuMemAlloc(&value, host.size() * sizeof(T)));
      require(cuMemcpyHtoD(value, host.data(), host.size() * sizeof(T)));
    }
    void fetch() {
      require(cuMemcpyDtoH(host.data(), value, host.size() * sizeof(T)));
      require(cuMemFree(value));
    }

    std::vector<T> &host;
    CUdeviceptr value = 0;
  };

  template <class... Arguments>
  void launch(dim3 grid, dim3 block, unsigned sharedBytes, Arguments... arguments) {
    CUfunction function = nullptr;
    void *parameters[] = {&arguments.value...};
    require(cuModuleGetFunction(&function, module, kernel));
    require(cuLaunchKernel(function, grid.x, grid.y, grid.z, block.x, block.y, block.z, sharedBytes,
                           nullptr, parameters, nullptr));
    (arguments.fetch(), ...);
  }

  CUmodule module = nullptr;
  const char *kernel = nullptr;
};
