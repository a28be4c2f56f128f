// Arithmetic on void *. Each operand that an earlier parse rejected is wrapped in a call of the
// helper in redscale_impl/void_arithmetic.h.
#include "compiler/dialect/rule.h"

#include "clang/Basic/DiagnosticSema.h"
#include "clang/Basic/LangOptions.h"
#include "llvm/ADT/DenseMap.h"

using namespace clang;

namespace redscale::dialect {
namespace {

class VoidArithmeticRule : public Rule {
public:
  explicit VoidArithmeticRule(const Parse &parse)
      : learned(parse.language.CUDAIsDevice ? parse.findings.relaxations.deviceVoidPointers
                                            : parse.findings.relaxations.hostVoidPointers) {
    for (auto [first, last] : learned)
      pending[SourceLocation::getFromRawEncoding(first)].push_back(
          SourceLocation::getFromRawEncoding(last));
  }

private:
  std::vector<TokenSpan> &learned;
  /// The last token of each operand, innermost first, by its first token.
  llvm::DenseMap<SourceLocation, SmallVector<SourceLocation, 1>> pending;

  static void wrap(TokenWindow &tokens, SourceLocation last) {
    size_t end = 0;
    while (tokens[end].getLocation() != last)
      if (tokens[end++].is(tok::eof))
        return;
    // The brackets of an inner call share the location.
    while (tokens[end].getLocation() == last)
      ++end;
    tokens.insert(end, tokens.punctuation(tok::r_paren, end - 1));
    tokens.insert(0, {tokens.word("__redscale_as_bytes", 0), tokens.punctuation(tok::l_paren, 0)});
  }

  void rewrite(TokenWindow &tokens) override {
    auto found = pending.find(tokens[0].getLocation());
    if (found != pending.end())
      for (SourceLocation last : std::exchange(found->second, {}))
        wrap(tokens, last);
  }

  Verdict review(Level, const Diagnostic &diagnostic) override {
    if (diagnostic.getID() == diag::err_typecheck_pointer_arith_void_type)
      for (const CharSourceRange &operand : diagnostic.getRanges()) {
        TokenSpan span{operand.getBegin().getRawEncoding(), operand.getEnd().getRawEncoding()};
        if (!llvm::is_contained(learned, span))
          learned.push_back(span);
      }
    return Verdict::Keep;
  }
};

} // namespace

std::unique_ptr<Rule> createVoidArithmeticRule(const Parse &parse) {
  return std::make_unique<VoidArithmeticRule>(parse);
}

} // namespace redscale::dialect
