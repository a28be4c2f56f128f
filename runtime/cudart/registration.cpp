// The fat binaries that a program's constructors register, loaded into a context at first use.
#include "runtime/core/library.h"
#include "runtime/cudart/front.h"

#include <cstring>

namespace redscale::cudart {
namespace {

/// What clang passes to __cudaRegisterFatBinary.
struct FatBinaryWrapper {
  uint32_t magic, version;
  const void *image;
};

struct Binary {
  const void *image = nullptr;
  std::vector<const void *> symbols;
  Ref<ManagedVariables> managed = std::make_shared<ManagedVariables>();
  /// Null until it is first used.
  Ref<Library> library;
};

struct Symbol {
  Binary *binary;
  const char *name;
  bool isKernel;
};

struct Registry {
  std::mutex mutex;
  /// An inline kernel or variable has one address on the host, but a copy in each binary.
  std::unordered_multimap<const void *, Symbol> symbols;
};
Registry &registry() {
  static auto *all = new Registry;
  return *all;
}

/// Rises when a library is unloaded, whose addresses another may then take.
std::atomic<uint64_t> epoch{0};

Binary &binaryOf(void **handle) { return *reinterpret_cast<Binary *>(handle); }

void addSymbol(void **handle, const void *address, const char *name, bool isKernel) {
  std::lock_guard lock(registry().mutex);
  registry().symbols.emplace(address, Symbol{&binaryOf(handle), name, isKernel});
  binaryOf(handle).symbols.push_back(address);
}

struct Registered {
  Ref<Library> library;
  const char *name;
};

/// The first registration of `address`, which stays the same while others come and go.
std::optional<Registered> findSymbol(const void *address, bool isKernel) {
  std::lock_guard lock(registry().mutex);
  const Symbol *found = nullptr;
  for (auto [entry, end] = registry().symbols.equal_range(address); entry != end; ++entry)
    if (entry->second.isKernel == isKernel)
      found = &entry->second;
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
  if (!module)
    return module.status();
  Found<Function> function = (*module)->function(symbol->name);
  if (function)
    (*function)->stub = stub;
  return function.status().code() == CUDA_ERROR_NOT_FOUND ? notInDeviceCode : function;
}

} // namespace

Found<Function> findKernel(const void *stub) {
  Found<Context> current = findCurrentContext();
  if (!current)
    return current.status();
  if (!stub)
    return fail(cudaErrorInvalidDeviceFunction, "the kernel is null");
  Context &context = (*current)->owner();

  // Each thread remembers its recent kernels, so that a launch takes no global lock.
  struct Recent {
    const void *stub;
    uint64_t context, epoch;
    CUfunction function;
  };
  thread_local Recent recent[127];
  Recent &slot = recent[addressOf(stub) / 16 % std::size(recent)];
  if (slot.stub == stub && slot.context == context.id && slot.epoch == epoch)
    return Function::find(slot.function);
  Found<Function> function = loadKernel(stub, context);
  if (function)
    slot = {stub, context.id, epoch, (*function)->handle()};
  return function;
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
  if (!current)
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
  auto *binary = new Binary;
  binary->image = wrapper->image;
  return reinterpret_cast<void **>(binary);
}

/// Nothing is due here: loading waits for the first use.
void __cudaRegisterFatBinaryEnd(void **) {}

void __cudaRegisterFunction(void **handle, const void *stub, char *, const char *name, int, void *,
                            void *, void *, void *, int *) {
  addSymbol(handle, stub, name, true);
}

void __cudaRegisterVar(void **handle, const void *twin, char *, const char *name, int, size_t, int,
                       int) {
  addSymbol(handle, twin, name, false);
}

/// The storage is host pages of its own, so the host can use it before there is any context.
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
  addSymbol(handle, *hostPointer, devicePointerName, false);
  binaryOf(handle).managed->adopt(devicePointerName, *hostPointer, size);
}

void __cudaUnregisterFatBinary(void **handle) {
  std::unique_ptr<Binary> binary(&binaryOf(handle));
  {
    std::lock_guard lock(registry().mutex);
    ++epoch;
    for (const void *address : binary->symbols)
      for (auto [entry, end] = registry().symbols.equal_range(address); entry != end;)
        entry = entry->second.binary == binary.get() ? registry().symbols.erase(entry) : ++entry;
  }
  // At exit the driver has shut down by now. This is for a library that is being closed.
  if (binary->library && !checkInitialized())
    (void)binary->library->unload();
}

} // extern "C"
} // namespace redscale::cudart
