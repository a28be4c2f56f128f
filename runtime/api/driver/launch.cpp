// Kernel launches and occupancy.
#include "generated/driver_bodies.h"

#include "runtime/module/launch.h"
#include "runtime/module/library.h"
#include "runtime/module/occupancy.h"

namespace redscale::driver {
namespace {

[[gnu::always_inline]] inline Status submit(const Launch &launch, void **extra, CUfunction handle,
                                            Stream &stream) {
  Held<Function> function = pinFunction(handle, *stream.context);
  if (function.failed())
    return function.status();
  return extra ? launch.submitPacked(extra, **function, stream) : launch.submit(**function, stream);
}

/// Finds a function. A CUkernel in its place means that kernel's function in the current context.
Found<Function> findHere(CUfunction handle) {
  Found<Context> current = findCurrentContext();
  return current.ok() ? findFunction(handle, **current) : Function::find(handle);
}

} // namespace

Status impl::cuLaunchKernel(CUfunction function, unsigned int gridX, unsigned int gridY,
                            unsigned int gridZ, unsigned int blockX, unsigned int blockY,
                            unsigned int blockZ, unsigned int shared, Stream &stream,
                            void **arguments, void **extra) {
  return submit({{gridX, gridY, gridZ}, {blockX, blockY, blockZ}, shared, arguments}, extra,
                function, stream);
}

Status impl::cuLaunchCooperativeKernel(CUfunction function, unsigned int gridX, unsigned int gridY,
                                       unsigned int gridZ, unsigned int blockX, unsigned int blockY,
                                       unsigned int blockZ, unsigned int shared, Stream &stream,
                                       void **arguments) {
  Launch launch{{gridX, gridY, gridZ}, {blockX, blockY, blockZ}, shared, arguments, true};
  return submit(launch, nullptr, function, stream);
}

Status impl::cuLaunchKernelEx(const CUlaunchConfig &config, CUfunction function, void **arguments,
                              void **extra, NullStream meaning) {
  Launch launch{{config.gridDimX, config.gridDimY, config.gridDimZ},
                {config.blockDimX, config.blockDimY, config.blockDimZ},
                config.sharedMemBytes,
                arguments};
  if (Status status = launch.apply(config.attrs, config.numAttrs); status.failed())
    return status;
  Held<Stream> stream = findStream(config.hStream, meaning);
  return stream.ok() ? submit(launch, extra, function, **stream) : stream.status();
}

Status impl::cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int &blocks, CUfunction handle,
                                                                  int threads, size_t shared,
                                                                  unsigned int flags) {
  Found<Function> function = findHere(handle);
  return function.ok() ? blocksPerSm(**function, threads, shared, flags).storeIn(blocks)
                       : function.status();
}

Status impl::cuOccupancyMaxActiveBlocksPerMultiprocessor(int &blocks, CUfunction handle,
                                                         int threads, size_t shared) {
  return cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(blocks, handle, threads, shared, 0);
}

Status impl::cuOccupancyMaxPotentialBlockSizeWithFlags(int &blocks, int &threads, CUfunction handle,
                                                       CUoccupancyB2DSize sharedFor, size_t shared,
                                                       int threadLimit, unsigned int flags) {
  Found<Function> function = findHere(handle);
  if (function.failed())
    return function.status();
  auto sharedBytes = [=](int size) { return sharedFor ? sharedFor(size) : shared; };
  // The driver API sizes the grid for the current context's SMs. The runtime API uses the whole
  // device.
  Found<Context> current = findCurrentContext();
  const SmSet &sms = (current.ok() ? *current : (*function)->code->owner)->sms;
  return bestBlockSize(blocks, threads, **function, sms, sharedBytes, threadLimit, flags);
}

Status impl::cuOccupancyMaxPotentialBlockSize(int &blocks, int &threads, CUfunction handle,
                                              CUoccupancyB2DSize sharedFor, size_t shared,
                                              int threadLimit) {
  return cuOccupancyMaxPotentialBlockSizeWithFlags(blocks, threads, handle, sharedFor, shared,
                                                   threadLimit, 0);
}

Status impl::cuOccupancyAvailableDynamicSMemPerBlock(size_t &shared, CUfunction handle, int blocks,
                                                     int threads) {
  Found<Function> function = findHere(handle);
  return function.ok() ? availableShared(**function, blocks, threads).storeIn(shared)
                       : function.status();
}

} // namespace redscale::driver
