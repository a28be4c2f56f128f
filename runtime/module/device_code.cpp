#include "runtime/module/device_code.h"

#include "common/fat_binary.h"
#include "runtime/base/limits.h"

#include <filesystem>
#include <fstream>
#include <sstream>

namespace redscale {

KernelAttributes::KernelAttributes(const KernelInfo &info, unsigned cudaArch)
    : info(info),
      dynamicSharedLimit(int(limits::sharedPerBlock -
                             std::min(info.programSharedBytes(), limits::sharedPerBlock))),
      cudaArch(cudaArch), carveout(CU_SHAREDMEM_CARVEOUT_DEFAULT) {}

KernelAttributes::KernelAttributes(const KernelAttributes *inherited)
    : info(inherited->info), dynamicSharedLimit(&inherited->dynamicSharedLimit),
      cudaArch(inherited->cudaArch), carveout(&inherited->carveout) {}

Result<int> KernelAttributes::attribute(int which) const {
  switch (which) {
  case CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK:
    return int(info.maxThreads);
  case CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES:
    return int(info.programSharedBytes());
  case CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES:
    return int(info.privateBytes);
  case CU_FUNC_ATTRIBUTE_NUM_REGS:
    return int(info.registers);
  case CU_FUNC_ATTRIBUTE_PTX_VERSION:
  case CU_FUNC_ATTRIBUTE_BINARY_VERSION:
    return int(cudaArch);
  case CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES:
    return int(dynamicSharedLimit);
  case CU_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT:
    return int(carveout);
  default:
    // The rest are about constant banks, cache modes and clusters, which no kernel here uses.
    if (unsigned(which) >= CU_FUNC_ATTRIBUTE_MAX)
      return invalidValue("there is no such function attribute");
    return 0;
  }
}

Status KernelAttributes::setAttribute(int which, int value) {
  if (which == CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES) {
    if (value < 0 || info.sharedBytes + value > limits::sharedPerBlockOptIn)
      return invalidValue("a block can have 64 KiB of shared memory, static and dynamic together");
    dynamicSharedLimit.set(value);
    return success;
  }
  if (which == CU_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT) {
    if (value < CU_SHAREDMEM_CARVEOUT_DEFAULT || value > CU_SHAREDMEM_CARVEOUT_MAX_SHARED)
      return invalidValue("the carveout is a percentage, or -1");
    carveout.set(value);
    return success;
  }
  if (which >= CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_WIDTH && which < CU_FUNC_ATTRIBUTE_MAX)
    return fail(CUDA_ERROR_NOT_SUPPORTED, "RDNA has no thread block clusters");
  return invalidValue("this function attribute cannot be set");
}

Status KernelAttributes::parameter(size_t index, size_t &offset, size_t *size) const {
  if (index >= info.parameters.size())
    return invalidValue("the kernel has no parameter with this index");
  offset = info.parameters[index].offset;
  setIfWanted(size, info.parameters[index].size);
  return success;
}

DeviceCode::DeviceCode(CodeObject read) : object(std::move(read)) {
  for (const auto &[name, info] : object.kernels)
    kernels.try_emplace(name, info, object.cudaArch);
}

Found<DeviceCode> DeviceCode::read(const void *image, std::optional<size_t> size,
                                   std::string_view target) {
  Result<CodeObject> object = readCodeObject(image, size, target);
  if (object.failed())
    return object.status();
  return std::make_shared<DeviceCode>(std::move(*object));
}

Result<std::string> readImageFile(const char *path) {
  std::ifstream file(path, std::ios::binary);
  if (!file)
    return fail(CUDA_ERROR_FILE_NOT_FOUND, "the file cannot be opened");
  // Refuse a character device such as /dev/zero, whose contents never end.
  std::error_code error;
  if (std::filesystem::is_character_file(path, error) ||
      (std::filesystem::file_size(path, error) > largestImage && !error))
    return fail(CUDA_ERROR_INVALID_IMAGE, "the file is a device, or is larger than 4 GiB");
  std::stringstream contents;
  contents << file.rdbuf();
  return std::move(contents).str();
}

} // namespace redscale
