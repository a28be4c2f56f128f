// The hooks through which a program's constructors register its fat binaries. A binary is loaded
// into a context when one of its symbols is first used there.
#include "runtime/api/cudart/front.h"
#include "runtime/module/function_cache.h"
#include "runtime/module/library.h"

#include <algorithm>
#include <cstring>
#include <list>

namespace redscale::cudart {
namespace {

/// What clang passes to __cudaRegisterFatBinary.
struct FatBinaryWrapper {
  uint32_t magic, version;
  const void *image;
};

struct Symbol {
  const void *address;
  const char *name;
};

struct Binary {
  const void *image = nullptr;
  /// Until __cudaRegisterFatBinaryEnd sets this, only the registering thread uses the two lists. So
  /// adding to them takes no lock.
  bool isComplete = false;
  std::vector<Symbol> kernels, variables;
  Ref<ManagedVariables> managed = std::make_shared<ManagedVariables>();
  /// Null until the binary is first used.
  Ref<Library> library;
};

/// Registering a symbol only appends it to a list, which keeps start-up cheap. A symbol is searched
/// for when it is first used, and then cached in `used`.
struct Registry {
  struct Place {
    Binary *binary;
    const char *name;
  };

  std::mutex mutex;
  /// In the order of their registration.
  std::list<Binary> binaries;
  std::map<std::pair<const void *, bool>, Place> used;

  /// An inline kernel or variable has one address on the host, but a copy in each binary. This
  /// finds the copy that was registered first, which does not change when later libraries are
  /// loaded or unloaded.
  const Place *find(const void *address, bool isKernel) {
    if (auto known = used.find({address, isKernel}); known != used.end())
      return &known->second;
    for (Binary &binary : binaries)
      if (binary.isComplete)
        for (const Symbol &symbol : isKernel ? binary.kernels : binary.variables)
          if (symbol.address == address)
            return &(used[{address, isKernel}] = {&binary, symbol.name});
    return nullptr;
  }
};
Registry &registry() {
  static auto *all = new Registry;
  return *all;
}

Binary &binaryOf(void **handle) { return *reinterpret_cast<Binary *>(handle); }

struct Registered {
  Ref<Library> library;
  const char *name;
};

std::optional<Registered> findSymbol(const void *address, bool isKernel) {
  std::lock_guard lock(registry().mutex);
  const Registry::Place *found = registry().find(address, isKernel);
  if (!found)
    return std::nullopt;
  Binary &binary = *found->binary;
  if (!binary.library)
    binary.library = Library::ofProgram(binary.image, binary.managed);
  return Registered{binary.library, found->name};
}

constexpr Status notInDeviceCode =
    fail(cudaErrorInvalidDeviceFunction, "the kernel is not in the device code");

Found<Function> loadKernel(const void *stub, Context &context) {
  std::optional<Registered> symbol = findSymbol(stub, true);
  if (!symbol)
    return findFunction(static_cast<CUfunction>(const_cast<void *>(stub)), context);
  Found<Module> module = symbol->library->moduleIn(context);
  if (module.failed())
    return module.status();
  Found<Function> function = (*module)->function(symbol->name);
  if (function.ok())
    (*function)->stub = stub;
  return function.status().code() == CUDA_ERROR_NOT_FOUND ? notInDeviceCode : function;
}

} // namespace

Held<Function> findKernel(const void *stub) {
  Held<Context> current = pinCurrentContext();
  if (current.failed())
    return current.status();
  if (!stub)
    return fail(cudaErrorInvalidDeviceFunction, "the kernel is null");
  Context &context = (*current)->owner();
  if (CUfunction known = functionCache::find(stub, context)) [[likely]]
    return Function::pin(known);
  Result<CUfunction> loaded =
      functionCache::insert(stub, context, [&] { return loadKernel(stub, context); });
  return loaded.ok() ? Function::pin(*loaded) : loaded.status();
}

Found<Kernel> findLibraryKernel(const void *stub) {
  std::optional<Registered> symbol = findSymbol(stub, true);
  if (!symbol)
    return notInDeviceCode;
  Found<Kernel> kernel = symbol->library->kernel(symbol->name);
  return kernel.status().code() == CUDA_ERROR_NOT_FOUND ? notInDeviceCode : kernel;
}

Result<Variable> findVariable(const void *address) {
  Found<Context> current = findCurrentContext();
  if (current.failed())
    return current.status();
  constexpr Status unknown = fail(cudaErrorInvalidSymbol, "this is not a device variable");
  std::optional<Registered> symbol = findSymbol(address, false);
  if (!symbol)
    return unknown;
  Result<Variable> variable = symbol->library->variable(symbol->name, **current);
  return variable.status().code() == CUDA_ERROR_NOT_FOUND ? unknown : variable;
}

extern "C" {

void **__cudaRegisterFatBinary(const FatBinaryWrapper *wrapper) {
  std::lock_guard lock(registry().mutex);
  Binary &binary = registry().binaries.emplace_back();
  binary.image = wrapper->image;
  return reinterpret_cast<void **>(&binary);
}

/// Makes the binary's symbols visible. Its code is not loaded until one of them is used.
void __cudaRegisterFatBinaryEnd(void **handle) {
  std::lock_guard lock(registry().mutex);
  binaryOf(handle).isComplete = true;
}

void __cudaRegisterFunction(void **handle, const void *stub, char *, const char *name, int, void *,
                            void *, void *, void *, int *) {
  binaryOf(handle).kernels.push_back({stub, name});
}

void __cudaRegisterVar(void **handle, const void *hostVariable, char *, const char *name, int,
                       size_t, int, int) {
  binaryOf(handle).variables.push_back({hostVariable, name});
}

/// A managed variable is stored in host pages of its own, so the host can use it before any context
/// exists.
void __redscaleRegisterManagedVariable(void **handle, void **hostPointer, const void *initialValue,
                                       const char *devicePointerName, size_t size,
                                       size_t alignment) {
  constexpr size_t page = 4096;
  size = std::max<size_t>(size, 1);
  // An inline variable is registered once by each binary that has it.
  if (!*hostPointer) {
    *hostPointer = operator new((size + page - 1) & -page,
                                std::align_val_t(std::max(alignment, page)));
    if (initialValue)
      std::memcpy(*hostPointer, initialValue, size);
    else
      std::memset(*hostPointer, 0, size);
  }
  binaryOf(handle).variables.push_back({*hostPointer, devicePointerName});
  binaryOf(handle).managed->adopt(devicePointerName, *hostPointer, size);
}

void __cudaUnregisterFatBinary(void **handle) {
  Binary *binary = &binaryOf(handle);
  std::list<Binary> removed;
  {
    auto &[mutex, binaries, used] = registry();
    std::lock_guard lock(mutex);
    std::erase_if(used, [binary](const auto &entry) { return entry.second.binary == binary; });
    // Search from the back: destructors run in reverse order, so the binary is usually the last
    // one.
    auto place = std::find_if(binaries.rbegin(), binaries.rend(),
                              [binary](const Binary &each) { return &each == binary; });
    removed.splice(removed.end(), binaries, std::prev(place.base()));
  }
  // A library that is loaded later may have its stubs at the same addresses.
  functionCache::invalidateAll();
  // This unloads only for a dlclose. At exit, the driver has already shut down.
  if (binary->library && checkInitialized().ok())
    (void)binary->library->unload();
}

} // extern "C"
} // namespace redscale::cudart
