// Spellings that nvcc takes and clang's parser does not, rewritten token by token.
#include "compiler/dialect/rule.h"

#include "clang/Basic/DiagnosticAST.h"
#include "clang/Basic/DiagnosticParse.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Lex/LiteralSupport.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace redscale::dialect {
namespace {

// nvcc ignores a `#pragma unroll` that is not followed by a loop.
void dropStrayLoopPragmas(TokenWindow &tokens) {
  size_t next = 0;
  while (tokens[next].is(tok::annot_pragma_loop_hint))
    ++next;
  if (!tokens[next].isOneOf(tok::kw_for, tok::kw_while, tok::kw_do, tok::l_square))
    tokens.replace(0, next, {});
}

constexpr const char *launchParameterTypes[] = {"dim3", "dim3", "size_t", "cudaStream_t"};

/// How many tokens at `index` spell the closing chevrons of a launch. 0 if none do.
size_t closingChevrons(TokenWindow &tokens, size_t index) {
  size_t count = 0;
  for (unsigned width = 0; width < 3; ++count) {
    Token token = tokens[index + count];
    if (!token.isOneOf(tok::greater, tok::greatergreater, tok::greatergreatergreater))
      return 0;
    width += StringRef(tok::getPunctuatorSpelling(token.getKind())).size();
    if (width > 3)
      return 0;
  }
  return tokens[index + count].is(tok::l_paren) ? count : 0;
}

// Accepts k << <1, 1>> >(), which code formatters write, and k<<<{2, 3}, {32}>>>().
void repairLaunch(TokenWindow &tokens) {
  if (tokens.previous == tok::kw_operator)
    return;
  if (tokens.startsWith(tok::lessless)) {
    if (tokens[1].isNot(tok::less))
      return;
    tokens.replace(0, 2, tokens.punctuation(tok::lesslessless, 0));
  }
  unsigned argument = 0;
  for (size_t index = 1; !tokens[index].isOneOf(tok::semi, tok::eof, tok::r_brace);
       index = tokens.skipBrackets(index)) {
    if (size_t count = closingChevrons(tokens, index)) {
      if (count > 1)
        tokens.replace(index, index + count, tokens.punctuation(tok::greatergreatergreater, index));
      return;
    }
    argument += tokens[index].is(tok::comma);
    if (argument < std::size(launchParameterTypes) && tokens[index].is(tok::l_brace) &&
        tokens[index - 1].isOneOf(tok::lesslessless, tok::comma))
      tokens.insert(index, {tokens.punctuation(tok::coloncolon, index),
                            tokens.word(launchParameterTypes[argument], index)});
  }
}

/// Doubles the % of %laneid. Outside PTX, %k0 and %k[name] are operands with a modifier.
std::string escapeRegisters(StringRef text) {
  bool declaresRegisters = text.contains(".reg");
  std::string escaped;
  while (!text.empty()) {
    StringRef part = text.take_front(text.starts_with("%%") ? 2 : 1);
    text = text.drop_front(part.size());
    escaped += part;
    if (part != "%" || text.empty() || !(llvm::isAlpha(text[0]) || text[0] == '_'))
      continue;
    if (declaresRegisters || text.size() < 2 || !(llvm::isDigit(text[1]) || text[1] == '['))
      escaped += '%';
  }
  return escaped;
}

void repairAsm(TokenWindow &tokens) {
  size_t open = 1;
  while (tokens[open].isOneOf(tok::kw_volatile, tok::kw_inline))
    ++open;
  if (tokens[open].isNot(tok::l_paren))
    return;
  SmallVector<Token> literals;
  size_t end = open + 1;
  for (; tokens[end].is(tok::string_literal); ++end)
    literals.push_back(tokens[end]);
  // Without operands, clang does not look at the text.
  if (literals.empty() || !tokens[end].isOneOf(tok::colon, tok::coloncolon))
    return;

  for (size_t index = end; !tokens[index].isOneOf(tok::r_paren, tok::eof);
       index = tokens.skipBrackets(index)) {
    if (tokens[index].isNot(tok::string_literal))
      continue;
    // "X" lets anything through to the PTX translator, which pastes the string.
    if (tokens.preprocessor.getSpelling(tokens[index]) == "\"C\"")
      tokens.replace(index, index + 1, tokens.stringLiteral("X", index));
    // The comma between operands may be left out.
    if (tokens[index - 1].is(tok::r_paren))
      tokens.insert(index, tokens.punctuation(tok::comma, index));
  }

  StringLiteralParser text(literals, tokens.preprocessor);
  std::string escaped = escapeRegisters(text.GetString());
  if (!text.hadError && escaped != text.GetString())
    tokens.replace(open + 1, end, tokens.stringLiteral(escaped, open + 1));
}

bool isSpecifier(const Token &token) {
  return token.isOneOf(tok::kw_static, tok::kw_extern, tok::kw_inline, tok::kw_constexpr,
                       tok::kw_const, tok::kw_volatile, tok::kw_virtual, tok::kw_friend,
                       tok::kw_explicit, tok::kw___noinline__, tok::kw_signed, tok::kw_unsigned,
                       tok::kw_bool, tok::kw_char, tok::kw_short, tok::kw_int, tok::kw_long,
                       tok::kw_float, tok::kw_double);
}

// nvcc removes CUDA's qualifiers before the host compiler sees them, so alignas and [[...]] may
// follow one. And `__device__ __shared__` means `__shared__`, in a function too.
void repairSpecifiers(TokenWindow &tokens) {
  bool hasQualifier = false, isShared = false;
  std::optional<size_t> deviceQualifier;
  for (size_t index = 0, end = 0;; index = end) {
    if (tokens[index].is(tok::kw___attribute)) {
      end = tokens.skipBrackets(index + 1);
      Token name = tokens[std::min(index + 3, end - 1)];
      StringRef spelling = name.is(tok::identifier) ? name.getIdentifierInfo()->getName() : "";
      hasQualifier |=
          llvm::is_contained({"host", "device", "global", "shared", "constant"}, spelling);
      isShared |= spelling == "shared";
      if (spelling == "device")
        deviceQualifier = index + 3;
      if (isShared && deviceQualifier) {
        tokens.replace(*deviceQualifier, *deviceQualifier + 1, tokens.word("shared", index));
        deviceQualifier.reset();
      }
    } else if (tokens[index].is(tok::kw_alignas) ||
               (tokens[index].is(tok::l_square) && tokens[index + 1].is(tok::l_square))) {
      end = tokens.skipBrackets(index + tokens[index].is(tok::kw_alignas));
      if (!hasQualifier)
        return;
      tokens.moveToFront(index, end);
      if (deviceQualifier)
        *deviceQualifier += end - index;
    } else if (isSpecifier(tokens[index])) {
      end = index + 1;
    } else {
      return;
    }
  }
}

size_t skipAttributes(TokenWindow &tokens) {
  size_t index = 0;
  while (tokens[index].is(tok::kw___attribute))
    index = tokens.skipBrackets(index + 1);
  return index;
}

// After `[] __device__`, clang takes no [[...]] among a lambda's parameters. It does if the
// qualifiers follow them.
bool moveLambdaQualifiers(TokenWindow &tokens) {
  if (tokens.previous != tok::r_square)
    return false;
  size_t open = skipAttributes(tokens);
  if (tokens[open].isNot(tok::l_paren))
    return false;
  for (size_t index = open, end = tokens.skipBrackets(open); index + 1 < end; ++index)
    if (tokens[index].is(tok::l_square) && tokens[index + 1].is(tok::l_square)) {
      tokens.moveToFront(open, end);
      return true;
    }
  return false;
}

// clang refuses a deduction guide for one side. Without qualifiers, a guide serves both.
bool dropGuideQualifiers(TokenWindow &tokens) {
  size_t end = skipAttributes(tokens);
  size_t name = end + tokens[end].is(tok::kw_explicit);
  if (tokens[name].isNot(tok::identifier) || tokens[name + 1].isNot(tok::l_paren))
    return false;
  size_t arrow = tokens.skipBrackets(name + 1);
  if (tokens[arrow].isNot(tok::arrow) || tokens[arrow + 1].isNot(tok::identifier) ||
      tokens[arrow + 1].getIdentifierInfo() != tokens[name].getIdentifierInfo())
    return false;
  tokens.replace(0, end, {});
  return true;
}

class SyntaxRule : public Rule {
  void rewrite(TokenWindow &tokens) override {
    if (tokens.startsWith(tok::annot_pragma_loop_hint))
      dropStrayLoopPragmas(tokens);
    switch (tokens[0].getKind()) {
    case tok::lessless:
    case tok::lesslessless:
      return repairLaunch(tokens);
    case tok::kw_asm:
      return repairAsm(tokens);
    case tok::kw___attribute:
      if (moveLambdaQualifiers(tokens) || dropGuideQualifiers(tokens))
        return;
      [[fallthrough]];
    case tok::kw___noinline__:
    case tok::kw_constexpr:
    case tok::kw_extern:
    case tok::kw_inline:
    case tok::kw_static:
      return repairSpecifiers(tokens);
    default:
      return;
    }
  }

  // These errors can be warnings, because clang recovers well: it ignores a loop pragma with an
  // invalid count, and uses the last of several.
  Verdict review(Level, const Diagnostic &diagnostic) override {
    unsigned id = diagnostic.getID();
    return id == diag::err_requires_positive_value ||
                   id == diag::err_pragma_loop_invalid_argument_type ||
                   id == diag::err_pragma_loop_compatibility
               ? Verdict::Warn
               : Verdict::Keep;
  }

  StringRef advise(const Diagnostic &diagnostic) override {
    switch (diagnostic.getID()) {
    case diag::note_constexpr_unscoped_enum_out_of_range:
      return "give the enumeration an underlying type, as in 'enum E : int'";
    case diag::warn_pragma_omp_ignored:
      return "OpenMP directives in a .cu file run on one thread; move the code to a .cpp file";
    default:
      return "";
    }
  }
};

} // namespace

std::unique_ptr<Rule> createSyntaxRule(const Parse &) { return std::make_unique<SyntaxRule>(); }

} // namespace redscale::dialect
