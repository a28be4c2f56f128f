#include "simulator/hsa/executable.h"

#include "simulator/hsa/code_object.h"
#include "simulator/hsa/query.h"

#include <map>
#include <mutex>

namespace redscale::sim {
namespace {

using llvm::amdhsa::kernel_descriptor_t;

struct Executable {
  bool frozen = false;
  std::deque<CodeObject> objects;
  std::map<std::pair<const Agent *, std::string>, Symbol> symbols;
};

struct Registry {
  std::mutex mutex;
  uint64_t lastHandle = 0;
  std::map<uint64_t, std::span<const char>> readers;
  std::map<uint64_t, Executable> executables;
  // Keyed by handle, which is the address of the Symbol.
  std::map<uint64_t, const Executable *> symbols;
  // Keyed by the address of the kernel descriptor.
  std::map<uint64_t, std::pair<const Symbol *, const CodeObject *>> kernels;

  Executable *find(hsa_executable_t handle) {
    auto entry = executables.find(handle.handle);
    return entry == executables.end() ? nullptr : &entry->second;
  }

  void define(Executable &executable, const Symbol &symbol) {
    auto entry = executable.symbols.emplace(std::pair(symbol.device, symbol.name), symbol).first;
    symbols.emplace(addressOf(&entry->second), &executable);
  }
};

Registry &registry() { return immortal<Registry>(); }

kernel_descriptor_t descriptorOf(const Symbol &symbol) {
  kernel_descriptor_t descriptor;
  std::memcpy(&descriptor, reinterpret_cast<const void *>(symbol.address), sizeof descriptor);
  return descriptor;
}

hsa_status_t kernelInfo(const Symbol &symbol, uint64_t address,
                        hsa_executable_symbol_info_t attribute, void *out) {
  kernel_descriptor_t descriptor = descriptorOf(symbol);
  switch (attribute) {
  case HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_OBJECT:
    return answer(out, address);
  case HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_KERNARG_SEGMENT_SIZE:
    return answer(out, descriptor.kernarg_size);
  case HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_GROUP_SEGMENT_SIZE:
    return answer(out, descriptor.group_segment_fixed_size);
  case HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_PRIVATE_SEGMENT_SIZE:
    return answer(out, descriptor.private_segment_fixed_size);
  case HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_DYNAMIC_CALLSTACK:
    return answer<bool>(out, descriptor.kernel_code_properties &
                                 llvm::amdhsa::KERNEL_CODE_PROPERTY_USES_DYNAMIC_STACK);
  case HSA_EXECUTABLE_SYMBOL_INFO_VARIABLE_IS_CONST: // HIP asks this of every symbol
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  default:
    return unknownAttribute("hsa_executable_symbol_get_info", attribute);
  }
}

hsa_status_t variableInfo(const Symbol &symbol, uint64_t address,
                          hsa_executable_symbol_info_t attribute, void *out) {
  switch (attribute) {
  case HSA_EXECUTABLE_SYMBOL_INFO_VARIABLE_ADDRESS:
    return answer(out, address);
  case HSA_EXECUTABLE_SYMBOL_INFO_VARIABLE_SIZE:
    return answer<uint32_t>(out, symbol.size);
  case HSA_EXECUTABLE_SYMBOL_INFO_VARIABLE_IS_CONST:
    return answer(out, symbol.isConstant);
  default:
    return unknownAttribute("hsa_executable_symbol_get_info", attribute);
  }
}

} // namespace

std::optional<Kernel> findKernel(const Agent &device, uint64_t address) {
  std::lock_guard lock(registry().mutex);
  auto entry = registry().kernels.find(address);
  if (entry == registry().kernels.end() || entry->second.first->device != &device)
    return std::nullopt;
  auto [symbol, object] = entry->second;
  return Kernel{symbol->name.substr(0, symbol->name.rfind(".kd")), descriptorOf(*symbol),
                object->code, object->debugInfo};
}

} // namespace redscale::sim

