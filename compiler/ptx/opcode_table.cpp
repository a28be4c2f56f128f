#include "compiler/ptx/opcode_table.h"
#include "compiler/support/error.h"

#include "llvm/ADT/SmallBitVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"

using namespace llvm;

namespace redscale::ptx {
namespace {

constexpr ArrayRef<Opcode> (*tables[])() = {
    atomicOpcodes,  bitOpcodes,        callOpcodes,   comparisonOpcodes,
    controlOpcodes, conversionOpcodes, floatOpcodes,  integerOpcodes,
    matrixOpcodes,  mbarrierOpcodes,   memoryOpcodes, synchronizationOpcodes,
    textureOpcodes, videoOpcodes,      warpOpcodes,   wmmaOpcodes,
};

OperandPattern parseOperandPattern(StringRef text) {
  using Role = OperandPattern::Role;
  bool isOptional = text.consume_back("?");
  auto [name, type] = text.split(':');
  Role role = type == "raw"         ? Role::Raw
              : name == "d"         ? Role::Destination
              : name == "d|p"       ? Role::DestinationPair
              : name == "label"     ? Role::Label
              : name.front() == '[' ? Role::Address
                                    : Role::Value;
  return {role, type, isOptional};
}

StringMap<std::vector<OpcodeForm>> indexByMnemonic() {
  StringMap<std::vector<OpcodeForm>> index;
  for (auto *table : tables)
    for (const Opcode &opcode : table()) {
      auto [name, operands] = opcode.pattern.split(' ');
      auto [mnemonic, modifiers] = name.split('.');
      OpcodeForm form{&opcode, {}, {}};
      if (!modifiers.empty())
        for (StringRef choice : split(modifiers, '.'))
          form.modifiers.push_back(
              {to_vector<4>(split(choice.trim("{}[]"), ',')), choice.front() == '['});
      if (!operands.empty())
        for (StringRef operand : split(operands, ", "))
          form.operands.push_back(parseOperandPattern(operand));
      index[mnemonic].push_back(std::move(form));
    }
  return index;
}

bool modifiersFit(const OpcodeForm &form, ArrayRef<StringRef> modifiers) {
  SmallBitVector used(modifiers.size());
  int lastType = -1, lastLayout = -1;
  for (const ModifierChoice &choice : form.modifiers) {
    int index = used.find_first_unset();
    while (index >= 0 && !is_contained(choice.spellings, modifiers[index]))
      index = used.find_next_unset(index);
    if (index < 0 && choice.isOptional)
      continue;
    if (index < 0)
      return false;
    used.set(index);
    StringRef word = modifiers[index];
    int *last = isTypeName(word)                 ? &lastType
                : word == "row" || word == "col" ? &lastLayout
                                                 : nullptr;
    if (last && std::exchange(*last, index) > index)
      return false;
  }
  return used.all();
}

bool operandCountFits(const OpcodeForm &form, size_t count) {
  return count == form.operands.size() ||
         (count < form.operands.size() && form.operands[count].isOptional);
}

} // namespace

bool isTypeName(StringRef modifier) {
  StringRef rest = modifier.ltrim("bfstu");
  rest.consume_back("x2");
  return modifier == "pred" || (!modifier.starts_with(rest) && all_of(rest, isDigit));
}

Expected<const OpcodeForm &> findOpcode(const Instruction &instruction) {
  static const StringMap<std::vector<OpcodeForm>> index = indexByMnemonic();
  const OpcodeForm *nearest = nullptr;
  if (auto forms = index.find(instruction.mnemonic); forms != index.end())
    for (const OpcodeForm &form : forms->second) {
      if (!modifiersFit(form, instruction.modifiers))
        continue;
      if (operandCountFits(form, instruction.operands.size()))
        return form;
      nearest = &form;
    }
  if (nearest)
    return fail("'" + instruction.spelling + "' has the wrong number of operands; its form is '" +
                nearest->opcode->pattern + "'");
  return fail("the instruction '" + instruction.spelling + "' is not supported");
}

} // namespace redscale::ptx
