#include "simulator/isa/syntax.h"

#include "simulator/isa/machine.h"

#include <llvm/ADT/StringExtras.h>

#include <algorithm>

namespace redscale::isa {
namespace {

using std::string_view;

bool strip(string_view &text, string_view prefix, string_view suffix = {}) {
  if (text.size() < prefix.size() + suffix.size() || !text.starts_with(prefix) ||
      !text.ends_with(suffix))
    return false;
  text = text.substr(prefix.size(), text.size() - prefix.size() - suffix.size());
  return true;
}

std::optional<I64> parseInteger(string_view text) {
  bool negative = strip(text, "-");
  U64 value = 0;
  if (!llvm::to_integer(text, value))
    return std::nullopt;
  return I64(negative ? -value : value);
}

// Splits at the spaces that are outside brackets.
std::vector<string_view> splitWords(string_view text) {
  std::vector<string_view> words;
  size_t start = 0;
  int depth = 0;
  for (size_t i = 0; i <= text.size(); ++i) {
    char c = i < text.size() ? text[i] : ' ';
    depth += (c == '(' || c == '[') - (c == ')' || c == ']');
    if (depth == 0 && (c == ' ' || c == '\t')) {
      if (i > start)
        words.push_back(text.substr(start, i - start));
      start = i + 1;
    }
  }
  return words;
}

struct Span {
  unsigned first, last;
};

// "v7" or "v[4:7]", for the prefix "v".
std::optional<Span> parseRegisters(string_view text, string_view prefix) {
  if (!strip(text, prefix))
    return std::nullopt;
  strip(text, "[", "]");
  size_t colon = text.find(':');
  auto first = parseInteger(text.substr(0, colon));
  auto last = colon == string_view::npos ? first : parseInteger(text.substr(colon + 1));
  if (!first || !last)
    return std::nullopt;
  return Span{unsigned(*first), unsigned(*last)};
}

constexpr std::pair<string_view, unsigned> specialRegisters[] = {
    {"vcc", sgpr::vcc},   {"vcc_lo", sgpr::vcc},   {"vcc_hi", sgpr::vcc + 1},
    {"exec", sgpr::exec}, {"exec_lo", sgpr::exec}, {"exec_hi", sgpr::exec + 1},
    {"m0", sgpr::m0},     {"src_scc", sgpr::scc},
};

constexpr std::pair<string_view, U64> namedConstants[] = {
    {"null", 0},
    {"src_shared_base", sharedAperture},
    {"src_shared_limit", sharedAperture + 0xffffffff},
    {"src_private_base", privateAperture},
    {"src_private_limit", privateAperture + 0xffffffff},
};

// RDNA3 ISA, "Inline Constants". The last is 1/(2 pi), of which LLVM prints more or fewer digits.
constexpr std::pair<string_view, F64> inlineFloats[] = {
    {"0.5", 0.5}, {"1.0", 1}, {"2.0", 2}, {"4.0", 4}, {"0.15915494", 0x1.45f306dc9c882p-3},
};

std::optional<U64> parseConstant(string_view text, Type type, bool packed) {
  strip(text, "lit(", ")");
  if (auto value = parseInteger(text)) {
    // Inline integers are decimal. A literal is hexadecimal and has 32 bits, however it is used.
    bool literal = text.starts_with("0x") && U64(*value) >> 32 == 0;
    if (literal && type == Type::F64)
      return U64(*value) << 32;
    return literal && type == Type::I64 ? U64(I32(*value)) : U64(*value);
  }
  bool negative = strip(text, "-");
  for (auto [spelling, magnitude] : inlineFloats) {
    if (!text.starts_with(spelling))
      continue;
    F64 value = negative ? -magnitude : magnitude;
    if (is64Bit(type))
      return bitsOf(value);
    if (type == Type::F16 || type == Type::F16x2 || (type == Type::B16 && !packed))
      return bitsOf(F16(value));
    return type == Type::BF16x2 ? (bitsOf(F32(value)) >> 16) * 0x10001 : bitsOf(F32(value));
  }
  return std::nullopt;
}

} // namespace

Syntax::Syntax(string_view text, U32 firstWord) : firstWord(firstWord) {
  std::vector<string_view> words = splitWords(text);
  if (words.empty())
    return;
  name = words[0];
  for (string_view suffix : {"_dpp", "_e32", "_e64"})
    strip(name, "", suffix);
  bool isOperand = true;
  for (size_t i = 1; i < words.size(); ++i) {
    bool comma = strip(words[i], "", ",");
    (isOperand ? operands : modifiers).push_back(words[i]);
    isOperand = comma;
  }
}

Operand Syntax::scalar(unsigned first, unsigned last, Type type) {
  if (last < firstVgpr)
    named.push_back({first, last + 1});
  return Operand::scalar(first, type);
}

Operand Syntax::parseValue(string_view text, Type type, bool packed) {
  Operand operand{.type = type};
  if (text == "off")
    return operand;
  operand.lowFromHigh = strip(text, "", ".h");
  auto halves = operand.lowFromHigh     ? RegisterRange::HighHalf
                : strip(text, "", ".l") ? RegisterRange::LowHalf
                : is16Bit(type)         ? RegisterRange::EitherHalf
                                        : RegisterRange::Whole;
  if (auto range = parseRegisters(text, "v")) {
    named.push_back({firstVgpr + range->first, firstVgpr + range->last + 1, halves});
    operand.kind = Operand::Kind::Vector;
    operand.index = range->first;
    return operand;
  }
  if (auto range = parseRegisters(text, "s"))
    return scalar(range->first, range->last, type);
  if (auto range = parseRegisters(text, "ttmp"))
    return scalar(sgpr::ttmp + range->first, sgpr::ttmp + range->last, type);
  for (auto [spelling, index] : specialRegisters)
    if (text == spelling)
      return scalar(index, index + (text == "vcc" || text == "exec"), type);

  std::optional<U64> constant = parseConstant(text, type, packed);
  for (auto [spelling, value] : namedConstants)
    if (text == spelling)
      constant = value;
  if (!constant)
    refuse("the operand '" + std::string(text) + "' is not modelled");
  operand.kind = Operand::Kind::Constant;
  operand.constant = constant.value_or(0);
  return operand;
}

Operand Syntax::source(Type type, bool packed) {
  if (operandsLeft() == 0) {
    refuse("an operand is missing");
    return {};
  }
  string_view text = operands[next++];
  bool isNegativeNumber = text.size() > 1 && text[0] == '-' && text[1] >= '0' && text[1] <= '9';
  bool negate = strip(text, "neg(", ")") || (!isNegativeNumber && strip(text, "-"));
  bool absolute = strip(text, "|", "|");

  Operand operand = parseValue(text, type, packed);
  U32 sign = is16Bit(type) ? 0x8000 : 0x80000000;
  operand.clearBits = absolute ? sign : 0;
  operand.flipBits = negate ? sign : 0;
  return operand;
}

Operand Syntax::registers(RegisterRange::Halves halves) {
  Operand operand = source(Type::B32);
  if (operand.kind == Operand::Kind::Vector)
    named.back().halves = halves;
  return operand;
}

Operand Syntax::destination(Type type) {
  Operand operand = source(type);
  return operand.kind == Operand::Kind::Constant ? Operand::scalar(sgpr::discard, type) : operand;
}

std::optional<string_view> Syntax::takeModifier(string_view key) {
  for (auto it = modifiers.begin(); it != modifiers.end(); ++it) {
    string_view value = *it;
    if (strip(value, key) && (value.empty() || strip(value, ":"))) {
      modifiers.erase(it);
      return value;
    }
  }
  return std::nullopt;
}

bool Syntax::flag(string_view key) { return takeModifier(key).has_value(); }

std::optional<I64> Syntax::number(string_view key) {
  auto text = takeModifier(key);
  if (!text)
    return std::nullopt;
  auto value = parseInteger(*text);
  if (!value)
    refuse("the value of '" + std::string(key) + "' is not a number");
  return value;
}

std::vector<unsigned> Syntax::list(string_view key) {
  std::vector<unsigned> digits;
  for (char c : takeModifier(key).value_or(""))
    if (c >= '0' && c <= '9')
      digits.push_back(c - '0');
  return digits;
}

unsigned Syntax::bits(string_view key, unsigned fallback) {
  std::vector<unsigned> digits = list(key);
  unsigned mask = 0;
  for (size_t i = 0; i < digits.size(); ++i)
    mask |= digits[i] << i;
  return digits.empty() ? fallback : mask;
}

U16 Syntax::immediate() {
  next = operands.size();
  modifiers.clear();
  return U16(firstWord);
}

void Syntax::refuse(const std::string &reason) {
  if (refused.empty())
    refused = reason;
}

std::string Syntax::refusal() const {
  if (!refused.empty())
    return refused;
  if (operandsLeft() != 0)
    return "the operand '" + std::string(operands[next]) + "' is not modelled";
  if (!modifiers.empty())
    return "the modifier '" + std::string(modifiers[0]) + "' is not modelled";
  return {};
}

} // namespace redscale::isa
