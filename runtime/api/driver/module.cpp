// Modules, and the functions and variables in them.
#include "generated/driver_bodies.h"

#include "runtime/module/jit_options.h"

namespace redscale::driver {

Status impl::cuModuleLoad(Context &current, CUmodule &module, const char *path) {
  Result<std::string> image = readImageFile(path);
  return image.ok() ? storeHandle(Module::load(current, image->c_str(), image->size()), module)
                    : image.status();
}

Status impl::cuModuleLoadData(Context &current, CUmodule &module, const void *image) {
  return storeHandle(Module::load(current, image, std::nullopt), module);
}

Status impl::cuModuleLoadFatBinary(Context &current, CUmodule &module, const void *image) {
  return cuModuleLoadData(current, module, image);
}

Status impl::cuModuleLoadDataEx(Context &current, CUmodule &module, const void *image,
                                unsigned int count, CUjit_option *options, void **values) {
  return JitOptions{options, values, count}.run(
      [&] { return cuModuleLoadData(current, module, image); });
}

Status impl::cuModuleUnload(Module &module) {
  return module.belongsToLibrary ? fail(CUDA_ERROR_NOT_PERMITTED, "the module is a library's")
                                 : module.unload();
}

Status impl::cuModuleGetLoadingMode(CUmoduleLoadingMode &mode) {
  mode = CU_MODULE_LAZY_LOADING;
  return success;
}

Status impl::cuModuleGetFunction(CUfunction &handle, Module &module, const char *name) {
  return storeHandle(module.function(name), handle);
}

Status impl::cuModuleGetFunctionCount(unsigned int &count, Module &module) {
  count = module.code->object.kernels.size();
  return success;
}

Status impl::cuModuleEnumerateFunctions(CUfunction *handles, unsigned int room, Module &module) {
  for (const auto &[name, info] : module.code->object.kernels) {
    if (room-- == 0)
      break;
    if (Status status = cuModuleGetFunction(*handles++, module, name.c_str()); status.failed())
      return status;
  }
  return success;
}

Status impl::cuModuleGetGlobal(CUdeviceptr *address, size_t *size, Module &module,
                               const char *name) {
  return storeVariable(module.variable(name), address, size);
}

Status impl::cuFuncGetAttribute(int &value, CUfunction_attribute which, Function &function) {
  return function.attribute(enumValue(which)).storeIn(value);
}

Status impl::cuFuncSetAttribute(Function &function, CUfunction_attribute which, int value) {
  return function.setAttribute(enumValue(which), value);
}

Status impl::cuFuncSetCacheConfig(Function &, CUfunc_cache config) {
  return ContextSettings::checkCacheConfig(enumValue(config));
}

Status impl::cuFuncSetSharedMemConfig(Function &, CUsharedconfig config) {
  return ContextSettings::checkBankConfig(enumValue(config));
}

Status impl::cuFuncGetModule(CUmodule &module, Function &function) {
  module = function.code->handle;
  return success;
}

Status impl::cuFuncGetName(const char *&name, Function &function) {
  name = function.name.c_str();
  return success;
}

Status impl::cuFuncGetParamInfo(Function &function, size_t index, size_t &offset, size_t *size) {
  return function.parameter(index, offset, size);
}

// A function is loaded before its handle is given out, so a live handle is all these need.
Status impl::cuFuncIsLoaded(CUfunctionLoadingState &state, Function &) {
  state = CU_FUNCTION_LOADING_STATE_LOADED;
  return success;
}

Status impl::cuFuncLoad(Function &) { return checkGpuUsable(); }

} // namespace redscale::driver
