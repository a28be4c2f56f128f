#include "simulator/isa/code.h"

#include "simulator/isa/lanewise.h"

#include <llvm-c/Disassembler.h>
#include <llvm-c/Target.h>

#include <cassert>
#include <cstdio>
#include <cstring>
#include <mutex>

namespace redscale::isa {
namespace {

// Guards LLVM's disassembler, which has state, and every Code's list of decoded instructions.
constinit std::mutex decoding;

struct Disassembly {
  std::string text;
  size_t size; // 0 if the bytes are not an instruction
  U32 firstWord;
};

Disassembly disassembleOne(std::span<const uint8_t> bytes) {
  static LLVMDisasmContextRef context = [] {
    LLVMInitializeAMDGPUTargetInfo();
    LLVMInitializeAMDGPUTargetMC();
    LLVMInitializeAMDGPUDisassembler();
    return LLVMCreateDisasmCPUFeatures("amdgcn-amd-amdhsa", "gfx1100",
                                       "+wavefrontsize32,+real-true16", nullptr, 0, nullptr,
                                       nullptr);
  }();
  assert(context && "LLVM was built without the AMDGPU target");

  U32 word = 0;
  std::memcpy(&word, bytes.data(), sizeof word);
  char text[256];
  size_t size = LLVMDisasmInstruction(context, const_cast<uint8_t *>(bytes.data()), bytes.size(), 0,
                                      text, sizeof text);
  if (size == 0)
    std::snprintf(text, sizeof text, ".long 0x%08x", word);
  return {text + std::strspn(text, " \t"), size, word};
}

// These two return the reason for refusing the instruction, or nothing.
std::string bind(std::string_view text, U32 firstWord, Instruction &instruction) {
  Syntax syntax(text, firstWord);
  const Binder *binder = OpcodeTable::get().find(syntax.mnemonic());
  if (!binder)
    return "the simulator does not know " + std::string(syntax.mnemonic());
  (*binder)(syntax, instruction);
  instruction.registers = syntax.namedRegisters();
  return syntax.refusal();
}

std::string decode(std::span<const uint8_t> bytes, Instruction &instruction) {
  Disassembly found = disassembleOne(bytes);
  // LLVM prints an operand that the opcode forbids with a comment.
  if (found.size == 0 || found.text.find("/*") != std::string::npos)
    return "these bytes are not a gfx1100 instruction";
  instruction.size = found.size;

  constexpr std::string_view dualSeparator = " :: ";
  std::string_view text = found.text;
  size_t split = text.find(dualSeparator);
  std::string refusal = bind(text.substr(0, split), found.firstWord, instruction);
  if (split == std::string_view::npos || !refusal.empty())
    return refusal;
  auto second = std::make_unique<Instruction>();
  refusal = bind(text.substr(split + dualSeparator.size()), found.firstWord, *second);
  instruction.registers.insert(instruction.registers.end(), second->registers.begin(),
                               second->registers.end());
  issueTogether(instruction, std::move(second));
  return refusal;
}

// Works out once what the interpreter checks before each execution.
void summariseRegisters(Instruction &instruction) {
  for (const RegisterRange &range : instruction.registers) {
    instruction.named.add(range);
    if (range.end > firstVgpr)
      instruction.vgprsNeeded = std::max<uint16_t>(instruction.vgprsNeeded, range.end - firstVgpr);
  }
  if (instruction.hasResult())
    instruction.result.add(instruction.registers.front());
}

} // namespace

Code::Code(U64 address, std::span<const uint8_t> bytes)
    : address(address), bytes(bytes.begin(), bytes.end()), slots(bytes.size() / 4) {}

std::span<const uint8_t> Code::bytesFrom(U64 pc) const {
  return std::span(bytes).subspan(pc - address);
}

const Instruction *Code::decodeSlot(size_t slot) {
  std::lock_guard lock(decoding);
  if (const Instruction *known = slots[slot].load(std::memory_order_relaxed))
    return known;
  Instruction instruction{.address = address + 4 * slot};
  if (!decode(bytesFrom(instruction.address), instruction).empty())
    return nullptr;
  summariseRegisters(instruction);
  const Instruction *stored = &decoded.emplace_back(std::move(instruction));
  slots[slot].store(stored, std::memory_order_release);
  return stored;
}

std::string Code::refusal(U64 pc) const {
  if (!contains(pc))
    return "the wave jumped out of its code object";
  std::lock_guard lock(decoding);
  Instruction instruction;
  return decode(bytesFrom(pc), instruction);
}

std::string Code::disassemble(U64 pc) const {
  if (!contains(pc))
    return "no instruction";
  std::lock_guard lock(decoding);
  return disassembleOne(bytesFrom(pc)).text;
}

} // namespace redscale::isa
