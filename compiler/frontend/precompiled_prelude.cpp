// clang accepts a precompiled header whatever macros and directories have been added since, so we
// decide when one is valid. To let a project's files share one, the key leaves out include
// directories and the macros that the prelude never mentions.
#include "compiler/frontend/precompiled_prelude.h"
#include "compiler/frontend/cache.h"
#include "compiler/frontend/compiler.h"

#include "clang/Basic/Version.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Serialization/ASTWriter.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/VirtualFileSystem.h"

#include <set>

using namespace clang;
namespace fs = llvm::sys::fs;

namespace redscale::frontend {
namespace {

/// Changes with the layout of an entry.
constexpr llvm::StringLiteral formatVersion = "1";

/// A cache entry: three lists of lines, each ended by a zero byte, then padding, then the AST.
struct Contents {
  StringRef stampedHeaders; ///< "stamp path"
  StringRef includedNames;  ///< What stood in each #include <...>.
  StringRef identifiers;    ///< Every one that the preprocessor read.
  StringRef ast;

  static constexpr unsigned astAlignment = 8;

  explicit Contents(StringRef entry) : ast(entry) {
    for (StringRef *list : {&stampedHeaders, &includedNames, &identifiers})
      std::tie(*list, ast) = ast.split('\0');
    ast = ast.ltrim('\0');
  }
};

SmallVector<StringRef> lines(StringRef list) {
  SmallVector<StringRef> parts;
  list.split(parts, '\n', -1, /*KeepEmpty=*/false);
  return parts;
}

std::string stamp(StringRef path) {
  fs::file_status status;
  if (fs::status(path, status))
    return "absent";
  return std::to_string(status.getSize()) + "@" +
         std::to_string(status.getLastModificationTime().time_since_epoch().count());
}

class IncludeRecorder : public PPCallbacks {
public:
  IncludeRecorder(std::set<std::string> &stampedHeaders, std::set<std::string> &names)
      : stampedHeaders(stampedHeaders), names(names) {}

private:
  std::set<std::string> &stampedHeaders, &names;

  void HasInclude(SourceLocation, StringRef name, bool isAngled, OptionalFileEntryRef file,
                  SrcMgr::CharacteristicKind) override {
    if (isAngled)
      names.insert(name.str());
    if (file)
      stampedHeaders.insert(stamp(file->getName()) + " " + file->getName().str());
  }

  void InclusionDirective(SourceLocation hash, const Token &, StringRef name, bool isAngled,
                          CharSourceRange, OptionalFileEntryRef file, StringRef, StringRef,
                          const Module *, bool, SrcMgr::CharacteristicKind kind) override {
    HasInclude(hash, name, isAngled, file, kind);
  }
};

class PrecompileAction : public ASTFrontendAction {
public:
  /// Empty if there were errors.
  std::string entry;

private:
  std::shared_ptr<PCHBuffer> ast = std::make_shared<PCHBuffer>();
  std::set<std::string> stampedHeaders, includedNames;

  TranslationUnitKind getTranslationUnitKind() override { return TU_Prefix; }

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &instance, StringRef) override {
    Preprocessor &preprocessor = instance.getPreprocessor();
    preprocessor.addPPCallbacks(std::make_unique<IncludeRecorder>(stampedHeaders, includedNames));
    return std::make_unique<PCHGenerator>(preprocessor, instance.getModuleCache(), "", "", ast,
                                          instance.getCodeGenOpts(),
                                          ArrayRef<std::shared_ptr<ModuleFileExtension>>());
  }

