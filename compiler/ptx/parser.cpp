// Parses the statements of a function body: PTX ISA, "Syntax". It knows no opcode.
#include "compiler/ptx/syntax.h"
#include "compiler/support/error.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/bit.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;

namespace redscale::ptx {
namespace {

bool isWordCharacter(char c) { return isAlnum(c) || c == '_' || c == '$'; }

// PTX ISA, "Constant Expressions": the arithmetic and bitwise operators, on 64-bit integers.
struct BinaryOperator {
  StringLiteral spelling;
  unsigned precedence;
  APInt (*apply)(const APInt &, const APInt &);
};

constexpr BinaryOperator binaryOperators[] = {
    {"*", 5, [](const APInt &a, const APInt &b) { return a * b; }},
    {"/", 5, [](const APInt &a, const APInt &b) { return a.sdiv(b); }},
    {"%", 5, [](const APInt &a, const APInt &b) { return a.urem(b); }},
    {"+", 4, [](const APInt &a, const APInt &b) { return a + b; }},
    {"-", 4, [](const APInt &a, const APInt &b) { return a - b; }},
    {"<<", 3, [](const APInt &a, const APInt &b) { return a.shl(b); }},
    {">>", 3, [](const APInt &a, const APInt &b) { return a.ashr(b); }},
    {"&", 2, [](const APInt &a, const APInt &b) { return a & b; }},
    {"^", 1, [](const APInt &a, const APInt &b) { return a ^ b; }},
    {"|", 0, [](const APInt &a, const APInt &b) { return a | b; }},
};

Operand integer(uint64_t bits) {
  Operand number;
  number.kind = Operand::Kind::Integer;
  number.bits = bits;
  return number;
}

// After the first error the rest of the text is dropped, so every loop ends and no rule needs to
// check for failure.
class Parser {
public:
  explicit Parser(StringRef text) : rest(text) {}

  Expected<std::vector<Statement>> parseAll() {
    while (peek())
      parseStatement();
    if (!error.empty())
      return fail(error);
    return std::move(statements);
  }

private:
  StringRef rest;
  std::string error;
  unsigned depth = 0;
  std::vector<Statement> statements;

  void stop(const Twine &message) {
    if (error.empty())
      error = message.str();
    rest = {};
  }

  void expected(const Twine &what) {
    if (!peek())
      return stop("expected " + what + " at the end");
    stop("expected " + what + " before '" + rest.take_until(isSpace).take_front(32) + "'");
  }

  /// Skips space and comments. Gives 0 at the end.
  char peek() {
    while (!(rest = rest.ltrim()).empty()) {
      if (rest.consume_front("//"))
        rest = rest.split('\n').second;
      else if (rest.consume_front("/*"))
        rest = rest.split("*/").second;
      else
        return rest.front();
    }
    return 0;
  }

  bool accept(char c) {
    if (peek() != c)
      return false;
    rest = rest.drop_front();
    return true;
  }

  void require(char c) {
    if (!accept(c))
      expected("'" + Twine(c) + "'");
  }

  StringRef take(size_t length) {
    StringRef taken = rest.take_front(length);
    rest = rest.substr(length);
    return taken;
  }

