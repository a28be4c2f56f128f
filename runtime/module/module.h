// Loaded modules and their kernels.
#pragma once

#include "runtime/context/context.h"
#include "runtime/module/device_code.h"
#include "runtime/module/managed_variables.h"

namespace redscale {

/// A code object that is loaded in HIP. Functions share ownership of it, so it stays loaded while
/// another thread is launching one.
struct LoadedCode {
  LoadedCode(Ref<Context> owner, Ref<DeviceCode> source)
      : owner(std::move(owner)), source(std::move(source)), object(this->source->object) {}
  LoadedCode(const LoadedCode &) = delete;
  ~LoadedCode();

  const Ref<Context> owner;
  const Ref<DeviceCode> source;
  const CodeObject &object;
  hip::Module module = nullptr;
  CUmodule handle = nullptr;
};

class Function : public HandleObject<Function, CUfunction, handles::Kind::Function>,
                 public KernelAttributes,
                 public std::enable_shared_from_this<Function> {
public:
  Function(Ref<LoadedCode> code, const std::string &name, const KernelAttributes &inherited,
           hip::Function kernel)
      : KernelAttributes(&inherited), code(std::move(code)), name(name), kernel(kernel) {}

  const Ref<LoadedCode> code;
  const std::string &name;
  const hip::Function kernel;
  /// The kernel's host stub, if the runtime API registered it.
  std::atomic<const void *> stub{nullptr};
  /// Null unless the function was obtained from a library's CUkernel.
  std::atomic<CUkernel> libraryKernel{nullptr};

  /// What cuFuncSetBlockShape, cuParamSeti and the related calls have set for cuLaunchGrid.
  struct {
    std::mutex mutex;
    dim3 block;
    size_t sharedBytes = 0;
    std::vector<char> arguments;
  } preset;

private:
  friend class Module;
};

class Module : public HandleObject<Module, CUmodule, handles::Kind::Module> {
public:
  static Found<Module> load(Context &context, const void *image, std::optional<size_t> size);
  /// Loads one module of a library. All modules of a library share its code and its managed
  /// variables.
  static Found<Module> load(Context &context, Ref<DeviceCode> source,
                            Ref<ManagedVariables> managed);

  Module(Ref<LoadedCode> code, Ref<ManagedVariables> managed)
      : code(std::move(code)), managed(std::move(managed)) {}
  ~Module();

  /// Waits for the context's work, and then unloads the module.
  Status unload();

  Found<Function> function(std::string_view name);
  Result<Variable> variable(std::string_view name);

  /// Writes a variable directly, without a stream. Use it only before any kernel of the module has
  /// run.
  Status initialize(std::string_view name, const void *value, size_t size);

  const Ref<LoadedCode> code;
  /// If this is set, only the library may unload the module.
  std::atomic<bool> belongsToLibrary{false};

private:
  Status describeDevice();
  Status connectManagedVariables();
  /// Finds a global of the code object. For a managed variable, that is the pointer to its storage.
  Result<Variable> global(std::string_view name);

  const Ref<ManagedVariables> managed;
  std::mutex mutex;
  std::map<std::string_view, Ref<Function>> functions;
  std::map<std::string_view, Variable> variables;
};

} // namespace redscale