  void EndSourceFileAction() override {
    if (!ast->IsComplete)
      return;
    llvm::raw_string_ostream stream(entry);
    stream << llvm::join(stampedHeaders, "\n") << '\0' << llvm::join(includedNames, "\n") << '\0'
           << '\n';
    for (const auto &identifier : getCompilerInstance().getPreprocessor().getIdentifierTable())
      stream << identifier.getKey() << '\n';
    stream.write_zeros(Contents::astAlignment - (entry.size() % Contents::astAlignment));
    stream.write(ast->Data.data(), ast->Data.size());
  }
};

std::string precompile(const ClangCommand &command) {
  auto invocation = createInvocation(command.arguments());
  if (!invocation) {
    llvm::consumeError(invocation.takeError());
    return "";
  }
  LangOptions &language = (*invocation)->getLangOpts();
  language.CompilingPCH = true;
  language.PCHInstantiateTemplates = true;
  Compiler compiler(*invocation, llvm::vfs::getRealFileSystem());
  PrecompileAction action;
  return compiler.instance.ExecuteAction(action) ? std::move(action.entry) : "";
}

bool isFresh(const Contents &contents) {
  return llvm::all_of(lines(contents.stampedHeaders), [](StringRef line) {
    auto [recorded, path] = line.split(' ');
    return recorded == stamp(path);
  });
}

std::string cacheKey(const ClangCommand &command, StringRef processor) {
  std::vector<std::string> parts = command.arguments();
  parts.insert(parts.end(), {formatVersion.str(), getClangFullVersion(), processor.str()});
  for (const char *variable : {"CPATH", "CPLUS_INCLUDE_PATH"})
    parts.emplace_back(StringRef(std::getenv(variable)));
  return llvm::join(parts, StringRef("\0", 1));
}

std::unique_ptr<llvm::MemoryBuffer> findOrMake(const Cache &cache, const ClangCommand &command,
                                               StringRef processor) {
  std::string key = cacheKey(command, processor);
  if (auto entry = cache.read(key); entry && isFresh(Contents(entry->getBuffer())))
    return entry;
  std::string entry = cache.isWritable() ? precompile(command) : "";
  if (entry.empty())
    return nullptr;
  cache.write(key, entry);
  return llvm::MemoryBuffer::getMemBufferCopy(entry);
}

/// Whether one of the user's directories has a header that the prelude would get in place of its
/// own.
bool isShadowed(const Contents &contents, const ClangCommand &command) {
  for (StringRef name : lines(contents.includedNames))
    for (const auto &[option, directory] : command.includeDirectories)
      if (option != "-iquote" && option != "-idirafter" &&
          fs::is_regular_file(directory + "/" + name))
        return true;
  return false;
}

StringRef macroName(StringRef option) {
  return option.drop_front(2).take_until([](char c) { return c == '=' || c == '('; });
}

} // namespace

std::optional<PrecompiledPrelude> precompilePrelude(const ClangCommand &command,
                                                    StringRef processor) {
  std::optional<Cache> cache = Cache::open();
  if (!cache)
    return std::nullopt;

  // A first guess, which usually saves building one prelude just to find out.
  std::set<StringRef> mentioned;
  for (StringRef macro : command.macros)
    if (StringRef name = macroName(macro); name.starts_with("_") || name == "NDEBUG")
      mentioned.insert(name);

  while (true) {
    PrecompiledPrelude prelude;
    ClangCommand reduced{command.language, {}, {}, {}, command.prelude, "/dev/null"};
    for (const std::string &macro : command.macros)
      (mentioned.contains(macroName(macro)) ? reduced.macros : prelude.remainingMacros)
          .push_back(macro);
    prelude.storage = findOrMake(*cache, reduced, processor);
    if (!prelude.storage)
      return std::nullopt;

    Contents contents(prelude.storage->getBuffer());
    size_t known = mentioned.size();
    for (StringRef macro : command.macros)
      if (contents.identifiers.contains(("\n" + macroName(macro) + "\n").str()))
        mentioned.insert(macroName(macro));
    if (mentioned.size() != known)
      continue;
    if (isShadowed(contents, command))
      return std::nullopt;
    prelude.ast = contents.ast;
    for (StringRef line : lines(contents.stampedHeaders))
      prelude.headers.push_back(line.split(' ').second);
    return prelude;
  }
}

} // namespace redscale::frontend
