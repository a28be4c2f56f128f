// Loaded modules and their kernels.
#pragma once

#include "runtime/core/address_space.h"
#include "runtime/core/code_object.h"
#include "runtime/core/context.h"

namespace redscale {

/// A code object in HIP. Its functions keep it loaded while another thread is launching them.
struct LoadedCode {
  LoadedCode(Ref<Context> owner, CodeObject object)
      : owner(std::move(owner)), object(std::move(object)) {}
  LoadedCode(const LoadedCode &) = delete;
  ~LoadedCode();

  const Ref<Context> owner;
  const CodeObject object;
  hip::Module module = nullptr;
  CUmodule handle = nullptr;
};

class Function : public Handled<Function, CUfunction, handles::Kind::Function> {
public:
  Function(Ref<LoadedCode> code, const std::string &name, const KernelInfo &info,
           hip::Function kernel);

  Result<int> attribute(int which) const;
  Status setAttribute(int which, int value);
  Status parameter(size_t index, size_t &offset, size_t *size) const;

  const Ref<LoadedCode> code;
  const std::string &name;
  const KernelInfo &info;
  const hip::Function kernel;
  std::atomic<size_t> dynamicSharedLimit;

private:
  friend class Module;
  std::atomic<int> carveout{CU_SHAREDMEM_CARVEOUT_DEFAULT};
};

struct Variable {
  Address address;
  size_t size;
};

class Module : public Handled<Module, CUmodule, handles::Kind::Module> {
public:
  static Found<Module> load(Context &context, const void *image, std::optional<size_t> size);

  explicit Module(Ref<LoadedCode> code) : code(std::move(code)) {}
  ~Module();

  /// Waits for the context's work first.
  Status unload();

  Found<Function> function(std::string_view name);
  Result<Variable> variable(std::string_view name);

  /// Writes a variable before any kernel has used it, without a stream.
  Status initialize(std::string_view name, const void *value, size_t size);

  const Ref<LoadedCode> code;

private:
  Status describeDevice();

  std::mutex mutex;
  std::map<std::string_view, Ref<Function>> functions;
  std::map<std::string_view, Variable> variables;
};

} // namespace redscale
