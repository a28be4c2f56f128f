#include "compiler/ptx/lexer.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/bit.h"

using namespace llvm;

namespace redscale::ptx {

static bool isWordCharacter(char c) { return isAlnum(c) || c == '_' || c == '$'; }

void Lexer::stop(const Twine &message) {
  if (error.empty())
    error = message.str();
  rest = {};
}

void Lexer::expected(const Twine &what) {
  if (!peek())
    return stop("expected " + what + " at the end");
  stop("expected " + what + " before '" + rest.take_until(isSpace).take_front(32) + "'");
}

char Lexer::peek() {
  while (!(rest = rest.ltrim()).empty()) {
    if (rest.consume_front("//"))
      skipPast('\n');
    else if (rest.consume_front("/*"))
      rest = rest.split("*/").second;
    else
      return rest.front();
  }
  return 0;
}

void Lexer::require(StringRef text) {
  if (!accept(text))
    expected("'" + text + "'");
}

StringRef Lexer::take(size_t length) {
  StringRef taken = rest.take_front(length);
  rest = rest.substr(length);
  return taken;
}

bool Lexer::atName() {
  char first = peek();
  return first == '%' || (isWordCharacter(first) && !isDigit(first) &&
                          rest.take_while(isWordCharacter) != "WARP_SZ");
}

StringRef Lexer::readWord(const char *what) {
  if (!atName()) {
    expected(what);
    return {};
  }
  size_t length = 1;
  while (length < rest.size()) {
    if (isWordCharacter(rest[length]) || rest[length] == '.')
      ++length;
    else if (rest.substr(length).starts_with("::"))
      length += 2;
    else
      break;
  }
  return take(length);
}

StringRef Lexer::readModifier() {
  require(".");
  return take(rest.take_while([](char c) { return isWordCharacter(c) || c == ':'; }).size());
}

Operand Lexer::readNumber() {
  Operand number;
  number.kind = Operand::Kind::Integer;
  if (!isDigit(peek()) && peek() != '.') {
    expected("a number");
    return number;
  }
  bool isDecimal = rest.size() < 2 || !StringRef("xXfFdDbB").contains(rest[1]);
  size_t length = 1;
  while (length < rest.size() && (isAlnum(rest[length]) || rest[length] == '.' ||
                                  (isDecimal && toLower(rest[length - 1]) == 'e' &&
                                   StringRef("+-").contains(rest[length]))))
    ++length;
  StringRef spelling = take(length);

  StringRef digits = spelling;
  bool isInvalid = false;
  number.isSinglePrecision = digits.consume_front_insensitive("0f");
  if (number.isSinglePrecision || digits.consume_front_insensitive("0d")) {
    number.kind = Operand::Kind::Float;
    isInvalid = digits.size() != (number.isSinglePrecision ? 8 : 16) ||
                digits.getAsInteger(16, number.bits);
  } else if (isDecimal && digits.find_first_of(".eE") != StringRef::npos) {
    number.kind = Operand::Kind::Float;
    double value = 0;
    isInvalid = digits.getAsDouble(value);
    number.bits = bit_cast<uint64_t>(value);
  } else {
    number.isUnsigned = digits.consume_back("U");
    isInvalid = digits.getAsInteger(0, number.bits);
    number.isUnsigned |= number.bits > INT64_MAX;
  }
  if (isInvalid)
    stop("'" + spelling + "' is not a valid number");
  return number;
}

} // namespace redscale::ptx
