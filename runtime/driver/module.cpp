// Modules, and the functions and variables in them.
#include "generated/driver_bodies.h"

#include <algorithm>
#include <fstream>
#include <sstream>

namespace redscale::driver {
namespace {

Status load(Context &context, CUmodule &handle, const void *image, std::optional<size_t> size) {
  Found<Module> module = Module::load(context, image, size);
  if (module)
    handle = (*module)->handle();
  return module.status();
}

} // namespace

Status impl::cuModuleLoad(Context &current, CUmodule &module, const char *path) {
  std::ifstream file(path, std::ios::binary);
  if (!file)
    return fail(CUDA_ERROR_FILE_NOT_FOUND, "the file cannot be opened");
  std::stringstream contents;
  contents << file.rdbuf();
  std::string image = std::move(contents).str();
  return load(current, module, image.c_str(), image.size());
}

Status impl::cuModuleLoadData(Context &current, CUmodule &module, const void *image) {
  return load(current, module, image, std::nullopt);
}

Status impl::cuModuleLoadFatBinary(Context &current, CUmodule &module, const void *image) {
  return cuModuleLoadData(current, module, image);
}

Status impl::cuModuleLoadDataEx(Context &current, CUmodule &module, const void *image,
                                unsigned int count, CUjit_option *options, void **values) {
  if (count && (!options || !values))
    return invalidValue("the options or their values are null");
  // The options steer a compiler, and the image is compiled already. So the logs stay empty.
  std::span given(options, count);
  for (auto [log, size] :
       {std::pair{CU_JIT_INFO_LOG_BUFFER, CU_JIT_INFO_LOG_BUFFER_SIZE_BYTES},
        std::pair{CU_JIT_ERROR_LOG_BUFFER, CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES}}) {
    size_t logAt = std::ranges::find(given, log) - given.begin();
    size_t sizeAt = std::ranges::find(given, size) - given.begin();
    if (logAt < count && sizeAt < count && values[logAt] && std::exchange(values[sizeAt], nullptr))
      *static_cast<char *>(values[logAt]) = '\0';
  }
  return cuModuleLoadData(current, module, image);
}

Status impl::cuModuleUnload(Module &module) { return module.unload(); }

Status impl::cuModuleGetLoadingMode(CUmoduleLoadingMode &mode) {
  mode = CU_MODULE_LAZY_LOADING;
  return success;
}

Status impl::cuModuleGetFunction(CUfunction &handle, Module &module, const char *name) {
  Found<Function> function = module.function(name);
  if (function)
    handle = (*function)->handle();
  return function.status();
}

Status impl::cuModuleGetFunctionCount(unsigned int &count, Module &module) {
  count = module.code->object.kernels.size();
  return success;
}

Status impl::cuModuleEnumerateFunctions(CUfunction *handles, unsigned int room, Module &module) {
  for (const auto &[name, info] : module.code->object.kernels) {
    if (room-- == 0)
      break;
    if (Status failed = cuModuleGetFunction(*handles++, module, name.c_str()))
      return failed;
  }
  return success;
}

Status impl::cuModuleGetGlobal(CUdeviceptr *address, size_t *size, Module &module,
                               const char *name) {
  if (!address && !size)
    return invalidValue("both results are null");
  Result<Variable> variable = module.variable(name);
  if (variable) {
    setIfWanted(address, variable->address);
    setIfWanted(size, variable->size);
  }
  return variable.status();
}

Status impl::cuFuncGetAttribute(int &value, CUfunction_attribute which, Function &function) {
  return function.attribute(numberOf(which)).storeIn(value);
}

Status impl::cuFuncSetAttribute(Function &function, CUfunction_attribute which, int value) {
  return function.setAttribute(numberOf(which), value);
}

Status impl::cuFuncSetCacheConfig(Function &, CUfunc_cache config) {
  return ContextSettings::checkCacheConfig(numberOf(config));
}

Status impl::cuFuncSetSharedMemConfig(Function &, CUsharedconfig config) {
  return ContextSettings::checkBankConfig(numberOf(config));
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
