// clang accepts a precompiled header whatever macros and directories have been added since, so we
// decide when one is valid. To let a project's files share one, it is made without the include
// directories and the macros that it never mentions.
#include "compiler/frontend/precompiled_prelude.h"
#include "compiler/frontend/leading_includes.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/VirtualFileSystem.h"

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

  Chain(const Cache &cache, const ClangCommand &command, vfs::FileSystem &files,
        StringRef environment)
      : cache(cache), command(command), files(files), environment(environment) {
    // Guess which macros the headers read. A wrong guess costs one more round of this loop.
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
  vfs::FileSystem &files;
  StringRef environment;

  [[nodiscard]] bool isRegularFile(const Twine &path) const {
    ErrorOr<vfs::Status> status = files.status(path);
    return status && status->isRegularFile();
  }

  bool add(const std::string &prelude, const std::string &text) {
    ClangCommand reduced{{command.language, {}, {}, {}}, prelude, ""};
    if (parts.empty())
      copy_if(command.macros, std::back_inserter(reduced.macros),
              [&](StringRef macro) { return hasMacro(macro); });
    auto part = PrecompiledHeader::findOrMake(cache, {reduced, environment, parts, text});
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
        if (option != "-iquote" && option != "-idirafter" && isRegularFile(directory + "/" + name))
          return true;
    return false;
  }

  [[nodiscard]] std::string leadingIncludes() const {
    // A header from -include would come between the prelude and the source.
    if (any_of(command.others,
               [](StringRef word) { return word.ltrim('-').starts_with("include"); }))
      return "";
    // A pipe can be read only once.
    if (!isRegularFile(command.source))
      return "";
    auto source = files.getBufferForFile(command.source);
    if (!source)
      return "";
    SmallVector<StringRef> known = parts.front().includedNames();
    known.push_back(sys::path::filename(command.prelude));
    return leadingStandardIncludes((*source)->getBuffer(),
                                   [&](StringRef name) { return is_contained(known, name); });
  }
};

} // namespace

std::vector<PrecompiledHeader> precompilePrelude(ClangCommand &command, const Cache &cache,
                                                 vfs::FileSystem &files, StringRef environment) {
  Chain chain(cache, command, files, environment);
  if (!chain.parts.empty()) {
    command.prelude.clear();
    erase_if(command.macros, [&](StringRef macro) { return chain.hasMacro(macro); });
  }
  return std::move(chain.parts);
}

} // namespace redscale::frontend
