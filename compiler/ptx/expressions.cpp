// PTX ISA, "Constant Expressions": C's operators, on 64-bit integers and doubles.
#include "compiler/ptx/lexer.h"

#include "llvm/ADT/APSInt.h"
#include "llvm/ADT/bit.h"
#include "llvm/Support/SaveAndRestore.h"

#include <functional>

using namespace llvm;

namespace redscale::ptx {
namespace {

using Kind = Operand::Kind;

Operand integer(uint64_t bits, bool isUnsigned = false) {
  Operand number;
  number.kind = Kind::Integer;
  number.bits = bits;
  number.isUnsigned = isUnsigned;
  return number;
}

Operand toOperand(bool truth) { return integer(truth); }
Operand toOperand(const APSInt &value) { return integer(value.getZExtValue(), value.isUnsigned()); }

Operand toOperand(double value) {
  Operand number;
  number.kind = Kind::Float;
  number.bits = bit_cast<uint64_t>(value);
  return number;
}

/// If either operand is unsigned, both are.
template <class Operation> Operand onIntegers(const Operand &a, const Operand &b) {
  bool isUnsigned = a.isUnsigned || b.isUnsigned;
  return toOperand(
      Operation()(APSInt(APInt(64, a.bits), isUnsigned), APSInt(APInt(64, b.bits), isUnsigned)));
}

template <class Operation> Operand onDoubles(const Operand &a, const Operand &b) {
  return toOperand(Operation()(bit_cast<double>(a.bits), bit_cast<double>(b.bits)));
}

template <class Operation> Operand onTruths(const Operand &a, const Operand &b) {
  return toOperand(Operation()(a.bits != 0, b.bits != 0));
}

Operand remainder(const Operand &a, const Operand &b) { return integer(a.bits % b.bits); }

template <bool left> Operand shift(const Operand &a, const Operand &b) {
  APSInt value(APInt(64, a.bits), a.isUnsigned);
  unsigned count = std::min<uint64_t>(b.bits, 64);
  return toOperand(left ? value << count : value >> count);
}

struct BinaryOperator {
  StringLiteral spelling;
  unsigned precedence;
  Operand (*ofIntegers)(const Operand &, const Operand &);
  Operand (*ofDoubles)(const Operand &, const Operand &) = nullptr;
};

template <class Operation>
constexpr BinaryOperator onNumbers(StringLiteral spelling, unsigned precedence) {
  return {spelling, precedence, onIntegers<Operation>, onDoubles<Operation>};
}

constexpr unsigned shiftPrecedence = 7;

// The first match wins, so an operator such as "<<" must come before its prefix "<".
constexpr BinaryOperator binaryOperators[] = {
    onNumbers<std::multiplies<>>("*", 9),
    onNumbers<std::divides<>>("/", 9),
    {"%", 9, remainder},
    onNumbers<std::plus<>>("+", 8),
    onNumbers<std::minus<>>("-", 8),
    {"<<", shiftPrecedence, shift<true>},
    {">>", shiftPrecedence, shift<false>},
    onNumbers<std::less_equal<>>("<=", 6),
    onNumbers<std::greater_equal<>>(">=", 6),
    onNumbers<std::less<>>("<", 6),
    onNumbers<std::greater<>>(">", 6),
    onNumbers<std::equal_to<>>("==", 5),
    onNumbers<std::not_equal_to<>>("!=", 5),
    {"&&", 1, onTruths<std::logical_and<>>},
    {"||", 0, onTruths<std::logical_or<>>},
    {"&", 4, onIntegers<std::bit_and<>>},
    {"^", 3, onIntegers<std::bit_xor<>>},
    {"|", 2, onIntegers<std::bit_or<>>},
};

class Evaluator {
public:
  explicit Evaluator(Lexer &lexer) : lexer(lexer) {}

  uint64_t asInteger(const Operand &number) {
    if (number.kind != Kind::Integer)
      lexer.stop("expected an integer");
    return number.bits;
  }

  Operand conditional() {
    Operand condition = binary(0);
    if (!lexer.accept("?"))
      return condition;
    SaveAndRestore deeper(depth, depth + 1);
    Operand first = conditional();
    lexer.require(":");
    Operand second = conditional();
    first.isUnsigned = second.isUnsigned = first.isUnsigned || second.isUnsigned;
    return asInteger(condition) ? first : second;
  }

  Operand binary(unsigned leastPrecedence) {
    Operand left = unary();
    while (true) {
      const auto *op =
          find_if(binaryOperators, [&](const auto &row) { return lexer.startsWith(row.spelling); });
      if (op == std::end(binaryOperators) || op->precedence < leastPrecedence)
        return left;
      lexer.require(op->spelling);
      left = apply(*op, left, binary(op->precedence + 1));
    }
  }

private:
  Lexer &lexer;
  unsigned depth = 0;

  Operand apply(const BinaryOperator &op, const Operand &a, const Operand &b) {
    auto isDouble = [](const Operand &x) { return x.kind == Kind::Float && !x.isSinglePrecision; };
    if (op.ofDoubles && isDouble(a) && isDouble(b))
      return op.ofDoubles(a, b);
    asInteger(a);
    if (asInteger(b) != 0 || (op.spelling != "/" && op.spelling != "%"))
      return op.ofIntegers(a, b);
    lexer.stop("division by zero");
    return a;
  }

  Operand unary() {
    SaveAndRestore deeper(depth, depth + 1);
    if (depth > maxNesting)
      lexer.stop("the expression is nested too deeply");
    if (lexer.accept("(")) {
      bool isUnsigned = lexer.accept(".u64");
      if (isUnsigned || lexer.accept(".s64")) {
        lexer.require(")");
        return integer(asInteger(unary()), isUnsigned);
      }
      Operand inner = conditional();
      lexer.require(")");
      return inner;
    }
    if (lexer.accept("WARP_SZ"))
      return integer(32);
    if (lexer.accept("+"))
      return unary();
    if (lexer.accept("!"))
      return toOperand(asInteger(unary()) == 0);
    if (lexer.accept("~"))
      return integer(~asInteger(unary()), /*isUnsigned=*/true);
    if (!lexer.accept("-"))
      return lexer.readNumber();
    Operand number = unary();
    if (number.kind == Kind::Integer)
      return integer(-number.bits, number.isUnsigned);
    number.bits ^= uint64_t{1} << (number.isSinglePrecision ? 31 : 63);
    return number;
  }
};

} // namespace

Operand parseExpression(Lexer &lexer) { return Evaluator(lexer).conditional(); }

uint64_t parseInteger(Lexer &lexer) { return Evaluator(lexer).asInteger(parseExpression(lexer)); }

uint64_t parseCount(Lexer &lexer) {
  Evaluator evaluator(lexer);
  return evaluator.asInteger(evaluator.binary(shiftPrecedence));
}

} // namespace redscale::ptx
