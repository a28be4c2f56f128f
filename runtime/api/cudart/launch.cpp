// Kernels: launches, attributes and occupancy.
#include "generated/cudart_bodies.h"

#include "runtime/module/launch.h"
#include "runtime/module/occupancy.h"

namespace redscale::cudart {
namespace {

Status submit(const Launch &launch, Function &function, Stream &stream) {
  if (launch.hasValidShape()) [[likely]]
    return launch.submitWithValidShape(function, stream);
  // From CUDA 13 on, a bad shape gives the driver API's error instead.
  if (libraryVersion < 13000)
    return fail(cudaErrorInvalidConfiguration, "the grid or the block is empty or too large");
  return launch.submit(function, stream);
}

/// The stack of pending <<<...>>> configurations. It needs more than one entry because evaluating a
/// launch's arguments may launch another kernel.
struct Configurations {
  struct Entry {
    uint3 grid, block;
    size_t shared;
    cudaStream_t stream;
  } entries[32];
  unsigned count;
};
thread_local Configurations configurations;

} // namespace

Status impl::cudaLaunchKernel(Function &function, dim3 grid, dim3 block, void **arguments,
                              size_t shared, Stream &stream) {
  return submit({grid, block, shared, arguments}, function, stream);
}

Status impl::cudaLaunchCooperativeKernel(Function &function, dim3 grid, dim3 block,
                                         void **arguments, size_t shared, Stream &stream) {
  return submit({grid, block, shared, arguments, true}, function, stream);
}

Status impl::cudaLaunchKernelExC(const cudaLaunchConfig_t &config, Function &function,
                                 void **arguments, NullStream meaning) {
  // The two APIs give launch attributes the same numbers and the same layout.
  static_assert(sizeof(cudaLaunchAttribute) == sizeof(CUlaunchAttribute));
  Launch launch{config.gridDim, config.blockDim, config.dynamicSmemBytes, arguments};
  if (Status status =
          launch.apply(reinterpret_cast<const CUlaunchAttribute *>(config.attrs), config.numAttrs);
      status.failed())
    return status;
  Held<Stream> stream = findStream(config.stream, meaning);
  return stream.ok() ? submit(launch, function, **stream) : stream.status();
}

Status impl::cudaGetFuncBySymbol(cudaFunction_t &handle, Function &function) {
  handle = function.handle();
  return success;
}

Status impl::cudaFuncGetAttributes(cudaFuncAttributes &attributes, Function &function) {
  auto get = [&function](CUfunction_attribute which) { return *function.attribute(which); };
  attributes = {};
  attributes.sharedSizeBytes = get(CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES);
  attributes.localSizeBytes = get(CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES);
  attributes.maxThreadsPerBlock = get(CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK);
  attributes.numRegs = get(CU_FUNC_ATTRIBUTE_NUM_REGS);
  attributes.ptxVersion = get(CU_FUNC_ATTRIBUTE_PTX_VERSION);
  attributes.binaryVersion = get(CU_FUNC_ATTRIBUTE_BINARY_VERSION);
  attributes.maxDynamicSharedSizeBytes = get(CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES);
  attributes.preferredShmemCarveout = get(CU_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT);
  return success;
}

Status impl::cudaFuncSetAttribute(Function &function, cudaFuncAttribute which, int value) {
  return function.setAttribute(enumValue(which), value);
}

Status impl::cudaFuncSetCacheConfig(Function &, cudaFuncCache config) {
  return ContextSettings::checkCacheConfig(enumValue(config));
}

Status impl::cudaFuncSetSharedMemConfig(Function &, cudaSharedMemConfig config) {
  return ContextSettings::checkBankConfig(enumValue(config));
}

Status impl::cudaFuncGetName(const char *&name, Function &function) {
  name = function.name.c_str();
  return success;
}

Status impl::cudaFuncGetParamInfo(Function &function, size_t index, size_t &offset, size_t *size) {
  return function.parameter(index, offset, size);
}

Status impl::cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int &blocks, Function &function,
                                                                    int threads, size_t shared,
                                                                    unsigned int flags) {
  return blocksPerSm(function, threads, shared, flags).storeIn(blocks);
}

Status impl::cudaOccupancyMaxActiveBlocksPerMultiprocessor(int &blocks, Function &function,
                                                           int threads, size_t shared) {
  return blocksPerSm(function, threads, shared, 0).storeIn(blocks);
}

Status impl::cudaOccupancyAvailableDynamicSMemPerBlock(size_t &shared, Function &function,
                                                       int blocks, int threads) {
  return availableShared(function, blocks, threads).storeIn(shared);
}

// These two convert a double argument for a device without double precision. Every device has it,
// so they do nothing.
Status impl::cudaSetDoubleForDevice(double *) { return success; }
Status impl::cudaSetDoubleForHost(double *) { return success; }

extern "C" {

/// The cudaOccupancyMaxPotentialBlockSize templates in the headers call this.
cudaError_t __redscaleBestBlockSize(int *blocks, int *threads, const void *kernel,
                                    size_t (*sharedFor)(void *, int), void *callable,
                                    int threadLimit, unsigned flags) {
  return enter("cudaOccupancyMaxPotentialBlockSize", [&]() -> Status {
    if (Status status = blocks && threads ? requireDriver() : invalidValue("a result is null");
        status.failed())
      return status;
    Found<Function> function = findKernel(kernel);
    if (function.failed())
      return function.status();
    auto sharedBytes = [=](int size) { return sharedFor(callable, size); };
    return bestBlockSize(*blocks, *threads, **function, (*function)->code->owner->sms, sharedBytes,
                         threadLimit, flags);
  });
}

/// Compiled code calls this for <<<...>>>, and skips the launch unless it returns 0.
unsigned __cudaPushCallConfiguration(dim3 grid, dim3 block, size_t shared, cudaStream_t stream) {
  if (configurations.count == std::size(configurations.entries))
    return lastError = cudaErrorInvalidConfiguration;
  configurations.entries[configurations.count++] = {grid, block, shared, stream};
  return 0;
}

cudaError_t __cudaPopCallConfiguration(dim3 *grid, dim3 *block, size_t *shared,
                                       cudaStream_t *stream) {
  // clang's stub launches regardless of the result. So if there is no configuration, it gets an
  // empty grid, which the launch refuses.
  Configurations::Entry entry{};
  if (configurations.count)
    entry = configurations.entries[--configurations.count];
  *grid = entry.grid;
  *block = entry.block;
  *shared = entry.shared;
  *stream = entry.stream;
  return entry.grid.x ? cudaSuccess : cudaErrorMissingConfiguration;
}

} // extern "C"

} // namespace redscale::cudart
