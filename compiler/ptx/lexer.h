// Reads the words and numbers of PTX: PTX ISA, "Syntax".
#pragma once

#include "compiler/ptx/syntax.h"

#include "llvm/ADT/Twine.h"

namespace redscale::ptx {

/// After the first error the rest of the text is dropped, so every loop ends and no rule needs to
/// check for failure.
class Lexer {
public:
  explicit Lexer(llvm::StringRef text) : rest(text) {}

  const std::string &firstError() const { return error; }
  void stop(const llvm::Twine &message);
  void expected(const llvm::Twine &what);

  /// Skips space and comments. Gives 0 at the end.
  char peek();
  bool startsWith(llvm::StringRef text) { return peek() && rest.starts_with(text); }
  bool accept(llvm::StringRef text) { return peek() && rest.consume_front(text); }
  void require(llvm::StringRef text);
  void skipPast(char end) { rest = rest.split(end).second; }

  /// Whether a name comes next. WARP_SZ is a constant.
  bool atName();
  /// A name with what is attached to it by dots: %tid.x, ld.global.L2::64B.f32.
  llvm::StringRef readWord(const char *what);
  /// What follows a dot.
  llvm::StringRef readModifier();
  Operand readNumber();

private:
  llvm::StringRef take(size_t length);

  llvm::StringRef rest;
  std::string error;
};

/// PTX ISA, "Constant Expressions". Gives an integer or a float.
Operand parseExpression(Lexer &lexer);
uint64_t parseInteger(Lexer &lexer);
/// The number in `<4>`, which ends at a comparison.
uint64_t parseCount(Lexer &lexer);

} // namespace redscale::ptx
