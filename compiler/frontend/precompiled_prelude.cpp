// clang accepts a precompiled header whatever macros and directories have been added since, so we
// decide when one is valid. To let a project's files share one, it is made without the include
// directories and the macros that it never mentions.
#include "compiler/frontend/precompiled_prelude.h"
#include "compiler/frontend/leading_includes.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <set>

using namespace llvm;

namespace redscale::frontend {
namespace {

StringRef macroName(StringRef option) {
  return option.drop_front(2).take_until([](char c) { return c == '=' || c == '('; });
}

class Chain {
public:
  std::vector<PrecompiledHeader> parts;
  /// The names of the command's macros that the parts are made with.
  std::set<std::string> mentioned;

  Chain(const Cache &cache, const ClangCommand &command, StringRef processor)
      : cache(cache), command(command), processor(processor) {
    // A first guess, which usually saves building a header just to find out.
    for (StringRef macro : command.macros)
      if (StringRef name = macroName(macro); name.starts_with("_") || name == "NDEBUG")
        mentioned.emplace(name);
    size_t known = 0;
    do {
      known = mentioned.size();
      parts.clear();
      if (add(command.prelude, "") && mentioned.size() == known)
        if (std::string includes = leadingIncludes(); !includes.empty())
          add("", includes);
    } while (mentioned.size() != known);
  }

  [[nodiscard]] bool hasMacro(StringRef option) const {
    return mentioned.contains(macroName(option).str());
  }

private:
  const Cache &cache;
  const ClangCommand &command;
  StringRef processor;

  bool add(const std::string &prelude, const std::string &text) {
    ClangCommand reduced{command.language, {}, {}, {}, prelude, ""};
    if (parts.empty())
      copy_if(command.macros, std::back_inserter(reduced.macros),
              [&](StringRef macro) { return hasMacro(macro); });
    auto part = PrecompiledHeader::findOrMake(cache, {reduced, processor, parts, text});
    if (!part || isShadowed(*part))
      return false;
    for (StringRef macro : command.macros)
      if (part->mentions(macroName(macro)))
        mentioned.emplace(macroName(macro));
    parts.push_back(std::move(*part));
    return true;
  }

  /// Whether one of the user's directories has a header that would be taken in place of the part's.
  [[nodiscard]] bool isShadowed(const PrecompiledHeader &part) const {
    for (StringRef name : part.includedNames())
      for (const auto &[option, directory] : command.includeDirectories)
        if (option != "-iquote" && option != "-idirafter" &&
            sys::fs::is_regular_file(directory + "/" + name))
          return true;
    return false;
  }

  [[nodiscard]] std::string leadingIncludes() const {
    // Such a header would come between the prelude and the source.
    if (any_of(command.others,
               [](StringRef word) { return word.ltrim('-').starts_with("include"); }))
      return "";
    SmallVector<StringRef> known = parts.front().includedNames();
    known.push_back(sys::path::filename(command.prelude));
    return leadingStandardIncludes(command.source,
                                   [&](StringRef name) { return is_contained(known, name); });
  }
};

} // namespace

std::vector<PrecompiledHeader> precompilePrelude(ClangCommand &command, StringRef processor) {
  std::optional<Cache> cache = Cache::open();
  if (!cache)
    return {};
  Chain chain(*cache, command, processor);
  if (!chain.parts.empty()) {
    command.prelude.clear();
    erase_if(command.macros, [&](StringRef macro) { return chain.hasMacro(macro); });
  }
  return std::move(chain.parts);
}

} // namespace redscale::frontend
