// The fat binaries that a program's constructors register, loaded into a context at first use.
#include "runtime/core/memory.h"
#include "runtime/cudart/front.h"

#include <cstring>

namespace redscale::cudart {
namespace {

/// What clang passes to __cudaRegisterFatBinary.
struct FatBinaryWrapper {
  uint32_t magic, version;
  const void *image;
};

struct ManagedVariable {
  void *storage;
  size_t size;
  const char *pointerName;
};

struct Binary {
  const void *image = nullptr;
  std::vector<const void *> symbols;
  std::vector<ManagedVariable> managed;
  /// By the id of the context that it is loaded in.
  std::map<uint64_t, CUmodule> modules;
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

Status connect(const ManagedVariable &variable, Module &module, Context &context) {
  Address host = addressOf(variable.storage);
  if (!addressSpace::find(host))
    if (Status failed = registerHost(context, host, variable.size, 0))
      return failed;
  Result<Address> device = devicePointerOf(host, 0);
  if (!device)
    return device.status();
  // No kernel uses it, if the pointer is gone.
  if (!module.code->object.variables.contains(variable.pointerName))
    return success;
  return module.initialize(variable.pointerName, &*device, sizeof(Address));
}

/// The registry's mutex must be held.
Found<Module> moduleOf(Binary &binary, Context &context) {
  if (auto known = binary.modules.find(context.id); known != binary.modules.end())
    return Module::find(known->second);
  std::erase_if(binary.modules, [](const auto &entry) { return !Module::find(entry.second); });
  Found<Module> module = Module::load(context, binary.image, std::nullopt);
  if (!module)
    return module;
  for (const ManagedVariable &variable : binary.managed)
    if (Status failed = connect(variable, **module, context))
      return failed;
  binary.modules[context.id] = (*module)->handle();
  return module;
}

/// The first registration of `address`, which stays the same while others come and go.
const Symbol *findSymbol(const void *address, bool isKernel) {
  const Symbol *found = nullptr;
  for (auto [entry, end] = registry().symbols.equal_range(address); entry != end; ++entry)
    if (entry->second.isKernel == isKernel)
      found = &entry->second;
  return found;
}

Found<Function> loadKernel(const void *stub, Context &context) {
  std::lock_guard lock(registry().mutex);
  const Symbol *symbol = findSymbol(stub, true);
  if (!symbol)
    return Function::find(static_cast<CUfunction>(const_cast<void *>(stub)));
  Found<Module> module = moduleOf(*symbol->binary, context);
  if (!module)
    return module.status();
  Found<Function> function = (*module)->function(symbol->name);
  if (function.status().code() == CUDA_ERROR_NOT_FOUND)
    return fail(cudaErrorInvalidDeviceFunction, "the kernel is not in the device code");
  return function;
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

Result<Variable> findVariable(const void *address) {
  Found<Context> current = findCurrentContext();
  if (!current)
    return current.status();
  constexpr Status unknown = fail(cudaErrorInvalidSymbol, "this is not a device variable");
  std::lock_guard lock(registry().mutex);
  const Symbol *symbol = findSymbol(address, false);
  if (!symbol)
    return unknown;
  Found<Module> module = moduleOf(*symbol->binary, (*current)->owner());
  if (!module)
    return module.status();
  for (const ManagedVariable &variable : symbol->binary->managed)
    if (variable.storage == address)
      return Variable{*devicePointerOf(addressOf(address), 0), variable.size};
  Result<Variable> variable = (*module)->variable(symbol->name);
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
  binaryOf(handle).managed.push_back({*hostPointer, size, devicePointerName});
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
  if (!checkInitialized())
    for (auto [context, loaded] : binary->modules)
      if (Found<Module> module = Module::find(loaded))
        (void)(*module)->unload();
}

} // extern "C"
} // namespace redscale::cudart
