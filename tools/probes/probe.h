// A probe of `redscale selftest` includes this and defines probe(), which compares what the device
// computes with what the host does. The process says how that went in a line "verdict: WORD
// DETAIL", and exits with 0, so that any other end can be told from it.
#pragma once

#include <cuda.h>
#include <cuda_runtime.h>

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <random>
#include <sstream>
#include <type_traits>
#include <vector>

void probe();

/// What a probe has measured, for the report of a pass.
inline std::string measurement;
inline size_t comparisons = 0;

template <class... Parts> std::string text(const Parts &...parts) {
  std::ostringstream stream;
  stream.precision(17);
  (stream << ... << parts);
  return stream.str();
}

[[noreturn]] inline void conclude(const char *verdict, const std::string &detail) {
  std::printf("verdict: %s %s\n", verdict, detail.c_str());
  std::fflush(stdout);
  std::exit(0);
}

inline void need(cudaError_t result, const char *call) {
  if (result == cudaSuccess)
    return;
  bool isFault = result == cudaErrorIllegalAddress || result == cudaErrorLaunchTimeout ||
                 result == cudaErrorAssert ||
                 (result >= cudaErrorHardwareStackError && result <= cudaErrorLaunchFailure);
  conclude(isFault ? "crashed" : "refused", text(cudaGetErrorName(result), " from ", call));
}

/// The two APIs give an error the same number.
inline void need(CUresult result, const char *call) { need(cudaError_t(result), call); }

#define NEED(...) need(__VA_ARGS__, #__VA_ARGS__)

template <class... Parts> void expect(bool holds, const Parts &...otherwise) {
  ++comparisons;
  if (!holds)
    conclude("wrong", text(otherwise...));
}

/// `reference` gives the right value for an index.
template <class T, class Reference>
void expectEach(const char *what, const std::vector<T> &values, Reference reference) {
  for (size_t i = 0; i < values.size(); ++i) {
    T right = reference(i);
    expect(values[i] == right, what, ": element ", i, " is ", +values[i], ", not ", +right);
  }
}

/// Random values that are the same on every run. Integers may have any bits, and floating-point
/// values lie between -range and range.
template <class T> std::vector<T> randomValues(size_t count, double range = 1) {
  static std::mt19937_64 random; // NOLINT(bugprone-random-generator-seed)
  std::vector<T> values(count);
  for (T &value : values)
    if constexpr (std::is_integral_v<T>)
      value = T(random());
    else
      value = T(std::uniform_real_distribution<double>(-range, range)(random));
  return values;
}

template <class T> class DeviceArray {
public:
  explicit DeviceArray(const std::vector<T> &values) : count(values.size()) {
    NEED(cudaMalloc(&data, bytes()));
    NEED(cudaMemcpy(data, values.data(), bytes(), cudaMemcpyHostToDevice));
    NEED(cudaDeviceSynchronize());
  }
  explicit DeviceArray(size_t count) : DeviceArray(std::vector<T>(count)) {}
  DeviceArray(const DeviceArray &) = delete;
  ~DeviceArray() { cudaFree(data); }

  operator T *() const { return data; }
  size_t bytes() const { return count * sizeof(T); }

  /// Waits for every kernel.
  std::vector<T> read() const {
    std::vector<T> values(count);
    NEED(cudaGetLastError());
    NEED(cudaDeviceSynchronize());
    NEED(cudaMemcpy(values.data(), data, bytes(), cudaMemcpyDeviceToHost));
    return values;
  }

private:
  T *data = nullptr;
  size_t count;
};

constexpr unsigned blockSize = 128;

inline __device__ unsigned threadNumber() { return blockIdx.x * blockDim.x + threadIdx.x; }

template <class In, class Out, class Function>
__global__ void applyKernel(const In *a, const In *b, Out *results, Function function) {
  results[threadNumber()] = function(a[threadNumber()], b[threadNumber()]);
}

/// Computes function(a[i], b[i]) on the device, in one thread for each i. The size of the vectors
/// must be a multiple of blockSize.
template <class Out, class In, class Function>
std::vector<Out> onDevice(const std::vector<In> &a, const std::vector<In> &b, Function function) {
  DeviceArray<In> left(a), right(b);
  DeviceArray<Out> results(a.size());
  applyKernel<In, Out><<<a.size() / blockSize, blockSize>>>(left, right, results, function);
  return results.read();
}

// NOLINTNEXTLINE(misc-definitions-in-headers,bugprone-exception-escape): one file, one program.
int main() {
  probe();
  if (comparisons == 0)
    conclude("wrong", "the probe compared nothing");
  conclude("passed", measurement.empty() ? text(comparisons, " values compared") : measurement);
}
