// Libraries: code that belongs to no context, and is loaded into each that uses it. A program's
// own fat binaries are libraries too.
#pragma once

#include "runtime/module/module.h"

#include <span>

namespace redscale {

class Kernel;

class Library : public HandleObject<Library, CUlibrary, handles::Kind::Library>,
                public std::enable_shared_from_this<Library> {
public:
  struct Options {
    const CUlibraryOption *keys;
    void **values;
    unsigned count;
  };
  static Result<CUlibrary> load(const void *image, std::optional<size_t> size, Options options);
  static Result<CUlibrary> loadFile(const char *path, Options options);

  /// Makes the library for one of the program's own fat binaries. `image` must outlive the library,
  /// and is not read until it is needed.
  static Ref<Library> ofProgram(const void *image, Ref<ManagedVariables> managed);

  Library(const void *image, std::optional<size_t> size, Ref<ManagedVariables> managed)
      : image(image), size(size), managed(std::move(managed)) {}

  /// Unloads the library from every context that has it, waiting for each context's work first.
  Status unload();

  Found<DeviceCode> codeFor(const Device &device);
  /// Returns the code for the first device that the library has code for. It serves for looking up
  /// names, which are the same for all devices.
  Found<DeviceCode> anyCode();
  Found<Module> moduleIn(Context &context);

  Found<Kernel> kernel(std::string_view name);
  Result<unsigned> kernelCount();
  Status listKernels(std::span<CUkernel> room);

  Result<Variable> variable(std::string_view name, Context &context);
  Result<Variable> managedVariable(std::string_view name, Context &context);

private:
  Found<DeviceCode> codeForLocked(const Device &device);

  const void *image;
  std::optional<size_t> size;
  std::string ownImage;
  const Ref<ManagedVariables> managed;

  std::mutex mutex;
  bool unloaded = false;
  std::map<const Device *, Ref<DeviceCode>> code;
  /// The library's modules, keyed by the id of the context that owns each.
  std::map<uint64_t, CUmodule> modules;
  std::map<std::string, Ref<Kernel>, std::less<>> kernels;
};

class Kernel : public HandleObject<Kernel, CUkernel, handles::Kind::Kernel> {
public:
  Kernel(Ref<Library> library, std::string_view name) : library(std::move(library)), name(name) {}

  Found<Function> functionIn(Context &context);

  /// Returns the attributes that the kernel's functions on `device` inherit.
  static Found<KernelAttributes> attributesOf(CUkernel handle, const Device &device);

  const Ref<Library> library;
  const std::string name;

private:
  friend class Library;
};

Result<CUfunction> functionOfKernel(CUfunction kernel, Context &context);

/// Finds the function to launch in `context`. `handle` may also be a CUkernel, which CUDA lets
/// programs cast to a CUfunction.
Found<Function> findFunction(CUfunction handle, Context &context);

/// Like findFunction(), but it takes locks only the first time that a thread uses a kernel in a
/// context.
[[gnu::always_inline]] inline Held<Function> pinFunction(CUfunction handle, Context &context) {
  if (handles::kindOf(addressOf(handle)) == handles::Kind::Kernel) [[unlikely]]
    if (Status status = functionOfKernel(handle, context).storeIn(handle); status.failed())
      return status;
  return Function::pin(handle);
}

} // namespace redscale
