// An entry is four texts, each ended by a zero byte, then padding, then the AST. They are the AST's
// hash, a line "stamp path" for each header, the included names, and every identifier that was
// read.
#include "compiler/frontend/precompiled_header.h"
#include "compiler/frontend/compiler.h"

#include "clang/Basic/Version.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "clang/Serialization/ASTWriter.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/VirtualFileSystem.h"
#include "llvm/Support/xxhash.h"

#include <set>

using namespace clang;
namespace fs = llvm::sys::fs;

namespace redscale::frontend {
namespace {

/// Changes with the layout of an entry.
constexpr llvm::StringLiteral formatVersion = "2";
constexpr unsigned astAlignment = 8;

/// Diagnostics give this as the file that includes the leading includes.
constexpr llvm::StringLiteral textPath = "/<leading includes>";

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
    StringRef bytes(ast->Data.data(), ast->Data.size());
    stream << llvm::xxh3_64bits(bytes) << '\0' << llvm::join(stampedHeaders, "\n") << '\0'
           << llvm::join(includedNames, "\n") << '\0' << '\n';
    for (const auto &identifier : getCompilerInstance().getPreprocessor().getIdentifierTable())
      stream << identifier.getKey() << '\n';
    stream.write_zeros(astAlignment - (entry.size() % astAlignment));
    stream << bytes;
  }
};

std::string precompile(const PrecompiledHeader::Inputs &inputs, const ClangCommand &command) {
  // The compile that wanted this header will meet the same errors, and report them.
  DiagnosticLog ignored("", /*usesColor=*/false);
  auto invocation = createInvocation(command, ignored);
  if (!invocation) {
    llvm::consumeError(invocation.takeError());
    return "";
  }
  LangOptions &language = (*invocation)->getLangOpts();
  language.CompilingPCH = true;
  language.PCHInstantiateTemplates = true;
  // The text of a remapped file is stored in the AST.
  if (!inputs.text.empty()) {
    FrontendInputFile &input = (*invocation)->getFrontendOpts().Inputs.front();
    input = {textPath, input.getKind()};
    (*invocation)
        ->getPreprocessorOpts()
        .addRemappedFile(textPath, llvm::MemoryBuffer::getMemBuffer(inputs.text).release());
  }
  Compiler compiler(*invocation, PrecompiledHeader::attach(inputs.earlier, **invocation,
                                                           llvm::vfs::getRealFileSystem()));
  PrecompileAction action;
  bool succeeded = compiler.instance.ExecuteAction(action);
  bool losesWarnings = !inputs.text.empty() && compiler.instance.getDiagnostics().getNumWarnings();
  return succeeded && !losesWarnings ? std::move(action.entry) : "";
}

} // namespace

PrecompiledHeader::PrecompiledHeader(std::unique_ptr<llvm::MemoryBuffer> entry)
    : storage(std::move(entry)), ast(storage->getBuffer()) {
  for (StringRef *text : {&identity, &stampedHeaders, &names, &identifiers})
    std::tie(*text, ast) = ast.split('\0');
  ast = ast.ltrim('\0');
}

std::optional<PrecompiledHeader> PrecompiledHeader::findOrMake(const Cache &cache,
                                                               const Inputs &inputs) {
  ClangCommand command = inputs.command;
  command.source = "/dev/null";
  std::vector<std::string> parts = command.arguments();
  parts.insert(parts.end(),
               {formatVersion.str(), getClangFullVersion(), inputs.environment.str(), inputs.text});
  for (const PrecompiledHeader &earlier : inputs.earlier)
    parts.emplace_back(earlier.identity);
  std::string key = llvm::join(parts, StringRef("\0", 1));

  if (std::unique_ptr<llvm::MemoryBuffer> entry = cache.read(key))
    if (PrecompiledHeader found(std::move(entry)); found.isFresh())
      return found;
  std::string entry = cache.isWritable() ? precompile(inputs, command) : "";
  if (entry.empty())
    return std::nullopt;
  cache.write(key, entry);
  return PrecompiledHeader(llvm::MemoryBuffer::getMemBufferCopy(entry));
}

IntrusiveRefCntPtr<llvm::vfs::FileSystem>
PrecompiledHeader::attach(ArrayRef<PrecompiledHeader> chain, CompilerInvocation &invocation,
                          IntrusiveRefCntPtr<llvm::vfs::FileSystem> files) {
  PreprocessorOptions &preprocessor = invocation.getPreprocessorOpts();
  for (auto [index, header] : llvm::enumerate(chain)) {
    preprocessor.DisablePCHOrModuleValidation = DisableValidationForModuleKind::PCH;
    preprocessor.ImplicitPCHInclude = "/<redscale>/" + std::to_string(index) + ".pch";
    files = withFile(std::move(files), preprocessor.ImplicitPCHInclude, header.ast);
  }
  return files;
}

bool PrecompiledHeader::isFresh() const {
  return llvm::all_of(lines(stampedHeaders), [](StringRef line) {
    auto [recorded, path] = line.split(' ');
    return recorded == stamp(path);
  });
}

std::vector<StringRef> PrecompiledHeader::headers() const {
  std::vector<StringRef> paths;
  for (StringRef line : lines(stampedHeaders))
    paths.push_back(line.split(' ').second);
  return paths;
}

SmallVector<StringRef> PrecompiledHeader::includedNames() const { return lines(names); }

bool PrecompiledHeader::mentions(StringRef identifier) const {
  return identifiers.contains(("\n" + identifier + "\n").str());
}

} // namespace redscale::frontend
