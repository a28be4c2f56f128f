#include "compiler/frontend/leading_includes.h"

#include "clang/Lex/Lexer.h"
#include "clang/Tooling/Inclusions/StandardLibrary.h"

using namespace clang;

namespace redscale::frontend {

/// Reads an `#include <header>` line, and returns the header with its angle brackets. Returns an
/// empty string if the next line is anything else.
static StringRef readInclude(Lexer &lexer) {
  Token token;
  auto nextIs = [&](tok::TokenKind kind) {
    lexer.LexFromRawLexer(token);
    return token.is(kind);
  };
  if (!nextIs(tok::hash))
    return "";
  lexer.setParsingPreprocessorDirective(true);
  if (!nextIs(tok::raw_identifier) || token.getRawIdentifier() != "include")
    return "";
  lexer.LexIncludeFilename(token);
  if (token.isNot(tok::header_name))
    return "";
  StringRef header(token.getLiteralData(), token.getLength());
  return header.starts_with("<") && nextIs(tok::eod) ? header : "";
}

std::string leadingStandardIncludes(StringRef text, llvm::function_ref<bool(StringRef)> isKnown) {
  LangOptions language;
  language.LineComment = true;
  Lexer lexer({}, language, text.begin(), text.begin(), text.end());

  std::string lines;
  size_t sizeUpToLastNew = 0;
  for (StringRef header; !(header = readInclude(lexer)).empty();) {
    bool isNew = !isKnown(header.drop_front().drop_back());
    if (isNew && !tooling::stdlib::Header::named(header))
      break;
    lines += "#include " + header.str() + "\n";
    if (isNew)
      sizeUpToLastNew = lines.size();
  }
  return lines.substr(0, sizeUpToLastNew);
}

} // namespace redscale::frontend
