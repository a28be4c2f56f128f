// Lets a rule edit the token that the parser is about to get, and the tokens after it.
#pragma once

#include "clang/Lex/Token.h"
#include "llvm/ADT/SmallVector.h"

namespace clang {
class Preprocessor;
}

namespace redscale::dialect {

/// The tokens after the first go back to the preprocessor, and each later becomes the first of
/// another window. So a rule sees its own edits again, and must not repeat them.
class TokenWindow {
public:
  TokenWindow(clang::Preprocessor &preprocessor, const clang::Token &first,
              clang::tok::TokenKind previous)
      : preprocessor(preprocessor), previous(previous), tokens{first} {}

  /// Reads ahead as needed. Past the end of the file, gives the end of the file.
  clang::Token operator[](size_t index);

  bool startsWith(clang::tok::TokenKind kind) const { return tokens.front().is(kind); }

  /// The index after the bracket that closes the one at `open`.
  size_t skipBrackets(size_t open);

  void replace(size_t begin, size_t end, llvm::ArrayRef<clang::Token> replacement);
  void insert(size_t index, llvm::ArrayRef<clang::Token> inserted) {
    replace(index, index, inserted);
  }
  void moveToFront(size_t begin, size_t end);

  // New tokens, which diagnostics place at the token at `index`.
  clang::Token punctuation(clang::tok::TokenKind kind, size_t index);
  clang::Token word(llvm::StringRef spelling, size_t index);
  clang::Token stringLiteral(llvm::StringRef value, size_t index);

  /// Returns the first token, and gives the rest back to the preprocessor.
  clang::Token release();

  clang::Preprocessor &preprocessor;
  const clang::tok::TokenKind previous;

private:
  llvm::SmallVector<clang::Token, 16> tokens;
};

} // namespace redscale::dialect
