#include "compiler/frontend/leading_includes.h"

#include "clang/Lex/Lexer.h"
#include "clang/Tooling/Inclusions/StandardLibrary.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace clang;

namespace redscale::frontend {

/// With its angle brackets. Empty if the next line is anything else.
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

std::string leadingStandardIncludes(StringRef path, llvm::function_ref<bool(StringRef)> isKnown) {
  // A pipe can be read only once.
  if (!llvm::sys::fs::is_regular_file(path))
    return "";
  auto file = llvm::MemoryBuffer::getFile(path);
  if (!file)
    return "";
  LangOptions language;
  language.LineComment = true;
  StringRef text = (*file)->getBuffer();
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
