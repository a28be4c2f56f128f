// Parses the statements of a function body: PTX ISA, "Syntax". Of the opcodes it knows only `call`,
// whose parentheses hold lists.
#include "compiler/ptx/lexer.h"
#include "compiler/support/error.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace redscale::ptx {
namespace {

using Kind = Operand::Kind;

class Parser : Lexer {
public:
  using Lexer::Lexer;

  Expected<std::vector<Statement>> parseAll() {
    while (peek())
      parseStatement();
    if (!firstError().empty())
      return fail(firstError());
    return std::move(statements);
  }

private:
  std::vector<Statement> statements;

  uint64_t parseOffset() { return peek() == '+' || peek() == '-' ? parseInteger(*this) : 0; }

  /// Parses what is between `[` and `]`.
  Operand parseAddress() {
    Operand address;
    address.kind = Kind::Address;
    if (atName()) {
      address.name = readWord("an address");
      address.bits = parseOffset();
    } else {
      address.bits = parseInteger(*this);
    }
    return address;
  }

  Operand parseScalar() {
    Operand operand;
    Lexer ahead = *this;
    operand.negated = ahead.accept("!");
    operand.hasMinus = !operand.negated && ahead.accept("-");
    if (!ahead.atName())
      return parseExpression(*this);
    static_cast<Lexer &>(*this) = ahead;
    operand.name = readWord("an operand");
    if (accept("[")) {
      operand.kind = Kind::Element;
      operand.elements.push_back(parseAddress());
      require("]");
    } else {
      operand.bits = parseOffset();
    }
    return operand;
  }

  /// Parses a list whose opening bracket has been read.
  Operand parseSequence(Kind kind, StringRef end) {
    Operand sequence;
    sequence.kind = kind;
    if (kind == Kind::Vector || !startsWith(end)) {
      do
        sequence.elements.push_back(parseScalar());
      while (accept(","));
    }
    require(end);
    return sequence;
  }

  Operand parseOperand(bool inCall) {
    if (inCall && accept("("))
      return parseSequence(Kind::List, ")");
    Operand first = accept("{") ? parseSequence(Kind::Vector, "}") : parseScalar();
    if (!accept("|"))
      return first;
    Operand pair;
    pair.kind = Kind::Pair;
    pair.elements = {first, parseScalar()};
    return pair;
  }

  /// A texture and its coordinates, as in `[a, {x, y}]`, count as two operands.
  void parseOperands(Instruction &instruction) {
    do {
      bool isAddress = accept("[");
      instruction.operands.push_back(isAddress ? parseAddress()
                                               : parseOperand(instruction.mnemonic == "call"));
      while (isAddress && accept(","))
        instruction.operands.push_back(parseOperand(/*inCall=*/false));
      if (isAddress)
        require("]");
    } while (accept(","));
  }

  std::optional<uint64_t> parseRange() {
    if (!accept("<"))
      return std::nullopt;
    uint64_t count = parseCount(*this);
    require(">");
    return count;
  }

  /// Parses the part of a declaration that all the names in one directive share.
  Declaration parseAttributes(StringRef space) {
    Declaration declaration;
    declaration.space = space;
    do {
      StringRef word = readModifier();
      if (word == "align")
        declaration.alignment = parseInteger(*this);
      else if (word == "v2" || word == "v4")
        declaration.vectorLength = word.back() - '0';
      else
        declaration.type = word;
    } while (peek() == '.');
    return declaration;
  }

  /// Gives the number of elements in the outermost braces.
  uint64_t parseInitializer(Declaration &declaration, ArrayRef<uint64_t> extents, uint64_t index) {
    if (extents.empty()) {
      declaration.initialValues.emplace_back(index, parseScalar());
      return 1;
    }
    require("{");
    uint64_t count = 0;
    do
      parseInitializer(declaration, extents.drop_front(), index * extents.front() + count++);
    while (accept(","));
    require("}");
    if (extents.front() && count > extents.front())
      stop("'" + declaration.name + "' has too many initial values");
    return count;
  }