  /// A name with what is attached to it by dots: %tid.x, ld.global.L2::64B.f32.
  StringRef parseWord(const char *what) {
    char first = peek();
    if (isDigit(first) || (!isWordCharacter(first) && first != '%')) {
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

  StringRef parseModifier() {
    require('.');
    return take(rest.take_while([](char c) { return isWordCharacter(c) || c == ':'; }).size());
  }

  Operand parseNumber() {
    Operand number;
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
    number.kind = Operand::Kind::Float;
    number.isSinglePrecision = digits.consume_front_insensitive("0f");
    if (number.isSinglePrecision || digits.consume_front_insensitive("0d")) {
      isInvalid = digits.size() != (number.isSinglePrecision ? 8 : 16) ||
                  digits.getAsInteger(16, number.bits);
    } else if (isDecimal && digits.find_first_of(".eE") != StringRef::npos) {
      double value = 0;
      isInvalid = digits.getAsDouble(value);
      number.bits = bit_cast<uint64_t>(value);
    } else {
      number.kind = Operand::Kind::Integer;
      digits.consume_back("U");
      isInvalid = digits.getAsInteger(0, number.bits);
    }
    if (isInvalid)
      stop("'" + spelling + "' is not a valid number");
    return number;
  }

  uint64_t asInteger(const Operand &number) {
    if (number.kind != Operand::Kind::Integer)
      stop("expected an integer");
    return number.bits;
  }

  Operand parsePrimary() {
    constexpr unsigned maxDepth = 256;
    SaveAndRestore deeper(depth, depth + 1);
    if (depth > maxDepth)
      stop("the expression is nested too deeply");
    if (accept('(')) {
      Operand inner = parseExpression();
      require(')');
      return inner;
    }
    if (accept('~'))
      return integer(~asInteger(parsePrimary()));
    if (!accept('-'))
      return parseNumber();
    Operand number = parsePrimary();
    if (number.kind == Operand::Kind::Integer)
      return integer(-number.bits);
    number.bits ^= uint64_t{1} << (number.isSinglePrecision ? 31 : 63);
    return number;
  }

  Operand parseExpression(unsigned leastPrecedence = 0) {
    Operand left = parsePrimary();
    while (peek()) {
      const auto *op =
          find_if(binaryOperators, [&](const auto &row) { return rest.starts_with(row.spelling); });
      if (op == std::end(binaryOperators) || op->precedence < leastPrecedence)
        break;
      take(op->spelling.size());
      uint64_t a = asInteger(left), b = asInteger(parseExpression(op->precedence + 1));
      if (b == 0 && (op->spelling == "/" || op->spelling == "%"))
        stop("division by zero");
      else
        left = integer(op->apply(APInt(64, a), APInt(64, b)).getZExtValue());
    }
    return left;
  }

  uint64_t parseInteger() { return asInteger(parseExpression()); }

  Operand parseScalar() {
    if (isDigit(peek()) || StringRef("-~(.").contains(peek()))
      return parseExpression();
    Operand operand;
    operand.negated = accept('!');
    operand.name = parseWord("an operand");
    return operand;
  }

  Operand parseAddress() {
    Operand address;
    address.kind = Operand::Kind::Address;
    if (isDigit(peek()))
      address.bits = parseInteger();
    else
      address.name = parseWord("an address");
    if (accept('+') || peek() == '-')
      address.bits += parseInteger();
    require(']');
    return address;
  }

  Operand parseVector() {
    Operand vector;
    vector.kind = Operand::Kind::Vector;
    do
      vector.elements.push_back(parseScalar());
    while (accept(','));
    require('}');
    return vector;
  }

  Operand parseOperand() {
    if (accept('['))
      return parseAddress();
    Operand first = accept('{') ? parseVector() : parseScalar();
    if (!accept('|'))
      return first;
    Operand pair;
    pair.kind = Operand::Kind::Pair;
    pair.elements = {first, parseScalar()};
    return pair;
  }

  void parseVariables(StringRef space) {
    StringRef type = parseModifier();
    uint64_t alignment = 1;
    if (type == "align") {
      alignment = parseInteger();
      type = parseModifier();
    }
    do {
      VariableDeclaration declaration{space, type, parseWord("a variable name"), alignment, 1};
      while (accept('[')) {
        declaration.count = SaturatingMultiply(declaration.count, parseInteger());
        require(']');
      }
      statements.emplace_back(declaration);
    } while (accept(','));
    require(';');
  }

  void parseDirective() {
    StringRef directive = parseModifier();
    // Hints to NVIDIA's assembler, such as "nounroll", which change no result.
    if (directive == "pragma") {
      rest = rest.split(';').second;
      return;
    }
    if (directive == "shared" || directive == "local")
      return parseVariables(directive);
    if (directive != "reg")
      return stop("the directive '." + directive + "' is not supported");
    StringRef type = parseModifier();
    do {
      RegisterDeclaration declaration{type, parseWord("a register name"), std::nullopt};
      if (accept('<')) {
        declaration.count = parseInteger();
        require('>');
      }
      statements.emplace_back(declaration);
    } while (accept(','));
    require(';');
  }

  void parseInstructionOrLabel() {
    Instruction instruction;
    if (accept('@'))
      instruction.guard = parseScalar();
    instruction.spelling = parseWord("an instruction");
    if (!instruction.guard && accept(':')) {
      statements.emplace_back(Label{instruction.spelling});
      return;
    }
    auto [mnemonic, modifiers] = instruction.spelling.split('.');
    instruction.mnemonic = mnemonic;
    modifiers.split(instruction.modifiers, '.', -1, /*KeepEmpty=*/false);
    while (peek() == '.')
      instruction.modifiers.push_back(parseModifier());
    if (peek() != ';') {
      do
        instruction.operands.push_back(parseOperand());
      while (accept(','));
    }
    require(';');
    statements.emplace_back(std::move(instruction));
  }

  void parseStatement() {
    if (accept('{'))
      statements.emplace_back(OpenScope{});
    else if (accept('}'))
      statements.emplace_back(CloseScope{});
    else if (peek() == '.')
      parseDirective();
    else if (!accept(';'))
      parseInstructionOrLabel();
  }
};

} // namespace

Expected<std::vector<Statement>> parse(StringRef text) { return Parser(text).parseAll(); }

} // namespace redscale::ptx
