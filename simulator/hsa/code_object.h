// An AMDGPU ELF code object, loaded into a GPU's memory and relocated.
#pragma once

#include "simulator/hsa/memory.h"
#include "simulator/isa/code.h"

#include <functional>

namespace redscale::sim {

class DebugInfo;

struct Symbol {
  std::string name;
  Agent *device;
  uint64_t address, size;
  bool isKernel = false;
  bool isConstant = false;
};

struct CodeObject {
  std::unique_ptr<Buffer> image;
  std::shared_ptr<isa::Code> code;
  std::shared_ptr<DebugInfo> debugInfo;
  std::vector<Symbol> symbols;
};

// Gives the address of a symbol that the code object uses but does not define.
using SymbolResolver = std::function<std::optional<uint64_t>(const std::string &name)>;

// If loading fails, the cause is printed.
[[nodiscard]] hsa_status_t loadCodeObject(Agent &device, std::span<const char> file,
                                          const SymbolResolver &resolve, CodeObject &loaded);

} // namespace redscale::sim
