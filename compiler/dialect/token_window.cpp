#include "compiler/dialect/token_window.h"

#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace redscale::dialect {

Token TokenWindow::operator[](size_t index) {
  while (index >= tokens.size() && (tokens.empty() || tokens.back().isNot(tok::eof)))
    preprocessor.Lex(tokens.emplace_back());
  return index < tokens.size() ? tokens[index] : tokens.back();
}

size_t TokenWindow::skipBrackets(size_t open) {
  size_t index = open;
  for (int depth = 0; (*this)[index].isNot(tok::eof);) {
    Token token = tokens[index++];
    depth += token.isOneOf(tok::l_paren, tok::l_square, tok::l_brace);
    depth -= token.isOneOf(tok::r_paren, tok::r_square, tok::r_brace);
    if (depth <= 0)
      break;
  }
  return index;
}

void TokenWindow::replace(size_t begin, size_t end, ArrayRef<Token> replacement) {
  (*this)[end];
  tokens.insert(tokens.erase(tokens.begin() + begin, tokens.begin() + end), replacement.begin(),
                replacement.end());
}

void TokenWindow::moveToFront(size_t begin, size_t end) {
  std::rotate(tokens.begin(), tokens.begin() + begin, tokens.begin() + end);
}

Token TokenWindow::punctuation(tok::TokenKind kind, size_t index) {
  Token token;
  token.startToken();
  token.setKind(kind);
  token.setLocation((*this)[index].getLocation());
  return token;
}

Token TokenWindow::word(StringRef spelling, size_t index) {
  IdentifierInfo *identifier = preprocessor.getIdentifierInfo(spelling);
  Token token = punctuation(identifier->getTokenID(), index);
  token.setIdentifierInfo(identifier);
  return token;
}

Token TokenWindow::stringLiteral(StringRef value, size_t index) {
  std::string spelling = "\"";
  llvm::raw_string_ostream(spelling).write_escaped(value) << '"';
  Token token = punctuation(tok::string_literal, index);
  preprocessor.CreateString(spelling, token, token.getLocation(), token.getLocation());
  return token;
}

Token TokenWindow::release() {
  if (size_t count = tokens.size() - 1) {
    auto rest = std::make_unique<Token[]>(count);
    std::copy_n(tokens.begin() + 1, count, rest.get());
    preprocessor.EnterTokenStream(std::move(rest), count, /*DisableMacroExpansion=*/true,
                                  /*IsReinject=*/false);
  }
  return tokens.front();
}

} // namespace redscale::dialect
