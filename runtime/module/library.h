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

  /// `image` lasts as long as the library, and is not read until it is needed.
  static Ref<Library> ofProgram(const void *image, Ref<ManagedVariables> managed);

  Library(const void *image, std::optional<size_t> size, Ref<ManagedVariables> managed)
      : image(image), size(size), managed(std::move(managed)) {}

  /// Waits for the work of each context that it is loaded in.
  Status unload();

  Found<DeviceCode> codeFor(const Device &device);
  /// The code of the first device that it has any for: names are the same on all.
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
  /// By the id of their context, which owns them.
  std::map<uint64_t, CUmodule> modules;
  std::map<std::string, Ref<Kernel>, std::less<>> kernels;
};

class Kernel : public HandleObject<Kernel, CUkernel, handles::Kind::Kernel> {
public:
  Kernel(Ref<Library> library, std::string_view name) : library(std::move(library)), name(name) {}

  Found<Function> functionIn(Context &context);

  /// What its functions on that device start with.
  static Found<KernelAttributes> attributesOf(CUkernel handle, const Device &device);

  const Ref<Library> library;
  const std::string name;

private:
  friend class Library;
};

Result<CUfunction> functionOfKernel(CUfunction kernel, Context &context);

/// Launches take a CUkernel, cast, in place of a function. `context` is where it is to run.
Found<Function> findFunction(CUfunction handle, Context &context);

/// The same, but a thread takes locks only the first time that it meets a kernel in a context.
[[gnu::always_inline]] inline Held<Function> pinFunction(CUfunction handle, Context &context) {
  if (handles::kindOf(addressOf(handle)) == handles::Kind::Kernel) [[unlikely]]
    if (Status status = functionOfKernel(handle, context).storeIn(handle); status.failed())
      return status;
  return Function::pin(handle);
}

} // namespace redscale
