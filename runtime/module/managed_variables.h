// The storage of __managed__ variables, which every context that loads their code shares.
#pragma once

#include "runtime/memory/address_space.h"
#include "runtime/module/code_object.h"

#include <mutex>

namespace redscale {

struct Variable {
  Address address;
  size_t size;
};

/// Stores a variable's address, its size or both, in whichever out-parameters are not null.
template <class Pointer>
Status storeVariable(Result<Variable> variable, Pointer *address, size_t *size) {
  if (!address && !size)
    return invalidValue("both results are null");
  if (variable.ok()) {
    setIfWanted(address, __builtin_bit_cast(Pointer, variable->address));
    setIfWanted(size, variable->size);
  }
  return variable.status();
}

class ManagedVariables {
public:
  ManagedVariables() = default;
  ManagedVariables(const ManagedVariables &) = delete;
  ~ManagedVariables();

  /// Uses the program's own host pages as a variable's storage. Host code can use the variable
  /// before any context exists.
  void adopt(const char *name, void *storage, size_t size);

  /// Gives each variable of `object` storage that the context's device can reach.
  Status prepare(const CodeObject &object, Context &context);

  /// The variables that have been prepared, at the device's addresses.
  std::map<std::string, Variable, std::less<>> all();
  std::optional<Variable> find(std::string_view name);

private:
  std::mutex mutex;
  std::map<std::string, Variable, std::less<>> adopted, prepared;
};

} // namespace redscale
