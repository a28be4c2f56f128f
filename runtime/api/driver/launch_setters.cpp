// CUDA 3's way to launch: the block, shared memory and arguments are set on the function first.
#include "generated/driver_bodies.h"

#include "runtime/base/limits.h"
#include "runtime/module/launch.h"

#include <cstring>

namespace redscale::driver {
namespace {

constexpr Status tooLong = invalidValue("a kernel's parameters take at most 32,764 bytes");

Status setArgument(Function &function, int offset, const void *value, size_t size) {
  if (offset < 0 || offset + size > limits::parameterBytes)
    return tooLong;
  if (!value)
    return size ? invalidValue("the value is null") : success;
  std::lock_guard lock(function.preset.mutex);
  std::vector<char> &arguments = function.preset.arguments;
  arguments.resize(std::max(arguments.size(), offset + size));
  std::memcpy(arguments.data() + offset, value, size);
  return success;
}

Status launchOnNullStream(Function &function, int width, int height) {
  Found<Stream> stream = findStream(nullptr, NullStream::Legacy);
  return stream.ok() ? impl::cuLaunchGridAsync(function, width, height, **stream) : stream.status();
}

} // namespace

Status impl::cuFuncSetBlockShape(Function &function, int x, int y, int z) {
  dim3 block(x, y, z);
  if (!Launch{{}, block}.hasValidShape())
    return invalidValue("the block is empty, or larger than the device allows");
  std::lock_guard lock(function.preset.mutex);
  function.preset.block = block;
  return success;
}

Status impl::cuFuncSetSharedSize(Function &function, unsigned int size) {
  if (size > function.dynamicSharedLimit)
    return invalidValue("more dynamic shared memory than the kernel's attribute allows");
  std::lock_guard lock(function.preset.mutex);
  function.preset.sharedBytes = size;
  return success;
}

Status impl::cuParamSetSize(Function &function, unsigned int size) {
  if (size > limits::parameterBytes)
    return tooLong;
  std::lock_guard lock(function.preset.mutex);
  function.preset.arguments.resize(size);
  return success;
}

Status impl::cuParamSeti(Function &function, int offset, unsigned int value) {
  return setArgument(function, offset, &value, sizeof value);
}

Status impl::cuParamSetf(Function &function, int offset, float value) {
  return setArgument(function, offset, &value, sizeof value);
}

Status impl::cuParamSetv(Function &function, int offset, void *value, unsigned int size) {
  return setArgument(function, offset, value, size);
}

Status impl::cuLaunch(Function &function) { return launchOnNullStream(function, 1, 1); }

Status impl::cuLaunchGrid(Function &function, int width, int height) {
  return launchOnNullStream(function, width, height);
}

Status impl::cuLaunchGridAsync(Function &function, int width, int height, Stream &stream) {
  std::lock_guard lock(function.preset.mutex);
  auto &[mutex, block, sharedBytes, arguments] = function.preset;
  size_t size = arguments.size();
  void *extra[] = {CU_LAUNCH_PARAM_BUFFER_POINTER, arguments.data(), CU_LAUNCH_PARAM_BUFFER_SIZE,
                   &size, CU_LAUNCH_PARAM_END};
  return cuLaunchKernel(function.handle(), width, height, 1, block.x, block.y, block.z, sharedBytes,
                        stream, nullptr, extra);
}

} // namespace redscale::driver