using namespace redscale::sim;

// The caller keeps the bytes until it destroys the reader.
hsa_status_t hsa_code_object_reader_create_from_memory(const void *bytes, size_t size,
                                                       hsa_code_object_reader_t *out) {
  if (!bytes || size == 0 || !out)
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  std::lock_guard lock(registry().mutex);
  out->handle = ++registry().lastHandle;
  registry().readers[out->handle] = {static_cast<const char *>(bytes), size};
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_code_object_reader_destroy(hsa_code_object_reader_t reader) {
  std::lock_guard lock(registry().mutex);
  return registry().readers.erase(reader.handle) ? HSA_STATUS_SUCCESS
                                                 : HSA_STATUS_ERROR_INVALID_CODE_OBJECT_READER;
}

hsa_status_t hsa_executable_create_alt(hsa_profile_t profile,
                                       hsa_default_float_rounding_mode_t rounding, const char *,
                                       hsa_executable_t *out) {
  if (!out || std::bit_cast<unsigned>(profile) > HSA_PROFILE_FULL ||
      std::bit_cast<unsigned>(rounding) > HSA_DEFAULT_FLOAT_ROUNDING_MODE_NEAR)
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  std::lock_guard lock(registry().mutex);
  out->handle = ++registry().lastHandle;
  registry().executables.try_emplace(out->handle);
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_executable_destroy(hsa_executable_t handle) {
  std::unique_lock lock(registry().mutex);
  auto removed = registry().executables.extract(handle.handle);
  if (!removed)
    return HSA_STATUS_ERROR_INVALID_EXECUTABLE;
  for (const auto &[key, symbol] : removed.mapped().symbols) {
    registry().symbols.erase(addressOf(&symbol));
    if (symbol.isKernel)
      registry().kernels.erase(symbol.address);
  }
  // Freeing the images waits for running kernels, which must not hold up new launches.
  lock.unlock();
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_executable_agent_global_variable_define(hsa_executable_t handle, hsa_agent_t agent,
                                                         const char *name, void *address) {
  std::lock_guard lock(registry().mutex);
  Executable *executable = registry().find(handle);
  Agent *device = Agent::find(agent);
  if (!name)
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  if (!executable)
    return HSA_STATUS_ERROR_INVALID_EXECUTABLE;
  if (!device)
    return HSA_STATUS_ERROR_INVALID_AGENT;
  if (executable->frozen)
    return HSA_STATUS_ERROR_FROZEN_EXECUTABLE;
  if (executable->symbols.contains({device, name}))
    return HSA_STATUS_ERROR_VARIABLE_ALREADY_DEFINED;
  registry().define(*executable, {name, device, addressOf(address), 0});
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_executable_load_agent_code_object(hsa_executable_t handle, hsa_agent_t agent,
                                                   hsa_code_object_reader_t reader, const char *,
                                                   hsa_loaded_code_object_t *out) {
  std::lock_guard lock(registry().mutex);
  Executable *executable = registry().find(handle);
  Agent *device = Agent::find(agent);
  auto file = registry().readers.find(reader.handle);
  if (!executable)
    return HSA_STATUS_ERROR_INVALID_EXECUTABLE;
  if (!device || !device->isGpu())
    return HSA_STATUS_ERROR_INVALID_AGENT;
  if (file == registry().readers.end())
    return HSA_STATUS_ERROR_INVALID_CODE_OBJECT_READER;
  if (executable->frozen)
    return HSA_STATUS_ERROR_FROZEN_EXECUTABLE;

  auto resolve = [&](const std::string &name) -> std::optional<uint64_t> {
    auto entry = executable->symbols.find({device, name});
    return entry == executable->symbols.end() ? std::nullopt : std::optional(entry->second.address);
  };
  // LLVM's reader needs the file aligned.
  std::vector<char> aligned(file->second.begin(), file->second.end());
  CodeObject object;
  if (hsa_status_t status = loadCodeObject(*device, aligned, resolve, object))
    return status;
  for (const Symbol &symbol : object.symbols)
    if (resolve(symbol.name))
      return HSA_STATUS_ERROR_VARIABLE_ALREADY_DEFINED;
  for (const Symbol &symbol : object.symbols)
    registry().define(*executable, symbol);
  executable->objects.push_back(std::move(object));
  if (out)
    out->handle = addressOf(&executable->objects.back());
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_executable_freeze(hsa_executable_t handle, const char *) {
  std::lock_guard lock(registry().mutex);
  Executable *executable = registry().find(handle);
  if (!executable)
    return HSA_STATUS_ERROR_INVALID_EXECUTABLE;
  if (std::exchange(executable->frozen, true))
    return HSA_STATUS_ERROR_FROZEN_EXECUTABLE;
  for (const CodeObject &object : executable->objects)
    for (const Symbol &symbol : object.symbols)
      if (symbol.isKernel)
        registry().kernels[symbol.address] = {&symbol, &object};
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_executable_get_symbol_by_name(hsa_executable_t handle, const char *name,
                                               const hsa_agent_t *agent,
                                               hsa_executable_symbol_t *out) {
  if (!name || !out)
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  std::lock_guard lock(registry().mutex);
  const Executable *executable = registry().find(handle);
  if (!executable)
    return HSA_STATUS_ERROR_INVALID_EXECUTABLE;
  auto entry = executable->symbols.find({agent ? Agent::find(*agent) : nullptr, name});
  if (entry == executable->symbols.end())
    return HSA_STATUS_ERROR_INVALID_SYMBOL_NAME;
  out->handle = addressOf(&entry->second);
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_executable_iterate_symbols(
    hsa_executable_t handle,
    hsa_status_t (*callback)(hsa_executable_t, hsa_executable_symbol_t, void *), void *data) {
  if (!callback)
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  std::unique_lock lock(registry().mutex);
  const Executable *executable = registry().find(handle);
  if (!executable)
    return HSA_STATUS_ERROR_INVALID_EXECUTABLE;
  std::vector<hsa_executable_symbol_t> symbols;
  symbols.reserve(executable->symbols.size());
  for (const auto &[key, symbol] : executable->symbols)
    symbols.push_back({addressOf(&symbol)});
  lock.unlock();
  for (hsa_executable_symbol_t symbol : symbols)
    if (hsa_status_t status = callback(handle, symbol, data))
      return status;
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_executable_symbol_get_info(hsa_executable_symbol_t handle,
                                            hsa_executable_symbol_info_t attribute, void *out) {
  if (!out)
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  std::lock_guard lock(registry().mutex);
  auto entry = registry().symbols.find(handle.handle);
  if (entry == registry().symbols.end())
    return HSA_STATUS_ERROR_INVALID_EXECUTABLE_SYMBOL;
  const Symbol &symbol = *reinterpret_cast<const Symbol *>(handle.handle);
  uint64_t address = entry->second->frozen ? symbol.address : 0;
  switch (attribute) {
  case HSA_EXECUTABLE_SYMBOL_INFO_TYPE:
    return answer(out, symbol.isKernel ? HSA_SYMBOL_KIND_KERNEL : HSA_SYMBOL_KIND_VARIABLE);
  case HSA_EXECUTABLE_SYMBOL_INFO_NAME_LENGTH:
    return answer<uint32_t>(out, symbol.name.size());
  case HSA_EXECUTABLE_SYMBOL_INFO_NAME:
    symbol.name.copy(static_cast<char *>(out), symbol.name.size());
    return HSA_STATUS_SUCCESS;
  case HSA_EXECUTABLE_SYMBOL_INFO_AGENT:
    return answer(out, symbol.device->handle());
  default:
    return (symbol.isKernel ? kernelInfo : variableInfo)(symbol, address, attribute, out);
  }
}