  Declaration parseDeclarator(Declaration declaration) {
    declaration.name = readWord("a name");
    declaration.range = parseRange();
    // An extent of zero comes from the initializer.
    SmallVector<uint64_t> extents;
    while (accept("[")) {
      declaration.isArray = true;
      extents.push_back(peek() == ']' ? 0 : parseInteger(*this));
      require("]");
      if (extents.size() > maxNesting)
        stop("'" + declaration.name + "' has too many dimensions");
    }
    if (declaration.vectorLength > 1)
      extents.push_back(declaration.vectorLength);
    if (accept("=")) {
      uint64_t count = parseInitializer(declaration, extents, 0);
      if (declaration.isArray && extents.front() == 0)
        extents.front() = count;
    }
    for (uint64_t extent : extents)
      declaration.count = SaturatingMultiply(declaration.count, extent);
    return declaration;
  }

  void parseDirective() {
    StringRef directive = readModifier();
    // Hints and source positions for NVIDIA's assembler, which change no result.
    if (directive == "pragma" || directive == "loc")
      return skipPast(directive == "loc" ? '\n' : ';');
    if (!is_contained<StringRef>({"reg", "shared", "local", "param", "global", "const"}, directive))
      return stop("the directive '." + directive + "' is not supported");
    Declaration common = parseAttributes(directive);
    do
      statements.emplace_back(parseDeclarator(common));
    while (accept(","));
    require(";");
  }

  void parseTargets(StringRef name) {
    TargetList list{name, {}};
    do {
      StringRef target = readWord("a target");
      std::optional<uint64_t> range = parseRange();
      if (SaturatingAdd<uint64_t>(list.targets.size(), range.value_or(1)) > maxElements)
        return stop("'" + name + "' has too many targets");
      for (uint64_t index = 0; index < range.value_or(1); ++index)
        list.targets.push_back(target.str() + (range ? utostr(index) : ""));
    } while (accept(","));
    require(";");
    statements.emplace_back(std::move(list));
  }

  std::vector<Declaration> parseParameters() {
    std::vector<Declaration> parameters;
    if (!accept("(") || accept(")"))
      return parameters;
    do
      parameters.push_back(parseDeclarator(parseAttributes(readModifier())));
    while (accept(","));
    require(")");
    return parameters;
  }

  void parseAfterLabel(StringRef name) {
    if (accept(".branchtargets") || accept(".calltargets"))
      return parseTargets(name);
    if (!accept(".callprototype")) {
      statements.emplace_back(Label{name});
      return;
    }
    Prototype prototype{name, parseParameters(), {}};
    require("_");
    prototype.parameters = parseParameters();
    accept(".noreturn");
    require(";");
    statements.emplace_back(std::move(prototype));
  }

  static void supplyLists(std::vector<Operand> &operands) {
    Operand empty;
    empty.kind = Kind::List;
    for (size_t index : {0, 2})
      if (index == operands.size() ||
          (index < operands.size() && operands[index].kind != Kind::List))
        operands.insert(operands.begin() + index, empty);
  }

  void parseInstructionOrLabel() {
    Instruction instruction;
    if (accept("@")) {
      instruction.guard.emplace().negated = accept("!");
      instruction.guard->name = readWord("a predicate");
    }
    instruction.spelling = readWord("an instruction");
    if (!instruction.guard && accept(":"))
      return parseAfterLabel(instruction.spelling);
    auto [mnemonic, modifiers] = instruction.spelling.split('.');
    instruction.mnemonic = mnemonic;
    modifiers.split(instruction.modifiers, '.', -1, /*KeepEmpty=*/false);
    while (peek() == '.')
      instruction.modifiers.push_back(readModifier());
    if (peek() != ';')
      parseOperands(instruction);
    require(";");
    if (mnemonic == "call")
      supplyLists(instruction.operands);
    statements.emplace_back(std::move(instruction));
  }

  void parseStatement() {
    if (accept("{"))
      statements.emplace_back(OpenScope{});
    else if (accept("}"))
      statements.emplace_back(CloseScope{});
    else if (peek() == '.')
      parseDirective();
    else if (!accept(";"))
      parseInstructionOrLabel();
  }
};

} // namespace

Expected<std::vector<Statement>> parse(StringRef text) {
  if (text.size() > maxStatementBytes)
    return fail("the statement is longer than " + Twine(maxStatementBytes >> 20) + " MiB");
  return Parser(text).parseAll();
}

} // namespace redscale::ptx
