// The runtime's reader of module images. What it accepts goes on to HIP and the device's loader.
#include "runtime/module/code_object.h"
#include "fuzz/fuzzer.h"

using namespace redscale;

// The runtime's own headers declare the types of cuda.h, so that cannot be included too.
extern "C" {
CUresult cuInit(unsigned flags);
CUresult cuDevicePrimaryCtxRetain(CUcontext *context, CUdevice device);
CUresult cuCtxSetCurrent(CUcontext context);
CUresult cuModuleLoadData(CUmodule *module, const void *image);
CUresult cuModuleGetFunction(CUfunction *function, CUmodule module, const char *name);
CUresult cuModuleGetGlobal_v2(CUdeviceptr *address, size_t *size, CUmodule module,
                              const char *name);
CUresult cuModuleUnload(CUmodule module);
}

namespace {

bool start() {
  CUcontext context = nullptr;
  return !cuInit(0) && !cuDevicePrimaryCtxRetain(&context, 0) && !cuCtxSetCurrent(context);
}

void load(const void *image, const CodeObject &code) {
  CUmodule module = nullptr;
  CUresult result = cuModuleLoadData(&module, image);
  require(result == CUDA_SUCCESS || result == CUDA_ERROR_INVALID_IMAGE ||
              result == CUDA_ERROR_NO_BINARY_FOR_GPU || result == CUDA_ERROR_OUT_OF_MEMORY,
          "a bad image is called one");
  if (result != CUDA_SUCCESS)
    return;
  CUfunction function = nullptr;
  for (const auto &[name, kernel] : code.kernels)
    cuModuleGetFunction(&function, module, name.c_str());
  CUdeviceptr address = 0;
  for (const auto &[name, size] : code.variables)
    cuModuleGetGlobal_v2(&address, nullptr, module, name.c_str());
  require(cuModuleUnload(module) == CUDA_SUCCESS, "a module can be unloaded");
}

} // namespace

void fuzz(std::string_view input) {
  static const bool started = start();
  require(started, "the driver starts; is REDSCALE_DEVICE set?");
  std::string terminated(input);
  (void)readCodeObject(terminated.c_str(), terminated.size(), "gfx1100");
  const void *image = beforeGuardPage(input);
  if (Result<CodeObject> code = readCodeObject(image, std::nullopt, "gfx1100"); code.ok())
    load(image, *code);
}
